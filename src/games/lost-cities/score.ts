import type { Sight } from '../../engine/game';
import { sum } from '../../engine/lists';
import { cardValue, WAGER } from './cards';
import type { Player, State } from './state';

export const ROUTE_COST = 20;
const TOKEN_POINTS = 2;
export const TOKENS_THAT_PAY = 3;

/** A started route costs 20. Opening it with a wager doubles the result, once. */
export function routeScore(values: readonly number[], loneCardNegative: boolean): number {
  if (values.length === 0) return 0;
  const wagered = values[0] === WAGER;
  if (loneCardNegative && values.length === 1 && !wagered) return -values[0];
  const net = sum(values) - ROUTE_COST;
  return wagered ? net * 2 : net;
}

/** The points for `count` tokens of one colour. */
export function tokenScore(count: number): number {
  const paying = Math.min(count, TOKENS_THAT_PAY);
  return TOKEN_POINTS * (paying - (count - paying));
}

export function routeValues(player: Player, open: Sight): number[][] {
  return player.routes.map((route) => route.map((card) => cardValue(open[card])));
}

export function totalScore(state: State, player: Player, open: Sight): number {
  const routes = routeValues(player, open).map((values) => routeScore(values, state.loneCardNegative));
  return sum(routes) + sum(player.tokens.map(tokenScore));
}
