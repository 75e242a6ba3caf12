/** A deep copy of plain data. Several times faster than `structuredClone`, which counts in bots' play-outs. */
export function copy<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) {
    const items = value.slice();
    for (let i = 0; i < items.length; i++) if (typeof items[i] === 'object') items[i] = copy(items[i]);
    return items as T;
  }
  const fields = { ...value };
  for (const key in fields) if (typeof fields[key] === 'object') fields[key] = copy(fields[key]);
  return fields;
}

/** Whether `other`, which may be anything, is the same plain data as `known`. */
export function same(known: unknown, other: unknown): boolean {
  if (typeof known !== 'object' || known === null) return known === other;
  if (typeof other !== 'object' || other === null) return false;
  if (Object.getPrototypeOf(known) !== Object.getPrototypeOf(other)) return false;
  if (Array.isArray(known) && known.length !== (other as unknown[]).length) return false;
  const fields = Object.entries(known);
  return (
    fields.length === Object.keys(other).length &&
    fields.every(([key, value]) => Object.hasOwn(other, key) && same(value, (other as Record<string, unknown>)[key]))
  );
}

/** Gives `next`, with every part that is the same as in `base` replaced by that part, so that it is sent only once. */
export function sharing<T>(base: unknown, next: T): T {
  if (typeof next !== 'object' || next === null || typeof base !== 'object' || base === null) return next;
  const [theirs, ours] = [base, next] as Record<string, unknown>[];
  let alike = Array.isArray(base) === Array.isArray(next) && Object.keys(base).length === Object.keys(next).length;
  for (const key in ours) {
    ours[key] = sharing(theirs[key], ours[key]);
    alike &&= ours[key] === theirs[key];
  }
  return alike ? (base as T) : next;
}
