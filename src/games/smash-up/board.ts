import type { Card, Seat } from '../../engine/game';
import { sum } from '../../engine/lists';
import type { Aura, Which } from './card-types';
import type { CardSet } from './cards';
import type { Base, InPlay, Minion, Source, State } from './state';

export interface Placed {
  minion: Minion;
  base: Base;
}

/** A minion with every aura counted. */
export interface Counted extends Placed {
  /** Its place among the board's minions, and its base's among the bases. */
  index: number;
  place: number;
  power: number;
  shielded: boolean;
}

export function findMinion(state: State, card: Card): Placed | undefined {
  for (const base of state.bases) for (const minion of base.minions) if (minion.card === card) return { minion, base };
  return undefined;
}

export function handPower({ cards, most }: Extract<Aura, { kind: 'hand-power' }>, hand: number): number {
  return Math.min(most, Math.floor(hand / cards));
}

export function capacityOf({ traits }: CardSet, base: Base): number {
  let capacity = traits[base.face].capacity + base.capacityChange;
  for (const { face } of base.actions) capacity += traits[face].capacity;
  for (const minion of base.minions) {
    capacity += traits[minion.face].capacity;
    for (const { face } of minion.actions) capacity += traits[face].capacity;
  }
  return Math.max(1, capacity);
}

export function pointsOf({ traits }: CardSet, base: Base): number {
  let points = traits[base.face].points + base.pointsChange;
  for (const { face } of base.actions) points += traits[face].points;
  for (const minion of base.minions) {
    points += traits[minion.face].points;
    for (const { face } of minion.actions) points += traits[face].points;
  }
  return Math.max(0, points);
}

export function isFull(set: CardSet, base: Base): boolean {
  return base.minions.length >= capacityOf(set, base);
}

export function matches(which: Which, source: Source, { minion, base, power }: Counted): boolean {
  const { whose, at, is, maxPower } = which;
  if (whose !== undefined && (minion.controller === source.you) !== (whose === 'yours')) return false;
  if (at !== undefined && (base.card === source.here) !== (at === 'here')) return false;
  if (maxPower !== undefined && power > maxPower) return false;
  if (is === undefined) return true;
  if (is === 'other') return minion.card !== source.card;
  return minion.card === (is === 'self' ? source.card : is === 'host' ? source.host : source.subject);
}

/** Whether a minion matches, and the source is allowed to touch it. */
export function isTarget(which: Which, source: Source, counted: Counted): boolean {
  return (!counted.shielded || counted.minion.controller === source.you) && matches(which, source, counted);
}

/** The table with every aura counted. It describes one moment: make a new one after any change. */
export class Board {
  readonly minions: Counted[] = [];
  private readonly sources: Source[] = [];

  constructor(
    private readonly set: CardSet,
    private readonly state: State,
  ) {
    const { minions } = this;
    for (let place = 0; place < state.bases.length; place++) {
      const base = state.bases[place];
      this.note(base, null, base, null);
      for (const action of base.actions) this.note(action, action.owner, base, null);
      for (const minion of base.minions) {
        const power = set.traits[minion.face].power + minion.boost + minion.turnBoost;
        minions.push({ minion, base, index: minions.length, place, power, shielded: false });
        this.note(minion, minion.controller, base, null);
        for (const action of minion.actions) this.note(action, action.owner, base, minion.card);
      }
    }
    for (const source of this.sources) this.shield(source);
    for (const source of this.sources) this.empower(source);
    for (const counted of minions) if (counted.power < 0) counted.power = 0;
  }

  find(card: Card | undefined): Counted | undefined {
    for (const counted of this.minions) if (counted.minion.card === card) return counted;
    return undefined;
  }

  count(which: Which, source: Source): number {
    let count = 0;
    for (const counted of this.minions) if (matches(which, source, counted)) count++;
    return count;
  }

  targets(which: Which, source: Source): Counted[] {
    return this.minions.filter((counted) => isTarget(which, source, counted));
  }

  /** Each minion's power at a base, by controller. */
  powers(at: Base): number[][] {
    const powers = this.state.players.map((): number[] => []);
    for (const { minion, base, power } of this.minions) if (base === at) powers[minion.controller].push(power);
    return powers;
  }

  private note({ card, face }: InPlay, you: Seat | null, base: Base, host: Card | null): void {
    if (this.set.traits[face].reaching.length > 0)
      this.sources.push({ card, face, you, here: base.card, host, subject: null });
  }

  private shield(source: Source): void {
    for (const { kind, which } of this.set.traits[source.face].reaching) {
      if (kind !== 'shield') continue;
      for (const counted of this.minions) counted.shielded ||= matches(which, source, counted);
    }
  }

  private empower(source: Source): void {
    const { you } = source;
    for (const aura of this.set.traits[source.face].reaching) {
      let amount = 0;
      if (aura.kind === 'power') amount = aura.amount * (aura.per ? this.count(aura.per, source) : 1);
      else if (aura.kind === 'hand-power' && you !== null)
        amount = handPower(aura, this.state.players[you].hand.length);
      if (amount === 0) continue;
      const reaches = you === null ? matches : isTarget;
      for (const counted of this.minions) if (reaches(aura.which, source, counted)) counted.power += amount;
    }
  }
}

/** Each seat's place at a base, from 0. Tied players share the higher place; a player with no minion has none. */
export function places(powers: readonly number[][]): (number | null)[] {
  const totals = powers.map((own) => (own.length > 0 ? sum(own) : -1));
  return totals.map((total) => (total < 0 ? null : totals.filter((other) => other > total).length));
}

/** First takes the points, second half and third a quarter, rounded down. */
export function awards(points: number, powers: readonly number[][]): number[] {
  return places(powers).map((place) => (place === null || place > 2 ? 0 : points >> place));
}
