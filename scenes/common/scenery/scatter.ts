import { seededRandom } from '../../../src/engine/random';

/** Gives a number in a range. The same seed scatters things the same way, so a picture never changes. */
export type Scatter = (least?: number, most?: number) => number;

export function scatter(seed: number): Scatter {
  const random = seededRandom(Math.round(seed));
  return (least = 0, most = 1) => least + (random(10_000) / 10_000) * (most - least);
}

/** The width of the ink line round a thing of this size. */
export function inkFor(size: number): number {
  return Math.max(0.45, Math.min(1.1, size / 55));
}
