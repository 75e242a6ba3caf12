import type { Game } from '../../engine/game';
import { leaders, range } from '../../engine/lists';
import { CARDS } from './cards';
import { effectMoves } from './effects';
import { FACTIONS } from './factions';
import { playMoves } from './plays';
import type { Event, Move, State } from './state';
import { resume, start } from './turn';
import { minionsOnTable, type View, view } from './view';

export const smashUp: Game<State, Move, Event, View> = {
  id: 'smash-up',
  version: 1,
  seats: { min: 2, max: 4 },
  options: { 'extra-minion': ['always', 'granted'] },
  cards: CARDS.length,
  start,
  resume,
  moves(state, seat, sight) {
    if (state.phase === 'draft') {
      return range(FACTIONS.length)
        .filter((faction) => !state.players.some((player) => player.factions.includes(faction)))
        .map((faction) => ({ kind: 'pick', faction }));
    }
    return state.jobs.length > 0 ? effectMoves(state, state.jobs[0], sight) : playMoves(state, seat, sight);
  },
  opens: (_state, _seat, move) => (move.kind === 'play' ? [move.card] : []),
  view,
  outcome(state) {
    const scores = state.players.map((player) => player.points);
    const minions = minionsOnTable(state);
    return { scores, winners: leaders(scores.map((score, seat) => [score, minions[seat]])) };
  },
  summary: (state) => ({
    turns: state.turns,
    minionsOnTable: minionsOnTable(state),
    captures: state.captures.map(({ points, capacity, powers, awarded }) => ({ points, capacity, powers, awarded })),
  }),
};
