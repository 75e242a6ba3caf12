import * as v from 'valibot';
import { sameBytes } from './encoding';
import { wideHash } from './hash';
import { sodium } from './sodium';

/** An element of ristretto255 (RFC 9496), canonically encoded. */
export type Point = Uint8Array;
/** A number modulo the group's order, reduced and little-endian. */
export type Scalar = Uint8Array;

export const IDENTITY: Point = new Uint8Array(32);
export const ZERO: Scalar = new Uint8Array(32);
export const ONE: Scalar = Uint8Array.from(ZERO, (_, i) => (i === 0 ? 1 : 0));

export function isZero(value: Point | Scalar): boolean {
  return sameBytes(value, ZERO);
}

function isPoint(data: unknown): boolean {
  return (
    data instanceof Uint8Array &&
    data.length === 32 &&
    data[31] < 0x80 &&
    sodium.crypto_core_ristretto255_is_valid_point(data)
  );
}

function isScalar(data: unknown): boolean {
  if (!(data instanceof Uint8Array) || data.length !== 32) return false;
  const wide = new Uint8Array(64);
  wide.set(data);
  return sameBytes(sodium.crypto_core_ristretto255_scalar_reduce(wide), data);
}

export const pointSchema = v.custom<Point>(isPoint);
export const scalarSchema = v.custom<Scalar>(isScalar);

/** libsodium throws where a product is the identity, so those cases are settled first. */
export function times(scalar: Scalar, point: Point): Point {
  if (isZero(scalar) || isZero(point)) return IDENTITY;
  return sameBytes(scalar, ONE) ? point : sodium.crypto_scalarmult_ristretto255(scalar, point);
}

export function timesBase(scalar: Scalar): Point {
  return isZero(scalar) ? IDENTITY : sodium.crypto_scalarmult_ristretto255_base(scalar);
}

export function plus(...points: Point[]): Point {
  let total = IDENTITY;
  for (const point of points) {
    if (!isZero(point)) total = total === IDENTITY ? point : sodium.crypto_core_ristretto255_add(total, point);
  }
  return total;
}

export function minus(a: Point, b: Point): Point {
  return sodium.crypto_core_ristretto255_sub(a, b);
}

export function weightedSum(weights: readonly Scalar[], points: readonly Point[]): Point {
  return plus(...points.map((point, i) => times(weights[i], point)));
}

export function add(...scalars: Scalar[]): Scalar {
  return scalars.reduce((total, scalar) => sodium.crypto_core_ristretto255_scalar_add(total, scalar), ZERO);
}

export function subtract(a: Scalar, b: Scalar): Scalar {
  return sodium.crypto_core_ristretto255_scalar_sub(a, b);
}

export function multiply(a: Scalar, b: Scalar): Scalar {
  return sodium.crypto_core_ristretto255_scalar_mul(a, b);
}

export function hashToScalar(label: string, ...parts: unknown[]): Scalar {
  return sodium.crypto_core_ristretto255_scalar_reduce(wideHash(label, ...parts));
}

/** An endless list of points of which nobody knows any logarithm, each worked out once. */
export function pointSeries(label: string): (index: number) => Point {
  const points: Point[] = [];
  return (index) => {
    points[index] ??= sodium.crypto_core_ristretto255_from_hash(wideHash(label, index));
    return points[index];
  };
}
