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
