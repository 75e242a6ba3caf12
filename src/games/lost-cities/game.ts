import type { Game } from '../../engine/game';
import { leaders } from '../../engine/lists';
import { CARD_COUNT, COLOURS } from './cards';
import { moves, opens } from './moves';
import { routeValues, totalScore } from './score';
import type { Event, Move, State } from './state';
import { resume, start } from './turn';
import { type View, view } from './view';

function byColour<T>(values: T[]): Record<string, T> {
  return Object.fromEntries(COLOURS.map((name, colour) => [name, values[colour]]));
}

export const lostCities: Game<State, Move, Event, View> = {
  id: 'lost-cities',
  version: 1,
  seats: { min: 2, max: 2 },
  options: { tokens: ['3', '5'], 'lone-card': ['minus-twenty', 'negative'] },
  cards: CARD_COUNT,
  start,
  resume,
  moves,
  opens,
  formality: (move) => (move.kind === 'draw' ? 'plain' : 'telling'),
  view,
  outcome(state, open) {
    const scores = state.players.map((player) => totalScore(state, player, open));
    return { scores, winners: leaders(scores.map((score) => [score])) };
  },
  summary: (state, open) => ({
    end: state.end,
    players: state.players.map((player) => ({
      routes: byColour(routeValues(player, open)),
      tokens: byColour(player.tokens),
    })),
  }),
};
