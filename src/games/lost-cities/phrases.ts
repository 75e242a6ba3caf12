import { type Face, HIDDEN } from '../../engine/game';
import type { Voice } from '../narrator';
import { COLOURS, type Colour, cardValue, colourOf, isWager } from './cards';
import type { Key } from './texts.en';

export function colourName(colour: Colour, { t }: Voice<Key>): string {
  return t(`colour.${COLOURS[colour]}`);
}

export function cardName(face: Face, voice: Voice<Key>): string {
  if (face === HIDDEN) return voice.t('card.hidden');
  const colour = colourName(colourOf(face), voice);
  return voice.t(isWager(face) ? 'card.wager' : 'card.number', { colour, value: cardValue(face) });
}

/** A list in which what comes twice is said once, with its count. */
export function counted(items: readonly string[], { t, list }: Voice<Key>): string {
  return list(
    [...new Set(items)].map((item) => {
      const count = items.filter((other) => other === item).length;
      return count > 1 ? t('several', { item, count }) : item;
    }),
  );
}
