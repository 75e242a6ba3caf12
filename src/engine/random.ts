/** Gives a whole number from 0 to `sides` − 1. */
export type Random = (sides: number) => number;

/**
 * The sfc32 generator, for the open dealer and for bots; nothing secret comes from it. Stored games replay from their
 * seed, so its output must never change.
 */
export function seededRandom(seed: number, stream = 0): Random {
  let [a, b, c, counter] = [seed | 0, Math.floor(seed / 2 ** 32) | 0, stream | 0, 1];
  const next = (): number => {
    const value = (((a + b) | 0) + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + value) | 0;
    return value >>> 0;
  };
  for (let i = 0; i < 15; i++) next();
  return uniform(next);
}

/** Reduces 32-bit words to a die, throwing away those that would favour the low faces. */
export function uniform(next: () => number): Random {
  return (sides) => {
    const limit = 2 ** 32 - (2 ** 32 % sides);
    let value = next();
    while (value >= limit) value = next();
    return value % sides;
  };
}

export function shuffled<T>(list: readonly T[], random: Random): T[] {
  const result = [...list];
  for (let i = 1; i < result.length; i++) {
    const j = random(i + 1);
    [result[i], result[j]] = [result[j], result[i]];
  }
  return result;
}

export function pick<T>(list: readonly T[], random: Random): T {
  return list[random(list.length)];
}
