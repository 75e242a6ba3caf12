import * as v from 'valibot';

/** A value that outlasts a reload of this tab, and nothing else. */
export function tabMemory<T>(
  name: string,
  schema: v.GenericSchema<T>,
): { get(): T | undefined; set(value: T | null): void } {
  const key = `dorehami/${name}`;
  return {
    get() {
      try {
        return v.parse(schema, JSON.parse(sessionStorage.getItem(key) ?? ''));
      } catch {
        return undefined;
      }
    },
    set(value) {
      try {
        sessionStorage.setItem(key, JSON.stringify(value));
      } catch {
        // With storage blocked, nothing outlasts a reload anyway.
      }
    },
  };
}
