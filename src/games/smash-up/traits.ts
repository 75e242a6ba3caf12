import type { Aura, BaseCard, Effect, FactionCard, Trigger, Which } from './card-types';

/**
 * A card as the engine's inner loops read it. Printed cards leave out what they don't need, and reading objects of many
 * shapes is several times slower than reading one. States hold printed effects only, so that they stay as released.
 */
export interface Traits {
  /** The first face of the same card. */
  design: number;
  isMinion: boolean;
  power: number;
  /** What it adds to its base: all of a base's own, or a card's auras. */
  capacity: number;
  points: number;
  target: 'base' | Which | undefined;
  lasts: 'with its target' | 'until your next turn' | undefined;
  /** Those of its auras that reach minions. */
  reaching: Extract<Aura, { which: Which }>[];
  onPlay: Effect[];
  /** Whether what it does when played depends on where. */
  isLocal: boolean;
  /** A bit of `OCCASIONS` for each that triggers it. */
  occasions: number;
}

export const OCCASIONS: Readonly<Record<Trigger['on'], number>> = {
  'turn-start': 1,
  'turn-end': 2,
  capture: 4,
  played: 8,
  moved: 16,
  destroyed: 32,
};

export function evenWhich({ whose, at, is, maxPower }: Which): Which {
  return { whose, at, is, maxPower };
}

/** The same fields for every member of a union, with `undefined` for those that it lacks. */
function evened<T extends object>(value: T, fields: string): T {
  return Object.fromEntries(fields.split(' ').map((name) => [name, value[name as keyof T]])) as T;
}

function evenEffect(printed: Effect): Effect {
  const effect = evened(printed, 'kind count type pick which deed optional andThen at capacity points');
  if (effect.kind !== 'minion') return effect;
  effect.which = evenWhich(effect.which);
  effect.deed = evened(effect.deed, 'kind to amount lasts');
  effect.andThen = effect.andThen?.map(evenEffect);
  return effect;
}

function evenAura(printed: Aura): Aura {
  const aura = evened(printed, 'kind which amount per cards most');
  if ('which' in aura && aura.which) aura.which = evenWhich(aura.which);
  if (aura.kind === 'power' && aura.per) aura.per = evenWhich(aura.per);
  return aura;
}

function isLocal(effect: Effect): boolean {
  if (effect.kind === 'base') return effect.at === 'here';
  if (effect.kind !== 'minion') return false;
  const { which, deed, andThen = [] } = effect;
  return (
    Boolean(which.at) || which.is === 'host' || (deed.kind === 'move' && deed.to === 'here') || andThen.some(isLocal)
  );
}

export function traitsOf(card: FactionCard | BaseCard, design: number): Traits {
  const auras = (card.auras ?? []).map(evenAura);
  const adds = (kind: 'capacity' | 'points'): number =>
    auras.reduce(
      (total, aura) => total + (aura.kind === kind ? aura.amount : 0),
      card.kind === 'base' ? card[kind] : 0,
    );
  const { target, lasts } = card.kind === 'action' ? card : { target: undefined, lasts: undefined };
  const onPlay = card.kind === 'base' ? [] : (card.onPlay ?? []);
  return {
    design,
    isMinion: card.kind === 'minion',
    power: card.kind === 'minion' ? card.power : 0,
    capacity: adds('capacity'),
    points: adds('points'),
    target: typeof target === 'object' ? evenWhich(target) : target,
    lasts,
    reaching: auras.filter((aura) => aura.kind === 'power' || aura.kind === 'hand-power' || aura.kind === 'shield'),
    onPlay: onPlay.map(evenEffect),
    isLocal: onPlay.some(isLocal),
    occasions: (card.triggers ?? []).reduce((bits, { on }) => bits | OCCASIONS[on], 0),
  };
}
