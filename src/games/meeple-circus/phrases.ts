import { type Face, HIDDEN } from '../../engine/game';
import type { Voice } from '../narrator';
import type { CardSet } from './cards';
import type { Key } from './texts.en';

export function cardName(set: CardSet, face: Face, { t }: Voice<Key>): string {
  return t(face === HIDDEN ? 'back.any' : (`card.${set.cards[face].id}` as Key));
}

export function cardNames(set: CardSet, faces: readonly Face[], voice: Voice<Key>): string {
  return voice.list(faces.map((face) => voice.t('quoted', { card: cardName(set, face, voice) })));
}
