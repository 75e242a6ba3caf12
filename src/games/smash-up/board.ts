import type { Card, Seat } from '../../engine/game';
import { sum } from '../../engine/lists';
import type { Aura, MinionCard, Which } from './card-types';
import { baseCard, type CardSet } from './cards';
import type { Base, InPlay, Minion, Source, State } from './state';

export interface Placed {
  minion: Minion;
  base: Base;
}

/** Calls `visit` for each card on the table, with the standpoint from which its text is read. */
export function eachInPlay(
  state: State,
  visit: (card: InPlay, you: Seat | null, base: Base, host: Card | null) => void,
): void {
  for (const base of state.bases) {
    visit(base, null, base, null);
    for (const action of base.actions) visit(action, action.owner, base, null);
    for (const minion of base.minions) {
      visit(minion, minion.controller, base, null);
      for (const action of minion.actions) visit(action, action.owner, base, minion.card);
    }
  }
}

export function findMinion(state: State, card: Card): Placed | undefined {
  for (const base of state.bases) {
    const minion = base.minions.find((other) => other.card === card);
    if (minion) return { minion, base };
  }
  return undefined;
}

export function handPower({ cards, most }: Extract<Aura, { kind: 'hand-power' }>, hand: number): number {
  return Math.min(most, Math.floor(hand / cards));
}

/** The table with every aura counted. It describes one moment: make a new one after any change. */
export class Board {
  private readonly auras: { aura: Aura; source: Source }[] = [];

  constructor(
    private readonly set: CardSet,
    private readonly state: State,
  ) {
    eachInPlay(state, ({ card, face }, you, base, host) => {
      const { auras } = set.cards[face];
      if (!auras) return;
      for (const aura of auras)
        this.auras.push({ aura, source: { card, face, you, here: base.card, host, subject: null } });
    });
  }

  matches(which: Which, source: Source, minion: Minion, base: Base): boolean {
    if (which.whose && (minion.controller === source.you) !== (which.whose === 'yours')) return false;
    if (which.at && (base.card === source.here) !== (which.at === 'here')) return false;
    if (which.is === 'other' && minion.card === source.card) return false;
    if (which.is === 'self' && minion.card !== source.card) return false;
    if (which.is === 'host' && minion.card !== source.host) return false;
    if (which.is === 'subject' && minion.card !== source.subject) return false;
    return which.maxPower === undefined || this.power(minion, base) <= which.maxPower;
  }

  minions(which: Which, source: Source): Placed[] {
    const found: Placed[] = [];
    for (const base of this.state.bases) {
      for (const minion of base.minions) if (this.matches(which, source, minion, base)) found.push({ minion, base });
    }
    return found;
  }

  /** The matching minions that the source is allowed to touch. */
  targets(which: Which, source: Source): Placed[] {
    return this.minions(which, source).filter(
      ({ minion, base }) => minion.controller === source.you || !this.shielded(minion, base),
    );
  }

  shielded(minion: Minion, base: Base): boolean {
    return this.auras.some(
      ({ aura, source }) => aura.kind === 'shield' && this.matches(aura.which, source, minion, base),
    );
  }

  power(minion: Minion, base: Base): number {
    let power = (this.set.cards[minion.face] as MinionCard).power + minion.boost + minion.turnBoost;
    for (const { aura, source } of this.auras) {
      if (aura.kind !== 'power' && aura.kind !== 'hand-power') continue;
      if (!this.matches(aura.which, source, minion, base)) continue;
      const { you } = source;
      if (you !== null && you !== minion.controller && this.shielded(minion, base)) continue;
      if (aura.kind === 'power') power += aura.amount * (aura.per ? this.minions(aura.per, source).length : 1);
      else if (you !== null) power += handPower(aura, this.state.players[you].hand.length);
    }
    return Math.max(0, power);
  }

  /** Each minion's power at a base, by controller. */
  powers(base: Base): number[][] {
    const powers = this.state.players.map((): number[] => []);
    for (const minion of base.minions) powers[minion.controller].push(this.power(minion, base));
    return powers;
  }

  capacity(base: Base): number {
    return Math.max(1, baseCard(this.set, base.face).capacity + base.capacityChange + this.change('capacity', base));
  }

  points(base: Base): number {
    return Math.max(0, baseCard(this.set, base.face).points + base.pointsChange + this.change('points', base));
  }

  isFull(base: Base): boolean {
    return base.minions.length >= this.capacity(base);
  }

  private change(kind: 'capacity' | 'points', base: Base): number {
    let amount = 0;
    for (const { aura, source } of this.auras)
      if (aura.kind === kind && source.here === base.card) amount += aura.amount;
    return amount;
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
