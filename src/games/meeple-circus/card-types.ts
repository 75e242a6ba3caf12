export const SYMBOLS = ['star', 'heart', 'circle'] as const;
export type ShowSymbol = (typeof SYMBOLS)[number];
export type ShowType = 'music' | 'acrobat' | 'animals';

interface Printed {
  /** Names the card's texts. Identical cards share it. */
  id: string;
  /** Names its text instead, where a later version changed more than its numbers. */
  wording?: string;
  /** A picture from the game-icons set. */
  icon: string;
}

export interface ShowCard extends Printed {
  kind: 'show';
  type: ShowType;
  value: number;
  price: 1 | 2;
  symbols: ShowSymbol[];
}

export type HelperEffect =
  | { kind: 'coins'; amount: number }
  | { kind: 'match-bid' }
  | { kind: 'extra-purchase' }
  | { kind: 'double-act' }
  /** See the next round's special, and take coins from the bank. */
  | { kind: 'peek'; coins: number }
  /** Take coins from the target. */
  | { kind: 'steal'; amount: number }
  /** Helpers don't count against the hand limit when this round's stage is cleared. */
  | { kind: 'encore' }
  /** One more of a symbol at this round's judging. */
  | { kind: 'symbol'; symbol: ShowSymbol };

export interface HelperCard extends Printed {
  kind: 'helper';
  effect: HelperEffect;
}

export type Ability =
  /** Once a round, on the buying turn, the top show card is free. */
  | { kind: 'free-card' }
  /** A helper now and at the start of each later round, and two may be played a round. */
  | { kind: 'helpers' }
  /** Points at the end for each show card of a type in hand. */
  | { kind: 'type-bonus'; type: ShowType; points: number }
  /** A point at the end for each coin held, up to `most`. */
  | { kind: 'coin-bonus'; most: number }
  /** A tie for the most of a symbol, at one or more, pays its owner. With `only`, for that symbol alone. */
  | { kind: 'wins-ties'; only?: ShowSymbol }
  /** Coins after every auction, from the one in which it is won. */
  | { kind: 'income'; amount: number }
  /** One more of a symbol at every judging. */
  | { kind: 'symbol'; symbol: ShowSymbol };

export interface SpecialCard extends Printed {
  kind: 'special';
  points: number;
  ability?: Ability;
}

export type CircusCard = ShowCard | HelperCard | SpecialCard;
