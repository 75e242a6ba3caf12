import type { Aura, BaseCard, Effect, FactionCard, Which } from './card-types';

/**
 * The numbers that a card's text may name: how many cards it draws, the `limit` on a minion's power, a change to
 * `power`, `capacity` or `points`, and a bonus for `every` so many cards, up to `most`. The text gives the sign.
 */
export type Numbers = Partial<Record<'draw' | 'limit' | 'power' | 'capacity' | 'points' | 'every' | 'most', number>>;

function ofWhich(which: Which | 'base' | undefined): Numbers[] {
  return typeof which === 'object' ? [{ limit: which.maxPower }] : [];
}

function ofEffect(effect: Effect): Numbers[] {
  switch (effect.kind) {
    case 'draw':
      return [{ draw: effect.count }];
    case 'base':
      return [{ capacity: effect.capacity, points: effect.points }];
    case 'minion': {
      const { which, deed, andThen = [] } = effect;
      return [...ofWhich(which), deed.kind === 'power' ? { power: deed.amount } : {}, ...andThen.flatMap(ofEffect)];
    }
    case 'extra-play':
    case 'recover':
      return [];
  }
}

function ofAura(aura: Aura): Numbers {
  if (aura.kind === 'shield') return {};
  return aura.kind === 'hand-power' ? { every: aura.cards, most: aura.most } : { [aura.kind]: aura.amount };
}

export function numbersOf(card: FactionCard | BaseCard): Numbers {
  const { auras = [], triggers = [] } = card;
  const parts = [
    ...(card.kind === 'action' ? ofWhich(card.target) : []),
    ...(card.kind === 'base' ? [] : (card.onPlay ?? []).flatMap(ofEffect)),
    ...auras.map(ofAura),
    ...triggers.flatMap(({ which, effects }) => [...ofWhich(which), ...effects.flatMap(ofEffect)]),
  ];
  const numbers: Record<string, number> = {};
  for (const [name, value] of parts.flatMap((part) => Object.entries(part))) {
    if (value === undefined) continue;
    numbers[name] ??= Math.abs(value);
    if (numbers[name] !== Math.abs(value)) throw new Error(`${card.id} has two numbers for {${name}}`);
  }
  return numbers;
}
