import type { ActionCard, Aura, BaseCard, Deed, Effect, MinionCard, Trigger, Which } from './card-types';

type Text<Printed> = Omit<Printed, 'kind' | 'id' | 'icon' | 'power' | 'capacity' | 'points'>;

export function minion(copies: number, id: string, icon: string, power: number, text: Text<MinionCard> = {}) {
  return Array<MinionCard>(copies).fill({ kind: 'minion', id, icon, power, ...text });
}

export function action(copies: number, id: string, icon: string, text: Text<ActionCard>) {
  return Array<ActionCard>(copies).fill({ kind: 'action', id, icon, ...text });
}

export function base(id: string, icon: string, capacity: number, points: number, text: Text<BaseCard> = {}): BaseCard {
  return { kind: 'base', id, icon, capacity, points, ...text };
}

export const SELF: Which = { is: 'self' };
export const HOST: Which = { is: 'host' };
export const SUBJECT: Which = { is: 'subject' };
export const HERE: Which = { at: 'here' };
export const YOURS: Which = { whose: 'yours' };
export const RIVALS: Which = { whose: 'theirs' };
export const YOURS_HERE: Which = { whose: 'yours', at: 'here' };
export const YOUR_OTHERS_HERE: Which = { whose: 'yours', at: 'here', is: 'other' };
export const YOURS_ELSEWHERE: Which = { whose: 'yours', at: 'elsewhere' };
export const RIVALS_HERE: Which = { whose: 'theirs', at: 'here' };

export function upTo(maxPower: number, which: Which): Which {
  return { ...which, maxPower };
}

export const DESTROY: Deed = { kind: 'destroy' };
export const MOVE_AWAY: Deed = { kind: 'move', to: 'another base' };
export const MOVE_HERE: Deed = { kind: 'move', to: 'here' };
export const TO_HAND: Deed = { kind: 'to-hand' };
export const CONTROL: Deed = { kind: 'control' };

export function boost(amount: number, lasts: 'turn' | 'while in play' = 'while in play'): Deed {
  return { kind: 'power', amount, lasts };
}

export function one(which: Which, deed: Deed, ...andThen: Effect[]): Effect {
  return { kind: 'minion', pick: 'one', which, deed, andThen };
}

export function may(which: Which, deed: Deed, ...andThen: Effect[]): Effect {
  return { kind: 'minion', pick: 'one', which, deed, andThen, optional: true };
}

export function each(which: Which, deed: Deed): Effect {
  return { kind: 'minion', pick: 'all', which, deed };
}

export function draw(count: number): Effect {
  return { kind: 'draw', count };
}

export const EXTRA_MINION: Effect = { kind: 'extra-play', type: 'minion' };
export const EXTRA_ACTION: Effect = { kind: 'extra-play', type: 'action' };
export const RECOVER_MINION: Effect = { kind: 'recover', type: 'minion' };
export const RECOVER_ACTION: Effect = { kind: 'recover', type: 'action' };

export function changeBase(change: { capacity?: number; points?: number; optional?: true; at?: 'any' }): Effect {
  return { kind: 'base', at: 'here', ...change };
}

export function power(which: Which, amount: number): Aura {
  return { kind: 'power', which, amount };
}

export function shield(which: Which): Aura {
  return { kind: 'shield', which };
}

export function at(on: 'turn-start' | 'turn-end' | 'capture', ...effects: Effect[]): Trigger[] {
  return [{ on, effects }];
}

export function after(on: 'played' | 'moved' | 'destroyed', which: Which, ...effects: Effect[]): Trigger[] {
  return [{ on, which, effects }];
}

export const ON_BASE = { target: 'base', lasts: 'with its target' } as const;
export const ON_YOUR_MINION = { target: YOURS, lasts: 'with its target' } as const;
export const ON_RIVAL_MINION = { target: RIVALS, lasts: 'with its target' } as const;
