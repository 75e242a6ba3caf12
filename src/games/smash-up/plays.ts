import { type Context, HIDDEN, type Seat, type Sight } from '../../engine/game';
import { range, remove } from '../../engine/lists';
import { Board, findMinion } from './board';
import { type CardSet, factionCard } from './cards';
import { type Event, MAX_PLAYS, type Move, type State } from './state';
import { trigger } from './triggers';

/** Whether the player on turn could play again, as far as everyone can tell. */
export function hasPlaysLeft({ plays, players, turn }: State): boolean {
  return (
    players[turn].hand.length > 0 && plays.made < MAX_PLAYS && (plays.made === 0 || plays.minions + plays.actions > 0)
  );
}

/** The first play is compulsory and may be any card. Later ones are optional, and of the type that was granted. */
export function playMoves(set: CardSet, state: State, seat: Seat, sight: Sight): Move[] {
  const { made, minions, actions } = state.plays;
  const board = new Board(set, state);
  const bases = range(state.bases.length);
  const moves: Move[] = [];
  for (const card of state.players[seat].hand) {
    const face = sight[card];
    if (face === HIDDEN) continue;
    const printed = factionCard(set, face);
    if (made > 0 && (printed.kind === 'minion' ? minions : actions) === 0) continue;
    if (printed.kind === 'minion' || printed.target === 'base') {
      for (const base of bases) moves.push({ kind: 'play', card, base });
      continue;
    }
    const source = { card, face, you: seat, here: null, host: null, subject: null };
    const hosts = printed.target ? board.targets(printed.target, source) : [];
    for (const { minion } of hosts) moves.push({ kind: 'play', card, minion: minion.card });
    if (hosts.length === 0) moves.push({ kind: 'play', card });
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
  const printed = factionCard(set, face);
  const host = move.minion === undefined ? undefined : findMinion(state, move.minion);
  const base = move.base === undefined ? host?.base : state.bases[move.base];

  remove(state.players[seat].hand, card);
  if (plays.made > 0) plays[printed.kind === 'minion' ? 'minions' : 'actions']--;
  else if (state.extraMinion) plays.minions++;
  plays.made++;
  state.triggered = [];

  const source = { card, face, you: seat, here: base?.card ?? null, host: host?.minion.card ?? null, subject: null };
  if (printed.onPlay)
    state.jobs.push({ ...source, effects: [...printed.onPlay], urgent: true, unannounced: false, moving: [] });
  const arrived = { card, face, age: state.clock++, owner: seat };
  if (base && printed.kind === 'minion') {
    const minion = { ...arrived, controller: seat, boost: 0, turnBoost: 0, actions: [] };
    base.minions.push(minion);
    trigger(set, state, { on: 'played', minion, base });
  } else if (base && printed.kind === 'action' && printed.lasts) (host?.minion ?? base).actions.push(arrived);
  else state.used.push({ card, owner: seat });
  emit({ kind: 'played', seat, card, face, on: (host?.minion ?? base)?.face ?? null });
}
