import * as v from 'valibot';
import { toHex } from './encoding';
import { IDENTITY, type Point, plus, pointSchema, pointSeries, type Scalar, times, timesBase } from './group';

/** A sealed card: (r·G, M + r·key), where M is its face's point. */
export type Cipher = [Point, Point];
export const cipherSchema = v.strictTuple([pointSchema, pointSchema]);

const facePoint = pointSeries('face');
const faces = new Map<string, number>();

/** A face that everyone knows, in the form that a shuffle takes. */
export function plainCipher(face: number): Cipher {
  return [IDENTITY, facePoint(face)];
}

export function reencrypt([a, b]: Cipher, key: Point, r: Scalar): Cipher {
  return [plus(a, timesBase(r)), plus(b, times(r, key))];
}

/** Which of the first `count` faces a decrypted point stands for, if any. */
export function faceOf(point: Point, count: number): number | undefined {
  while (faces.size < count) faces.set(toHex(facePoint(faces.size)), faces.size);
  // The table is shared by all games, and a larger deck may have filled it further.
  const face = faces.get(toHex(point));
  return face !== undefined && face < count ? face : undefined;
}
