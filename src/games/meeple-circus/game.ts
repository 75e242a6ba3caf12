import type { Game } from '../../engine/game';
import { leaders } from '../../engine/lists';
import { auctionMoves } from './auction';
import { buyingMoves } from './buying';
import type { CardSet } from './cards';
import { helperMoves } from './helper-cards';
import { resume, start } from './round';
import { tally, total } from './score';
import { clearMoves, performMoves } from './stage';
import type { Event, Move, State } from './state';
import { type View, view } from './view';

export function meepleCircusOf(set: CardSet): Game<State, Move, Event, View> {
  return {
    id: 'meeple-circus',
    version: set.version,
    seats: { min: 2, max: 5 },
    options: {},
    cards: set.cards.length,
    start: (setup) => start(set, setup),
    resume: (state, input, context) => resume(set, state, input, context),
    moves(state, seat, sight) {
      if (state.phase === 'auction') return auctionMoves(state, seat);
      if (state.phase === 'buy') return buyingMoves(set, state, seat, sight);
      const player = state.players[seat];
      return state.phase === 'perform' ? performMoves(player, sight) : clearMoves(player);
    },
    cutIns: (state, seat, sight) => helperMoves(set, state, seat, sight),
    opens(_state, _seat, move) {
      if (move.kind === 'helper') return [move.card];
      return move.kind === 'perform' ? move.cards : [];
    },
    formality: ({ kind }) => (kind === 'helper' ? undefined : 'plain'),
    view: (state, sight) => view(set, state, sight),
    outcome(state, open) {
      const scores = state.players.map((player) => total(tally(set, player, open)));
      return { scores, winners: leaders(scores.map((score, seat) => [score, state.players[seat].coins])) };
    },
    summary: (state, open) => ({
      rounds: state.round,
      players: state.players.map((player) => tally(set, player, open)),
    }),
  };
}
