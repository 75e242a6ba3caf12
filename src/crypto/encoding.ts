import { hex } from '@scure/base';
import { decode as decodeCbor, encode as encodeCbor } from 'cborg';
import * as v from 'valibot';

export const MAX_DEPTH = 32;

const STRICT = {
  strict: true,
  allowIndefinite: false,
  allowUndefined: false,
  allowInfinity: false,
  allowNaN: false,
  allowBigInt: false,
  rejectDuplicateMapKeys: true,
};

/** Deterministic CBOR: the one encoding of everything that is hashed, signed or sent. */
export function encode(value: unknown): Uint8Array {
  return encodeCbor(value);
}

/** Reads bytes from outside. Gives undefined unless they are the canonical encoding of a value that fits the schema. */
export function decode<Schema extends v.GenericSchema>(
  schema: Schema,
  data: Uint8Array,
): v.InferOutput<Schema> | undefined {
  try {
    const value: unknown = decodeCbor(data, STRICT);
    if (tooDeep(value) || !sameBytes(encode(value), data)) return undefined;
    return read(schema, value);
  } catch {
    return undefined;
  }
}

/** Reads bytes that have passed `decode` before, or that we encoded ourselves, in half the time. */
export function decodeOwn<Schema extends v.GenericSchema>(
  schema: Schema,
  data: Uint8Array,
): v.InferOutput<Schema> | undefined {
  try {
    return read(schema, decodeCbor(data));
  } catch {
    return undefined;
  }
}

export function read<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
): v.InferOutput<Schema> | undefined {
  const result = v.safeParse(schema, value, { abortEarly: true });
  return result.success ? result.output : undefined;
}

/** A fixed limit, so that what is accepted never depends on the size of a browser's stack. */
export function tooDeep(value: unknown, depth = 0): boolean {
  if (typeof value !== 'object' || value === null || value instanceof Uint8Array) return false;
  return depth === MAX_DEPTH || Object.values(value).some((inner) => tooDeep(inner, depth + 1));
}

export function sameBytes(a: Uint8Array, b: Uint8Array): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

export const toHex: (data: Uint8Array) => string = hex.encode;
export const fromHex: (text: string) => Uint8Array = hex.decode;

export function bytes(length?: number): v.GenericSchema<Uint8Array> {
  return v.custom<Uint8Array>((data) => data instanceof Uint8Array && (length === undefined || data.length === length));
}

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** A key or a hash, where it serves as a name. */
export const hexId = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/));

export function listOf<Item extends v.GenericSchema>(
  item: Item,
  most: number,
): v.GenericSchema<unknown, v.InferOutput<Item>[]> {
  return v.pipe(
    v.custom<unknown[]>((list) => Array.isArray(list) && list.length <= most),
    v.array(item),
  );
}
