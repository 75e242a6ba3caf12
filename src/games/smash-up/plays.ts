import { type Context, HIDDEN, type Seat, type Sight } from '../../engine/game';
import { remove } from '../../engine/lists';
import { Board, findMinion, isTarget } from './board';
import { type CardSet, factionCard } from './cards';
import { type Event, MAX_PLAYS, type Move, type State } from './state';
import { jobOf, trigger } from './triggers';

/** Whether the player on turn could play again, as far as everyone can tell. */
export function hasPlaysLeft({ plays, players, turn }: State): boolean {
  return (
    players[turn].hand.length > 0 && plays.made < MAX_PLAYS && (plays.made === 0 || plays.minions + plays.actions > 0)
  );
}

/** The first play is compulsory and may be any card. Later ones are optional, and of the type that was granted. */
export function playMoves(set: CardSet, state: State, seat: Seat, sight: Sight): Move[] {
  const { made, minions, actions } = state.plays;
  let board: Board | undefined;
  const moves: Move[] = [];
  for (const card of state.players[seat].hand) {
    const face = sight[card];
    if (face === HIDDEN) continue;
    const { isMinion, target } = set.traits[face];
    if (made > 0 && (isMinion ? minions : actions) === 0) continue;
    const before = moves.length;
    if (isMinion || target === 'base') {
      for (let base = 0; base < state.bases.length; base++) moves.push({ kind: 'play', card, base });
    } else if (target) {
      const source = { card, face, you: seat, here: null, host: null, subject: null };
      board ??= new Board(set, state);
      for (const host of board.minions)
        if (isTarget(target, source, host)) moves.push({ kind: 'play', card, minion: host.minion.card });
    }
    if (moves.length === before) moves.push({ kind: 'play', card });
  }
  if (made > 0) moves.push({ kind: 'end' });
  return moves;
}

export function playCard(
  set: CardSet,
  state: State,
  move: Extract<Move, { kind: 'play' }>,
  { open, emit }: Context<Event>,
): void {
  const { card } = move;
  const { plays, turn: seat } = state;
  const face = open[card];
  const { isMinion, lasts } = set.traits[face];
  const host = move.minion === undefined ? undefined : findMinion(state, move.minion);
  const base = move.base === undefined ? host?.base : state.bases[move.base];

  remove(state.players[seat].hand, card);
  if (plays.made > 0) plays[isMinion ? 'minions' : 'actions']--;
  else if (state.extraMinion) plays.minions++;
  plays.made++;
  state.triggered = [];

  const source = { card, face, you: seat, here: base?.card ?? null, host: host?.minion.card ?? null, subject: null };
  const { onPlay } = factionCard(set, face);
  if (onPlay) state.jobs.push(jobOf(source, seat, onPlay, true, false));
  const age = state.clock++;
  if (base && isMinion) {
    const minion = { card, face, age, owner: seat, controller: seat, boost: 0, turnBoost: 0, actions: [] };
    base.minions.push(minion);
    trigger(set, state, { on: 'played', minion, base });
  } else if (base && lasts) (host?.minion ?? base).actions.push({ card, face, age, owner: seat });
  else state.used.push({ card, owner: seat });
  emit({ kind: 'played', seat, card, face, on: (host?.minion ?? base)?.face ?? null });
}
