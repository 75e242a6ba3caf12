import type { Card, Seat, Sight } from '../../engine/game';
import type { Knowledge } from '../../engine/knowledge';
import { findMinion, handPower, type Placed } from './board';
import type { Aura, Deed, Effect, FactionCard } from './card-types';
import { type CardSet, factionCard } from './cards';
import { Prospects } from './prospects';
import type { Base, Job, Move, Source, State } from './state';

// Everything is valued in points of lead.
const CARD_IN_HAND = 0.15;
const EXTRA_PLAY = 0.25;
const TRIGGER = 0.25;
const SHIELD = 0.05;

const PATIENT_TURNS = 15;

/** One card being weighed, for the seat whose prospects these are. */
interface Weighing {
  prospects: Prospects;
  source: Source;
  sight: Sight;
}

function arrivalGain(prospects: Prospects, { minion, base }: Placed, to: Base): number {
  return prospects.gain(to, { seat: minion.controller, power: prospects.board.power(minion, base), minions: 1 });
}

function deedGain({ prospects, source }: Weighing, deed: Deed, placed: Placed): number {
  const { minion, base } = placed;
  const seat = minion.controller;
  const power = prospects.board.power(minion, base);
  if (deed.kind === 'power') {
    const fleeting = deed.lasts === 'turn' && prospects.room(base) > 1;
    return fleeting ? 0 : prospects.gain(base, { seat, power: Math.max(-power, deed.amount) });
  }
  if (deed.kind === 'control') {
    const lost = prospects.gain(base, { seat, power: -power, minions: -1, capacity: -1 });
    return lost + prospects.gain(base, { seat: prospects.seat, power, minions: 1, capacity: 1 });
  }
  const leaving = prospects.gain(base, { seat, power: -power, minions: -1 });
  if (deed.kind === 'destroy') return leaving;
  if (deed.kind === 'to-hand') return leaving + (minion.owner === prospects.seat ? CARD_IN_HAND : -CARD_IN_HAND);
  let best: number | undefined;
  for (const to of prospects.state.bases) {
    if (to === base || prospects.room(to) <= 0 || (deed.to === 'here' && to.card !== source.here)) continue;
    const gain = leaving + arrivalGain(prospects, placed, to);
    if (best === undefined || gain > best) best = gain;
  }
  return best ?? 0;
}

function effectGain(weighing: Weighing, effect: Effect): number {
  const { prospects, source, sight } = weighing;
  const { state, seat } = prospects;
  const ofType = (type: string) => (card: Card) =>
    card !== source.card && factionCard(prospects.set, sight[card]).kind === type;
  switch (effect.kind) {
    case 'draw':
      return CARD_IN_HAND * effect.count;
    case 'extra-play':
      return state.players[seat].hand.some(ofType(effect.type)) ? EXTRA_PLAY : 0;
    case 'recover':
      return state.players[seat].discard.some(ofType(effect.type)) ? 1.5 * CARD_IN_HAND : 0;
    case 'base': {
      const bases = state.bases.filter((base) => effect.at === 'any' || base.card === source.here);
      const gains = bases.map((base) => baseGain(prospects, effect, base));
      return effect.optional ? Math.max(0, ...gains) : Math.max(...gains);
    }
    case 'minion': {
      const gains = prospects.board.targets(effect.which, source).map((to) => deedGain(weighing, effect.deed, to));
      if (gains.length === 0) return 0;
      if (effect.pick === 'all') return gains.reduce((total, gain) => total + gain);
      const best = Math.max(...gains) + effectsGain(weighing, effect.andThen);
      return effect.optional ? Math.max(0, best) : best;
    }
  }
}

function baseGain(prospects: Prospects, { capacity, points }: Extract<Effect, { kind: 'base' }>, base: Base): number {
  return prospects.gain(base, { seat: prospects.seat, capacity, points });
}

function effectsGain(weighing: Weighing, effects: readonly Effect[] = []): number {
  let total = 0;
  for (const effect of effects) total += effectGain(weighing, effect);
  return total;
}

/** What an aura gives each minion that it reaches. */
function auraPower({ prospects, source }: Weighing, aura: Extract<Aura, { kind: 'power' | 'hand-power' }>): number {
  const { state, seat, board } = prospects;
  if (aura.kind === 'hand-power') return handPower(aura, state.players[seat].hand.length - 1);
  return aura.amount * (aura.per ? board.minions(aura.per, source).length : 1);
}

