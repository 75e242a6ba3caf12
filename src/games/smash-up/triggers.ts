import type { Card, Seat } from '../../engine/game';
import { Board, matches, type Placed } from './board';
import type { Effect, Trigger } from './card-types';
import type { CardSet } from './cards';
import type { Base, InPlay, Job, Source, State } from './state';
import { evenWhich, OCCASIONS } from './traits';

export type Occasion =
  | { on: 'turn-start' | 'turn-end' }
  | { on: 'capture'; base: Base; winners: Seat[] }
  | ({ on: 'played' | 'moved' | 'destroyed' } & Placed);

/** A card on the table, with the standpoint from which its text is read. */
interface Listener {
  inPlay: InPlay;
  owner: Seat | null;
  base: Base;
  host: Card | null;
}

export function jobOf(
  source: Source,
  you: Seat,
  effects: readonly Effect[],
  urgent: boolean,
  unannounced: boolean,
): Job {
  const { card, face, here, host, subject } = source;
  return { card, face, you, here, host, subject, effects: effects.slice(), urgent, unannounced, moving: [] };
}

function listeners({ traits }: CardSet, state: State, bit: number): Listener[] {
  const found: Listener[] = [];
  for (const base of state.bases) {
    if (traits[base.face].occasions & bit) found.push({ inPlay: base, owner: null, base, host: null });
    for (const inPlay of base.actions)
      if (traits[inPlay.face].occasions & bit) found.push({ inPlay, owner: inPlay.owner, base, host: null });
    for (const minion of base.minions) {
      if (traits[minion.face].occasions & bit)
        found.push({ inPlay: minion, owner: minion.controller, base, host: null });
      for (const inPlay of minion.actions)
        if (traits[inPlay.face].occasions & bit) found.push({ inPlay, owner: inPlay.owner, base, host: minion.card });
    }
  }
  return found;
}

/** Queues what an occasion triggers, oldest card first. A capture's triggers go before all else. */
export function trigger(set: CardSet, state: State, occasion: Occasion): void {
  const cards = listeners(set, state, OCCASIONS[occasion.on]);
  if (cards.length === 0) return;
  const found: { age: number; job: Job }[] = [];
  const urgent = occasion.on === 'capture';
  const subject = 'minion' in occasion ? occasion.minion.card : null;
  for (const { inPlay, owner, base, host } of cards) {
    const { card, face, age } = inPlay;
    for (const rule of set.cards[face].triggers ?? []) {
      if (rule.on !== occasion.on || state.triggered.includes(card)) continue;
      for (const you of owner === null ? baseUsers(state, occasion) : [owner]) {
        const source = { card, face, you, here: base.card, host, subject };
        if (!applies(set, state, rule, source, occasion)) continue;
        state.triggered.push(card);
        found.push({ age, job: jobOf(source, you, rule.effects, urgent, true) });
      }
    }
  }
  if (found.length > 1) found.sort((a, b) => a.age - b.age);
  if (urgent) state.jobs.unshift(...found.map(({ job }) => job));
  else for (const { job } of found) state.jobs.push(job);
}

function baseUsers(state: State, occasion: Occasion): Seat[] {
  if (occasion.on === 'capture') return occasion.winners;
  return ['minion' in occasion ? occasion.minion.controller : state.turn];
}

function applies(set: CardSet, state: State, { which }: Trigger, source: Source, occasion: Occasion): boolean {
  if (occasion.on === 'capture') return source.here === occasion.base.card;
  if (!('minion' in occasion)) return source.you === state.turn;
  if (!which) return true;
  const { minion, base } = occasion;
  const counted = which.maxPower === undefined ? undefined : new Board(set, state).find(minion.card);
  return matches(evenWhich(which), source, counted ?? { minion, base, index: 0, place: 0, power: 0, shielded: false });
}
