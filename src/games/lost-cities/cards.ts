import type { Face } from '../../engine/game';

/** In the order of a coloured die's faces 1 to 5. */
export const COLOURS = ['red', 'blue', 'green', 'yellow', 'purple'] as const;

/** An index into `COLOURS`. */
export type Colour = number;

export const WAGER = 1;
const VALUES = [WAGER, WAGER, WAGER, 2, 3, 4, 5, 6, 7, 8, 9, 10];
export const CARDS_PER_COLOUR = VALUES.length;
export const CARD_COUNT = COLOURS.length * CARDS_PER_COLOUR;

export function colourOf(face: Face): Colour {
  return Math.floor(face / CARDS_PER_COLOUR);
}

export function cardValue(face: Face): number {
  return VALUES[face % CARDS_PER_COLOUR];
}

export function isWager(face: Face): boolean {
  return cardValue(face) === WAGER;
}