/** What a card does by being on the table: its power, its auras, and a little for any trigger. */
function presenceGain(weighing: Weighing, printed: FactionCard, base: Base): number {
  const { prospects, source } = weighing;
  const { seat, board } = prospects;
  const isMinion = printed.kind === 'minion';
  const change = { seat, power: isMinion ? printed.power : 0, minions: isMinion ? 1 : 0, capacity: 0, points: 0 };
  let gain = printed.triggers ? TRIGGER * Math.min(1, (prospects.room(base) - 1) / 4) : 0;
  for (const aura of printed.auras ?? []) {
    if (aura.kind === 'capacity' || aura.kind === 'points') change[aura.kind] += aura.amount;
    else if (aura.kind === 'shield') gain += SHIELD * board.minions(aura.which, source).length;
    else if (aura.which.is === 'self') change.power += auraPower(weighing, aura);
    else {
      const amount = auraPower(weighing, aura);
      for (const { minion } of board.targets(aura.which, source)) {
        // A rival's loss counts as the seat's own gain, so that the whole card is one change.
        change.power += minion.controller === seat ? amount : Math.min(-amount, board.power(minion, base));
      }
    }
  }
  const fleeting = !isMinion && printed.lasts === 'until your next turn' && prospects.room(base) > 2;
  return fleeting ? 0 : gain + prospects.gain(base, change);
}

/** Nobody likes to set up a capture for a rival, but as a game drags on, a newcomer plays minions all the same. */
function impatience(state: State): number {
  return Math.max(0, state.turns / state.players.length - PATIENT_TURNS) / 4;
}

function ratePlay(prospects: Prospects, move: Extract<Move, { kind: 'play' }>, sight: Sight): number {
  const { state, seat } = prospects;
  const { card, minion: host = null } = move;
  const face = sight[card];
  const printed = factionCard(prospects.set, face);
  const base = move.base === undefined ? findMinion(state, host ?? -1)?.base : state.bases[move.base];
  const source = { card, face, you: seat, here: base?.card ?? null, host, subject: null };
  const weighing = { prospects, source, sight };
  const stays = base && (printed.kind === 'minion' || printed.lasts);
  const gain = effectsGain(weighing, printed.onPlay) + (stays ? presenceGain(weighing, printed, base) : 0);
  // A minion can wait for the extra play, and an action can't.
  const nowOrNever = printed.kind === 'action' && state.plays.made === 0 && state.extraMinion && gain > 0;
  return gain + (nowOrNever ? EXTRA_PLAY : 0) + (printed.kind === 'minion' ? impatience(state) : 0);
}

function rateChoice(prospects: Prospects, job: Job, move: Move, sight: Sight): number {
  const { state } = prospects;
  const [effect] = job.effects;
  if (move.kind === 'recover') {
    const printed = factionCard(prospects.set, sight[move.card]);
    return printed.kind === 'minion' ? 1 + printed.power : 1;
  }
  if (move.kind === 'base') {
    const moving = findMinion(state, job.moving[0]);
    if (moving) return arrivalGain(prospects, moving, state.bases[move.base]);
    return effect.kind === 'base' ? baseGain(prospects, effect, state.bases[move.base]) : 0;
  }
  const target = move.kind === 'minion' && findMinion(state, move.card);
  if (!target || effect.kind !== 'minion') return 0;
  const weighing = { prospects, source: job, sight };
  return deedGain(weighing, effect.deed, target) + effectsGain(weighing, effect.andThen);
}

let latest: { prospects: Prospects; clock: number } | undefined;

/** A bot rates all the moves of one moment in a row, so they share one reading of the table. */
function prospectsOf(set: CardSet, state: State, seat: Seat): Prospects {
  if (latest?.prospects.state !== state || latest.prospects.seat !== seat || latest.clock !== state.clock) {
    latest = { prospects: new Prospects(set, state, seat), clock: state.clock };
  }
  return latest.prospects;
}

export function knowledgeOf(set: CardSet): Knowledge<State, Move> {
  return {
    rate(state, seat, move, sight) {
      if (move.kind === 'pick' || move.kind === 'skip') return 0;
      if (move.kind === 'end') return -CARD_IN_HAND;
      const prospects = prospectsOf(set, state, seat);
      return move.kind === 'play'
        ? ratePlay(prospects, move, sight)
        : rateChoice(prospects, state.jobs[0], move, sight);
    },
    estimate(state) {
      const prospects = new Prospects(set, state, state.turn);
      return state.players.map((player, seat) => prospects.score(seat) + CARD_IN_HAND * player.hand.length);
    },
    horizon: 12,
    margin: 5,
    playOuts: 50,
  };
}
