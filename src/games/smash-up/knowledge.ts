import type { Card, Seat, Sight } from '../../engine/game';
import type { Knowledge } from '../../engine/knowledge';
import { type Counted, handPower, isTarget } from './board';
import type { Aura, Deed, Effect } from './card-types';
import type { CardSet } from './cards';
import { Prospects } from './prospects';
import type { Job, Move, Source, State } from './state';
import type { Traits } from './traits';

// Everything is valued in points of lead.
const CARD_IN_HAND = 0.15;
const EXTRA_PLAY = 0.25;
const TRIGGER = 0.25;
const SHIELD = 0.05;

const PATIENT_TURNS = 15;
const NONE = Number.NEGATIVE_INFINITY;

/** One card being weighed, for the seat whose prospects these are. */
interface Weighing {
  prospects: Prospects;
  source: Source;
  sight: Sight;
}

function deedGain({ prospects, source }: Weighing, deed: Deed, target: Counted): number {
  const { minion, place, power } = target;
  const seat = minion.controller;
  if (deed.kind === 'power') {
    const fleeting = deed.lasts === 'turn' && prospects.room(place) > 1;
    return fleeting ? 0 : prospects.gain(place, seat, Math.max(0 - power, deed.amount), 0, 0, 0);
  }
  if (deed.kind === 'control')
    return prospects.gain(place, seat, 0 - power, -1, -1, 0) + prospects.gain(place, prospects.seat, power, 1, 1, 0);
  const leaving = prospects.leaving(target);
  if (deed.kind === 'destroy') return leaving;
  if (deed.kind === 'to-hand') return leaving + (minion.owner === prospects.seat ? CARD_IN_HAND : -CARD_IN_HAND);
  const { bases } = prospects.state;
  let best = NONE;
  for (let to = 0; to < bases.length; to++) {
    if (to === place || prospects.room(to) <= 0 || (deed.to === 'here' && bases[to].card !== source.here)) continue;
    best = Math.max(best, leaving + prospects.arriving(target, to));
  }
  return best === NONE ? 0 : best;
}

function hasAnother({ prospects, source, sight }: Weighing, cards: Card[], type: 'minion' | 'action'): boolean {
  for (const card of cards)
    if (card !== source.card && prospects.set.traits[sight[card]].isMinion === (type === 'minion')) return true;
  return false;
}

function effectGain(weighing: Weighing, effect: Effect): number {
  const { prospects, source } = weighing;
  const { state, seat } = prospects;
  let best = NONE;
  switch (effect.kind) {
    case 'draw':
      return CARD_IN_HAND * effect.count;
    case 'extra-play':
      return hasAnother(weighing, state.players[seat].hand, effect.type) ? EXTRA_PLAY : 0;
    case 'recover':
      return hasAnother(weighing, state.players[seat].discard, effect.type) ? 1.5 * CARD_IN_HAND : 0;
    case 'base':
      for (let place = 0; place < state.bases.length; place++) {
        if (effect.at === 'any' || state.bases[place].card === source.here)
          best = Math.max(best, baseGain(prospects, effect, place));
      }
      return effect.optional ? Math.max(0, best) : best;
    case 'minion': {
      let total = 0;
      for (const target of prospects.board.minions) {
        if (!isTarget(effect.which, source, target)) continue;
        const gain = deedGain(weighing, effect.deed, target);
        total += gain;
        best = Math.max(best, gain);
      }
      if (best === NONE || effect.pick === 'all') return total;
      best += effectsGain(weighing, effect.andThen);
      return effect.optional ? Math.max(0, best) : best;
    }
  }
}

function baseGain(prospects: Prospects, effect: Extract<Effect, { kind: 'base' }>, place: number): number {
  return prospects.gain(place, prospects.seat, 0, 0, effect.capacity ?? 0, effect.points ?? 0);
}

function effectsGain(weighing: Weighing, effects: readonly Effect[] | undefined): number {
  let total = 0;
  if (effects) for (const effect of effects) total += effectGain(weighing, effect);
  return total;
}

/** What an aura gives each minion that it reaches. */
function auraPower({ prospects, source }: Weighing, aura: Extract<Aura, { kind: 'power' | 'hand-power' }>): number {
  const { state, seat, board } = prospects;
  if (aura.kind === 'hand-power') return handPower(aura, state.players[seat].hand.length - 1);
  return aura.amount * (aura.per ? board.count(aura.per, source) : 1);
}

