import { type Face, HIDDEN, type Sight } from '../../engine/game';
import type { Knowledge } from '../../engine/knowledge';
import { sum } from '../../engine/lists';
import { type Colour, cardValue, colourOf, WAGER } from './cards';
import { canPlace, turnedDown } from './moves';
import { ROUTE_COST, totalScore } from './score';
import type { Move, Player, State } from './state';

function lastValue(player: Player, colour: Colour, sight: Sight): number {
  const last = player.routes[colour].at(-1);
  return last === undefined ? 0 : cardValue(sight[last]);
}

/** The points in hand that lie strictly between two values of one colour. */
function heldBetween(player: Player, colour: Colour, low: number, high: number, sight: Sight): number {
  let points = 0;
  for (const card of player.hand) {
    const value = cardValue(sight[card]);
    if (colourOf(sight[card]) === colour && value > low && value < high) points += value;
  }
  return points;
}

/** About how many turns each player has left: a turn takes two or three cards off the draw pile. */
function turnsLeft(state: State): number {
  return state.drawPile.length / 5;
}

/** Small steps on a started route are good. A new route needs enough in hand, and time, to repay its cost. */
function ratePlacing(state: State, player: Player, face: Face, sight: Sight): number {
  const colour = colourOf(face);
  const value = cardValue(face);
  const route = player.routes[colour];
  const last = lastValue(player, colour, sight);
  const time = Math.min(1, turnsLeft(state) / 6);
  const doubled = route.length > 0 && cardValue(sight[route[0]]) === WAGER ? 2 : 1;
  const passedOver = heldBetween(player, colour, last, value, sight) + 1.5 * Math.max(0, value - last - 1);
  if (route.length > 0) return doubled * (value * (1 - 0.7 * time) - passedOver * time * 0.8) + 4;
  const hoped = value + time * (heldBetween(player, colour, value, 11, sight) + (10 - value) * 1.1);
  return (hoped - ROUTE_COST) * (value === WAGER ? 1.3 : 1) - (value === WAGER ? 4 : 0);
}

/** What a card is worth in hand. */
function worth(player: Player, face: Face, sight: Sight): number {
  if (face === HIDDEN) return 0;
  const value = cardValue(face);
  if (player.routes[colourOf(face)].length === 0)
    return value * 0.3 + heldBetween(player, colourOf(face), 1, 11, sight) * 0.1;
  return canPlace(player, face, sight) ? 5 + value : value * 0.3;
}

function rate(state: State, seat: number, move: Move, sight: Sight): number {
  const player = state.players[seat];
  switch (move.kind) {
    case 'place': {
      const face = sight[move.card];
      if (state.phase !== 'bonus') return ratePlacing(state, player, face, sight);
      return cardValue(face) + (canPlace(player, face, sight) ? ratePlacing(state, player, face, sight) - 4 : 10);
    }
    case 'stuck':
    case 'forfeit':
      return -worth(player, sight[move.card], sight);
    case 'keep':
      return worth(player, sight[move.card], sight) - worth(player, sight[turnedDown(state, move.card)], sight);
    case 'take':
      return worth(player, sight[state.discardPile[state.discardPile.length - 1]], sight);
    case 'draw':
      return 8;
    case 'roll':
      return 1;
    case 'skip':
      return 0;
  }
}

export const knowledge: Knowledge<State, Move> = {
  rate,
  estimate: (state, faces) =>
    state.players.map((player) => {
      const held = sum(player.hand.map((card) => worth(player, faces[card], faces)));
      return totalScore(state, player, faces) + held * Math.min(0.5, turnsLeft(state) / 8);
    }),
  horizon: 200,
  margin: 15,
  playOuts: 260,
};
