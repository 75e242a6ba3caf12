import type { Card, Face, Seat, Showing, Sight } from '../../engine/game';
import { takeTop } from '../../engine/lists';
import type { Ability, ShowSymbol } from './card-types';
import { type CardSet, specialCard } from './cards';

export const ROUNDS = 3;
export const HAND_LIMIT = 7;

/** What a player has done or been granted in this round. */
export interface RoundMarks {
  passed: boolean;
  helpersPlayed: number;
  purchasesLeft: number;
  tookFreeCard: boolean;
  /** Their buying turn is over. */
  shopped: boolean;
  /** How many cards they perform. */
  acts: number;
  /** Symbols that helpers add to their act. */
  symbols: ShowSymbol[];
  /** Their helpers don't count against the hand limit. */
  encore: boolean;
  chosen: boolean;
  /** What they performed, which stays on show after their stage is cleared. */
  performed: Card[];
  cleared: boolean;
}

export interface Player {
  shows: Card[];
  helpers: Card[];
  stage: Card[];
  specials: Card[];
  coins: number;
  symbolPoints: number;
  round: RoundMarks;
}

export type Phase =
  'shuffle' | 'spread' | 'new-round' | 'turn-up' | 'auction' | 'buy' | 'perform' | 'clear' | 'count' | 'over';

export interface Verdict {
  symbol: ShowSymbol;
  /** How many each seat showed. */
  counts: number[];
  winner: Seat | null;
}

export interface State {
  phase: Phase;
  round: number;
  first: Seat;
  turn: Seat;
  players: Player[];
  bank: number;
  buyDeck: Card[];
  helperDeck: Card[];
  specialDeck: Card[];
  /** Face up: spent helpers, discarded performers and unsold specials. */
  discards: Card[];
  /** The special being auctioned. */
  block: Card | null;
  bid: { seat: Seat; amount: number } | null;
  /** This round's judging, once it has happened. */
  verdicts: Verdict[];
  /** Cards that have changed hands and must be shown before play goes on. */
  showings: Showing[];
}

export type Move =
  | { kind: 'bid'; amount: number }
  | { kind: 'pass' }
  | { kind: 'buy' }
  | { kind: 'free-card' }
  | { kind: 'done' }
  | { kind: 'perform'; cards: Card[] }
  | { kind: 'clear'; keep: Card[] }
  | { kind: 'helper'; card: Card; target?: Seat };

export type Event =
  | { kind: 'round'; round: number; first: Seat; special: Face }
  | { kind: 'bid'; seat: Seat; amount: number }
  | { kind: 'passed'; seat: Seat }
  | { kind: 'sold'; seat: Seat; face: Face; amount: number }
  | { kind: 'unsold'; face: Face }
  | { kind: 'bought'; seat: Seat; price: number }
  | { kind: 'helper'; seat: Seat; face: Face; target?: Seat }
  | { kind: 'drew'; seat: Seat; deck: 'shows' | 'helpers' }
  | { kind: 'coins'; seat: Seat; amount: number }
  | { kind: 'stole'; seat: Seat; from: Seat; amount: number }
  | { kind: 'points'; seat: Seat; amount: number }
  | { kind: 'chosen'; seat: Seat }
  | { kind: 'performed'; seat: Seat; faces: Face[] }
  /** `helped` are the specials and helpers that added to a count, or broke a tie. */
  | ({ kind: 'judged'; helped: { seat: Seat; face: Face; breaksTie: boolean }[] } & Verdict)
  | { kind: 'cleared'; seat: Seat; kept: Face[]; discarded: Face[] }
  | { kind: 'ended' };

export function freshMarks(): RoundMarks {
  return {
    passed: false,
    helpersPlayed: 0,
    purchasesLeft: 1,
    tookFreeCard: false,
    shopped: false,
    acts: 1,
    symbols: [],
    encore: false,
    chosen: false,
    performed: [],
    cleared: false,
  };
}

export function abilities(set: CardSet, player: Player, open: Sight): Ability[] {
  const found: Ability[] = [];
  for (const card of player.specials) {
    const { ability } = specialCard(set, open[card]);
    if (ability) found.push(ability);
  }
  return found;
}

export function hasAbility(set: CardSet, player: Player, kind: Ability['kind'], open: Sight): boolean {
  return player.specials.some((card) => specialCard(set, open[card]).ability?.kind === kind);
}

export function seatsWhere({ players }: State, fits: (player: Player) => boolean): Seat[] {
  const seats: Seat[] = [];
  for (let seat = 0; seat < players.length; seat++) if (fits(players[seat])) seats.push(seat);
  return seats;
}

export function hasRoom(player: Player): boolean {
  return player.shows.length + player.stage.length < HAND_LIMIT;
}

/** Show cards, on stage or not, and helpers. */
export function cardsHeld(player: Player): number {
  return player.shows.length + player.stage.length + player.helpers.length;
}

/** Coins in a standing highest bid can't be spent or lost. */
export function freeCoins(state: State, seat: Seat): number {
  return state.players[seat].coins - (state.bid?.seat === seat ? state.bid.amount : 0);
}

/** The bank pays what it has. Gives the amount paid. */
export function payFromBank(state: State, seat: Seat, amount: number): number {
  const paid = Math.min(amount, state.bank);
  state.bank -= paid;
  state.players[seat].coins += paid;
  return paid;
}

export function payToBank(state: State, seat: Seat, amount: number): void {
  state.players[seat].coins -= amount;
  state.bank += amount;
}

/** Moves up to `count` cards from a deck to a hand. Gives how many the deck had. */
export function drawCards(state: State, seat: Seat, deck: 'shows' | 'helpers', count: number): number {
  const cards = takeTop(deck === 'shows' ? state.buyDeck : state.helperDeck, count);
  state.players[seat][deck].push(...cards);
  if (cards.length > 0) state.showings.push({ cards, to: seat });
  return cards.length;
}
