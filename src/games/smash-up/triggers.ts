import type { Seat } from '../../engine/game';
import { Board, eachInPlay, type Placed } from './board';
import type { Trigger } from './card-types';
import type { CardSet } from './cards';
import type { Base, Job, Source, State } from './state';

export type Occasion =
  | { on: 'turn-start' | 'turn-end' }
  | { on: 'capture'; base: Base; winners: Seat[] }
  | ({ on: 'played' | 'moved' | 'destroyed' } & Placed);

/** Queues what an occasion triggers, oldest card first. A capture's triggers go before all else. */
export function trigger(set: CardSet, state: State, occasion: Occasion): void {
  const found: { age: number; job: Job }[] = [];
  const urgent = occasion.on === 'capture';
  const subject = 'minion' in occasion ? occasion.minion.card : null;
  eachInPlay(state, ({ card, face, age }, owner, base, host) => {
    for (const rule of set.cards[face].triggers ?? []) {
      if (rule.on !== occasion.on || state.triggered.includes(card)) continue;
      for (const you of owner === null ? baseUsers(state, occasion) : [owner]) {
        const source = { card, face, you, here: base.card, host, subject };
        if (!applies(set, state, rule, source, occasion)) continue;
        state.triggered.push(card);
        found.push({ age, job: { ...source, effects: [...rule.effects], urgent, unannounced: true, moving: [] } });
      }
    }
  });
  const jobs = found.sort((a, b) => a.age - b.age).map(({ job }) => job);
  if (urgent) state.jobs.unshift(...jobs);
  else state.jobs.push(...jobs);
}

function baseUsers(state: State, occasion: Occasion): Seat[] {
  if (occasion.on === 'capture') return occasion.winners;
  return ['minion' in occasion ? occasion.minion.controller : state.turn];
}

function applies(set: CardSet, state: State, rule: Trigger, source: Source, occasion: Occasion): boolean {
  if (occasion.on === 'capture') return source.here === occasion.base.card;
  if (!('minion' in occasion)) return source.you === state.turn;
  return new Board(set, state).matches(rule.which ?? {}, source, occasion.minion, occasion.base);
}
