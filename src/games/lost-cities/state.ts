import type { Card, Face, Seat } from '../../engine/game';
import type { Colour } from './cards';

export const HAND_SIZE = 8;

export interface Player {
  hand: Card[];
  /** By colour, in the order placed. */
  routes: Card[][];
  tokens: number[];
}

export type Phase =
  | 'shuffle'
  | 'deal'
  | 'first-player'
  | 'place'
  | 'roll'
  | 'bonus'
  | 'mix-hand'
  | 'look-again'
  | 'forfeit'
  | 'draw'
  | 'keep'
  | 'over';

export interface State {
  /** The table option under which a route of one number card scores minus that number. */
  loneCardNegative: boolean;
  phase: Phase;
  turn: Seat;
  players: Player[];
  drawPile: Card[];
  discardPile: Card[];
  /** Cards that were discarded face down. */
  buried: Card[];
  /** The top two of the draw pile, while the player on turn looks at them. */
  offer: Card[];
  /** The card discarded for want of a legal one this turn, which may not be drawn back. */
  dropped: Card | null;
  supply: number[];
  /** The last roll: three coloured dice, then two white. */
  dice: number[];
  /** The routes on which a white die allows one more card. */
  bonusColours: Colour[];
  end: 'deck' | 'routes' | null;
}

export type Move =
  | { kind: 'place'; card: Card }
  | { kind: 'stuck'; card: Card }
  | { kind: 'roll' }
  | { kind: 'skip' }
  | { kind: 'forfeit'; card: Card }
  | { kind: 'draw' }
  | { kind: 'take' }
  | { kind: 'keep'; card: Card };

/** A die that shows a route which the roller has started, or for a white die, the number of a card on one. */
export interface Match {
  die: number;
  colour: Colour;
  card: Card | null;
}

export type Event =
  | { kind: 'started'; seat: Seat }
  | { kind: 'placed'; seat: Seat; face: Face; bonus: boolean }
  | { kind: 'stuck'; seat: Seat; face: Face; hand: Face[] }
  | { kind: 'rolled'; seat: Seat; dice: number[]; matches: Match[] }
  | { kind: 'token'; seat: Seat; colour: Colour }
  | { kind: 'forfeited'; seat: Seat }
  | { kind: 'drew'; seat: Seat; discarded: Face }
  | { kind: 'took'; seat: Seat; face: Face }
  | { kind: 'ended'; seat: Seat; end: 'deck' | 'routes' };
