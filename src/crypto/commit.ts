import type { Scalar } from './group';
import { hash, randomFrom } from './hash';
import type { Binding } from './keys';

/**
 * One person's part of a roll. It derives from their card key, so someone who reveals last, dislikes the result and
 * leaves earns no new roll: their recovered key finishes the same one.
 */
export function rollValue(cardSecret: Scalar, roll: number): Uint8Array {
  return hash('roll value', cardSecret, roll);
}

export function rollCommitment(value: Uint8Array, binding: Binding): Uint8Array {
  return hash('roll commitment', binding, value);
}

/** The dice that everyone's values give together. One honest value makes them fair. */
export function rollDice(values: readonly Uint8Array[], sides: readonly number[], binding: Binding): number[] {
  const random = randomFrom(hash('roll', binding, values));
  return sides.map((count) => random(count));
}

export function choiceSalt(secret: Uint8Array, binding: Binding): Uint8Array {
  return hash('choice salt', secret, binding);
}

export function choiceCommitment(choice: unknown, salt: Uint8Array, binding: Binding): Uint8Array {
  return hash('choice commitment', binding, salt, choice);
}
