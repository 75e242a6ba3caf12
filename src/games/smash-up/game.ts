import type { Game } from '../../engine/game';
import { leaders, range } from '../../engine/lists';
import type { CardSet } from './cards';
import { effectMoves } from './effects';
import { playMoves } from './plays';
import type { Event, Move, State } from './state';
import { resume, start } from './turn';
import { minionsOnTable, type View, view } from './view';

export function smashUpOf(set: CardSet): Game<State, Move, Event, View> {
  return {
    id: 'smash-up',
    version: set.version,
    seats: { min: 2, max: 4 },
    options: { 'extra-minion': ['always', 'granted'] },
    cards: set.cards.length,
    start: (setup) => start(set, setup),
    resume: (state, input, context) => resume(set, state, input, context),
    moves(state, seat, sight) {
      if (state.phase === 'draft') {
        return range(set.factions.length)
          .filter((faction) => !state.players.some((player) => player.factions.includes(faction)))
          .map((faction) => ({ kind: 'pick', faction }));
      }
      return state.jobs.length > 0 ? effectMoves(set, state, state.jobs[0], sight) : playMoves(set, state, seat, sight);
    },
    opens: (_state, _seat, move) => (move.kind === 'play' ? [move.card] : []),
    formality: ({ kind }) => (kind === 'end' || kind === 'play' ? 'telling' : 'plain'),
    view: (state, sight) => view(set, state, sight),
    outcome(state) {
      const scores = state.players.map((player) => player.points);
      const minions = minionsOnTable(state);
      return { scores, winners: leaders(scores.map((score, seat) => [score, minions[seat]])) };
    },
    summary: (state) => ({
      turns: state.turns,
      factions: state.players.map(({ factions }) => factions.map((faction) => set.factions[faction].id)),
      minionsOnTable: minionsOnTable(state),
      captures: state.captures.map(({ points, capacity, powers, awarded }) => ({ points, capacity, powers, awarded })),
    }),
  };
}
