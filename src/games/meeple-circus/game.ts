import type { Game } from '../../engine/game';
import { leaders } from '../../engine/lists';
import { auctionMoves } from './auction';
import { buyingMoves } from './buying';
import { CARDS } from './cards';
import { helperMoves } from './helper-cards';
import { resume, start } from './round';
import { tally, total } from './score';
import { clearMoves, performMoves } from './stage';
import type { Event, Move, State } from './state';
import { type View, view } from './view';

export const meepleCircus: Game<State, Move, Event, View> = {
  id: 'meeple-circus',
  version: 1,
  seats: { min: 2, max: 5 },
  options: {},
  cards: CARDS.length,
  start,
  resume,
  moves(state, seat, sight) {
    if (state.phase === 'auction') return auctionMoves(state, seat);
    if (state.phase === 'buy') return buyingMoves(state, seat, sight);
    const player = state.players[seat];
    return state.phase === 'perform' ? performMoves(player, sight) : clearMoves(player);
  },
  cutIns: helperMoves,
  opens(_state, _seat, move) {
    if (move.kind === 'helper') return [move.card];
    return move.kind === 'perform' ? move.cards : [];
  },
  view,
  outcome(state, open) {
    const scores = state.players.map((player) => total(tally(player, open)));
    return { scores, winners: leaders(scores.map((score, seat) => [score, state.players[seat].coins])) };
  },
  summary: (state, open) => ({ rounds: state.round, players: state.players.map((player) => tally(player, open)) }),
};
