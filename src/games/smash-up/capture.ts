import type { Context } from '../../engine/game';
import { range, takeTop } from '../../engine/lists';
import { awards, Board, capacityOf, isFull, places, pointsOf } from './board';
import type { CardSet } from './cards';
import { leaveTable } from './effects';
import type { Event, State } from './state';
import { trigger } from './triggers';

/** One more base is dealt than there are players, and as many captures end the game. */
export function basesInPlay(state: State): number {
  return state.players.length + 1;
}

export function drawBase(state: State, place: number): void {
  const cards = takeTop(state.basePile, 1);
  state.arriving.push({ card: cards[0], place });
  state.showings.push({ cards, to: 'all' });
}

/** Captures the leftmost full base, if there is one. */
export function captureFullBase(set: CardSet, state: State, { emit }: Context<Event>): boolean {
  let place = 0;
  while (place < state.bases.length && !isFull(set, state.bases[place])) place++;
  if (place === state.bases.length) return false;
  const base = state.bases[place];
  const points = pointsOf(set, base);
  const powers = new Board(set, state).powers(base);
  const awarded = awards(points, powers);
  state.captures.push({ face: base.face, points, capacity: capacityOf(set, base), powers, awarded });
  for (const [seat, player] of state.players.entries()) player.points += awarded[seat];
  emit({ kind: 'captured', face: base.face, place, awarded, waiting: state.jobs.map(({ face }) => face) });

  const ranking = places(powers);
  state.triggered = [];
  trigger(set, state, { on: 'capture', base, winners: range(ranking.length).filter((seat) => ranking[seat] === 0) });
  for (const minion of [...base.minions]) leaveTable(state, { minion, base }, 'deck');
  for (const action of base.actions.splice(0)) state.players[action.owner].discard.push(action.card);

  if (state.captures.length === basesInPlay(state)) state.phase = 'over';
  else drawBase(state, place);
  return true;
}