/** What a card does by being on the table: its power, its auras, and a little for any trigger. */
function presenceGain(weighing: Weighing, traits: Traits, place: number): number {
  const { prospects, source } = weighing;
  const { seat, board } = prospects;
  if (traits.lasts === 'until your next turn' && prospects.room(place) > 2) return 0;
  let { power } = traits;
  let gain = traits.occasions ? TRIGGER * Math.min(1, (prospects.room(place) - 1) / 4) : 0;
  for (const aura of traits.reaching) {
    if (aura.kind === 'shield') gain += SHIELD * board.count(aura.which, source);
    else if (aura.which.is === 'self') power += auraPower(weighing, aura);
    else {
      const amount = auraPower(weighing, aura);
      for (const target of board.minions) {
        // A rival's loss counts as the seat's own gain, so that the whole card is one change.
        if (isTarget(aura.which, source, target))
          power += target.minion.controller === seat ? amount : Math.min(0 - amount, target.power);
      }
    }
  }
  return gain + prospects.gain(place, seat, power, traits.isMinion ? 1 : 0, traits.capacity, traits.points);
}

/** Nobody likes to set up a capture for a rival, but as a game drags on, a newcomer plays minions all the same. */
function impatience(state: State): number {
  return Math.max(0, state.turns / state.players.length - PATIENT_TURNS) / 4;
}

function rateChoice(prospects: Prospects, job: Job, move: Move, sight: Sight): number {
  const { board } = prospects;
  const effect = job.effects[0];
  if (move.kind === 'recover') return 1 + prospects.set.traits[sight[move.card]].power;
  if (move.kind === 'base') {
    const moving = board.find(job.moving[0]);
    if (moving) return prospects.arriving(moving, move.base);
    return effect.kind === 'base' ? baseGain(prospects, effect, move.base) : 0;
  }
  const target = move.kind === 'minion' && board.find(move.card);
  if (!target || effect.kind !== 'minion') return 0;
  const weighing = { prospects, source: job, sight };
  return deedGain(weighing, effect.deed, target) + effectsGain(weighing, effect.andThen);
}

/** A card's ratings at each base, and last that of its effects, where they are the same at all. */
const SLOTS = 7;
const [NO_BASE, ANYWHERE] = [SLOTS - 2, SLOTS - 1];

/** A bot rates all the moves of one moment in a row, so they share one reading of the table, and copies one rating. */
class Rater {
  private prospects: Prospects | undefined;
  private clock = 0;
  private moment = 0;
  private readonly ratings: Float64Array;
  /** The moment at which each rating was made. */
  private readonly made: Float64Array;

  constructor(private readonly set: CardSet) {
    this.ratings = new Float64Array(set.cards.length * SLOTS);
    this.made = new Float64Array(set.cards.length * SLOTS);
  }

  rate(state: State, seat: Seat, move: Move, sight: Sight): number {
    const { kind } = move;
    if (kind === 'pick' || kind === 'skip') return 0;
    if (kind === 'end') return -CARD_IN_HAND;
    if (this.prospects?.state !== state || this.prospects.seat !== seat || this.clock !== state.clock) {
      this.prospects = new Prospects(this.set, state, seat);
      this.clock = state.clock;
      this.moment++;
    }
    if (kind !== 'play') return rateChoice(this.prospects, state.jobs[0], move, sight);
    const { card, base, minion } = move;
    if (minion !== undefined)
      return this.play(this.prospects, card, this.prospects.board.find(minion)?.place, minion, sight);
    const slot = this.set.traits[sight[card]].design * SLOTS + (base ?? NO_BASE);
    if (this.made[slot] !== this.moment) this.keep(slot, this.play(this.prospects, card, base, null, sight));
    return this.ratings[slot];
  }

  private keep(slot: number, rating: number): void {
    this.ratings[slot] = rating;
    this.made[slot] = this.moment;
  }

  private play(prospects: Prospects, card: Card, place: number | undefined, host: Card | null, sight: Sight): number {
    const { state, seat } = prospects;
    const face = sight[card];
    const traits = this.set.traits[face];
    const { isMinion } = traits;
    const here = place === undefined ? null : state.bases[place].card;
    const weighing = { prospects, source: { card, face, you: seat, here, host, subject: null }, sight };
    const slot = traits.design * SLOTS + ANYWHERE;
    if (traits.isLocal || this.made[slot] !== this.moment) this.keep(slot, effectsGain(weighing, traits.onPlay));
    const stays = place !== undefined && (isMinion || traits.lasts);
    const gain = this.ratings[slot] + (stays ? presenceGain(weighing, traits, place) : 0);
    // A minion can wait for the extra play, and an action can't.
    const nowOrNever = !isMinion && state.plays.made === 0 && state.extraMinion && gain > 0;
    return gain + (nowOrNever ? EXTRA_PLAY : 0) + (isMinion ? impatience(state) : 0);
  }
}

export function knowledgeOf(set: CardSet): Knowledge<State, Move> {
  const rater = new Rater(set);
  return {
    rate: (state, seat, move, sight) => rater.rate(state, seat, move, sight),
    estimate(state) {
      const prospects = new Prospects(set, state, state.turn);
      return state.players.map((player, seat) => prospects.score(seat) + CARD_IN_HAND * player.hand.length);
    },
    horizon: 12,
    margin: 5,
    playOuts: 50,
  };
}
