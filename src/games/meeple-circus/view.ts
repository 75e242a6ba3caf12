import { type Card, HIDDEN, type Seat, type Seen, type Sight, seen } from '../../engine/game';
import { leaders } from '../../engine/lists';
import { copy } from '../../engine/plain';
import type { ShowSymbol } from './card-types';
import type { CardSet } from './cards';
import { publicPoints, type Tally, tally, total } from './score';
import { extraSymbols } from './stage';
import type { Phase, RoundMarks, State, Verdict } from './state';

export interface PlayerView {
  shows: Seen[];
  helpers: Seen[];
  stage: Seen[];
  performed: Seen[];
  specials: Seen[];
  /** What helpers and specials add to their act this round. */
  extraSymbols: ShowSymbol[];
  coins: number;
  /** What everyone can count: specials and symbols during the game, and everything at its end. */
  points: number;
  tally: Tally;
  round: RoundMarks;
}

export interface View {
  phase: Phase;
  round: number;
  first: Seat;
  turn: Seat;
  players: PlayerView[];
  bank: number;
  /** Top card last. */
  buyDeck: Card[];
  helperDeck: number;
  discards: Seen[];
  block: Seen | null;
  /** The next round's special, for whoever has been shown it. */
  foreseen: Seen | null;
  bid: { seat: Seat; amount: number } | null;
  verdicts: Verdict[];
}

export function view(set: CardSet, state: State, sight: Sight): View {
  const { phase, round, first, turn, bank, buyDeck, bid, verdicts } = state;
  return copy({
    phase,
    round,
    first,
    turn,
    bank,
    buyDeck,
    bid,
    verdicts,
    helperDeck: state.helperDeck.length,
    discards: seen(state.discards, sight),
    foreseen: seen(state.specialDeck.slice(-1), sight).find(({ face }) => round > 0 && face !== HIDDEN) ?? null,
    block: state.block === null ? null : { card: state.block, face: sight[state.block] },
    players: state.players.map((player) => ({
      shows: seen(player.shows, sight),
      helpers: seen(player.helpers, sight),
      stage: seen(player.stage, sight),
      performed: seen(player.round.performed, sight),
      specials: seen(player.specials, sight),
      extraSymbols: extraSymbols(set, player, sight),
      coins: player.coins,
      points: phase === 'over' ? total(tally(set, player, sight)) : publicPoints(set, player, sight),
      tally: tally(set, player, sight),
      round: player.round,
    })),
  });
}

/** Who has won a finished game: the most points, and among equals the most coins. */
export function winnersOf({ players }: View): Seat[] {
  return leaders(players.map(({ points, coins }) => [points, coins]));
}
