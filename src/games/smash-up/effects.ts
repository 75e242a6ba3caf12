import type { Context, Sight } from '../../engine/game';
import { remove } from '../../engine/lists';
import { Board, findMinion, isFull, type Placed } from './board';
import type { Deed, Effect } from './card-types';
import type { CardSet } from './cards';
import type { Base, Event, Job, Move, State } from './state';
import { evenWhich } from './traits';
import { trigger } from './triggers';

function basesThat(state: State, suits: (base: Base) => boolean): Move[] {
  const moves: Move[] = [];
  for (let base = 0; base < state.bases.length; base++)
    if (suits(state.bases[base])) moves.push({ kind: 'base', base });
  return moves;
}

function orSkip(moves: Move[], optional = false): Move[] {
  if (optional && moves.length > 0) moves.push({ kind: 'skip' });
  return moves;
}

/** The choices that a job's next effect offers its player. With none, the effect needs no answer. */
export function effectMoves(set: CardSet, state: State, job: Job, open: Sight): Move[] {
  if (job.moving.length > 0) {
    const from = findMinion(state, job.moving[0])?.base;
    return basesThat(state, (base) => base !== from && !isFull(set, base));
  }
  const effect = job.effects[0];
  const moves: Move[] = [];
  switch (effect.kind) {
    case 'minion':
      if (effect.pick === 'all') return moves;
      for (const { minion } of reachable(set, state, job, effect)) moves.push({ kind: 'minion', card: minion.card });
      return orSkip(moves, effect.optional);
    case 'base':
      return orSkip(
        basesThat(state, (base) => effect.at === 'any' || base.card === job.here),
        effect.optional,
      );
    case 'recover':
      for (const card of state.players[job.you].discard)
        if (set.traits[open[card]].isMinion === (effect.type === 'minion')) moves.push({ kind: 'recover', card });
      return orSkip(moves, true);
    default:
      return moves;
  }
}

/** Whether a job's next effect, which offers no choice, does anything. */
export function takesEffect(set: CardSet, state: State, job: Job): boolean {
  const [effect] = job.effects;
  if (effect?.kind === 'minion') return reachable(set, state, job, effect).length > 0;
  return effect?.kind === 'draw' || effect?.kind === 'extra-play';
}

/** The minions to which an effect's deed can really be done. */
function reachable(
  set: CardSet,
  state: State,
  job: Job,
  { which, deed }: Extract<Effect, { kind: 'minion' }>,
): Placed[] {
  const { card, face, you, here, host, subject } = job;
  const targets = new Board(set, state).targets(evenWhich(which), { card, face, you, here, host, subject });
  if (deed.kind !== 'move') return targets;
  const open = state.bases.filter((base) => !isFull(set, base) && (deed.to !== 'here' || base.card === here));
  return targets.filter((target) => open.some((base) => base !== target.base));
}

/** Resolves a job's next effect, with the choice that `effectMoves` offered, if it offered any. */
export function resolveEffect(
  set: CardSet,
  state: State,
  job: Job,
  choice: Move | undefined,
  context: Context<Event>,
): void {
  if (job.moving.length > 0) {
    for (const card of job.moving.splice(0)) {
      const placed = findMinion(state, card);
      if (placed && choice?.kind === 'base') moveMinion(set, state, placed, state.bases[choice.base], context);
    }
    return;
  }
  const effect = job.effects.shift() as Effect;
  const player = state.players[job.you];
  switch (effect.kind) {
    case 'draw':
      player.owed += effect.count;
      break;
    case 'extra-play':
      if (job.you === state.turn) state.plays[effect.type === 'minion' ? 'minions' : 'actions']++;
      break;
    case 'minion': {
      const chosen = choice?.kind === 'minion' ? findMinion(state, choice.card) : undefined;
      const targets = effect.pick === 'all' ? reachable(set, state, job, effect) : chosen ? [chosen] : [];
      for (const target of targets) doDeed(set, state, job, effect.deed, target, context);
      if (targets.length > 0 && effect.andThen) job.effects.unshift(...effect.andThen);
      break;
    }
    case 'base': {
      if (choice?.kind !== 'base') break;
      const base = state.bases[choice.base];
      const { capacity = 0, points = 0 } = effect;
      base.capacityChange += capacity;
      base.pointsChange += points;
      context.emit({ kind: 'base-changed', face: base.face, capacity, points });
      break;
    }
    case 'recover':
      if (choice?.kind !== 'recover') break;
      remove(player.discard, choice.card);
      player.hand.push(choice.card);
      context.emit({ kind: 'recovered', seat: job.you, card: choice.card, face: context.open[choice.card] });
      break;
  }
}

function doDeed(set: CardSet, state: State, job: Job, deed: Deed, placed: Placed, context: Context<Event>): void {
  const { minion } = placed;
  const { card, face, controller: seat } = minion;
  switch (deed.kind) {
    case 'destroy':
      trigger(set, state, { on: 'destroyed', minion, base: placed.base });
      leaveTable(state, placed, 'discard');
      context.emit({ kind: 'destroyed', seat, card, face });
      break;
    case 'to-hand':
      leaveTable(state, placed, 'hand');
      context.emit({ kind: 'returned', seat: minion.owner, card, face });
      break;
    case 'move': {
      const here = state.bases.find((base) => base.card === job.here);
      if (deed.to === 'another base') job.moving.push(minion.card);
      else if (here) moveMinion(set, state, placed, here, context);
      break;
    }
    case 'power':
      minion[deed.lasts === 'turn' ? 'turnBoost' : 'boost'] += deed.amount;
      context.emit({ kind: 'power', seat, card, face, amount: deed.amount });
      break;
    case 'control':
      minion.controller = job.you;
      context.emit({ kind: 'controlled', seat: job.you, card, face });
      break;
  }
}

function moveMinion(set: CardSet, state: State, { minion, base }: Placed, to: Base, { emit }: Context<Event>): void {
  if (to === base || isFull(set, to)) return;
  remove(base.minions, minion);
  to.minions.push(minion);
  emit({ kind: 'moved', seat: minion.controller, card: minion.card, face: minion.face, to: to.face });
  trigger(set, state, { on: 'moved', minion, base: to });
}

/** A minion always goes back to its owner, and each action on it to its own owner's discard pile. */
export function leaveTable(state: State, { minion, base }: Placed, to: 'deck' | 'hand' | 'discard'): void {
  remove(base.minions, minion);
  const owner = state.players[minion.owner];
  owner[to].push(minion.card);
  if (to === 'deck') owner.mustShuffle = true;
  for (const action of minion.actions) state.players[action.owner].discard.push(action.card);
}
