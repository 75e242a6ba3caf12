import { type Card, type Face, HIDDEN } from '../../engine/game';
import type { Voice } from '../narrator';
import { CARDS } from './cards';
import { FACTIONS } from './factions';
import type { Key } from './texts.en';
import type { ActionView, MinionView, View } from './view';

export function cardName(face: Face, { t }: Voice<Key>): string {
  return t(face === HIDDEN ? 'card.hidden' : (`card.${CARDS[face].id}` as Key));
}

/** What a card says it does. A plain card says nothing. */
export function cardText(face: Face, { t }: Voice<Key>): string | null {
  const printed = CARDS[face];
  const plain = !printed.auras && !printed.triggers && !('onPlay' in printed);
  return plain ? null : t(`card.${printed.id}.text` as Key);
}

export function factionName(faction: number, { t }: Voice<Key>): string {
  return t(`faction.${FACTIONS[faction].id}` as Key);
}

export function factionStyle(faction: number, { t }: Voice<Key>): string {
  return t(`faction.${FACTIONS[faction].id}.style` as Key);
}

export function signed(amount: number, voice: Voice<Key>): string {
  return `${amount > 0 ? '+' : ''}${voice.number(amount)}`;
}

export function baseChanges({ capacity, points }: { capacity?: number; points?: number }, voice: Voice<Key>): string {
  const changes: string[] = [];
  if (capacity) changes.push(voice.t('change.capacity', { amount: signed(capacity, voice) }));
  if (points) changes.push(voice.t('change.points', { amount: signed(points, voice), count: Math.abs(points) }));
  return voice.list(changes);
}

export function actionNames(actions: readonly ActionView[], voice: Voice<Key>): string {
  return voice.list(
    actions.map(({ owner, face }) => voice.t('action.owned', { name: voice.name(owner), card: cardName(face, voice) })),
  );
}

export function minionPhrase({ face, controller, power, shielded, actions }: MinionView, voice: Voice<Key>): string {
  const { t } = voice;
  let minion = t('minion.owned', { name: voice.name(controller), card: cardName(face, voice), power });
  if (actions.length > 0) minion = t('minion.with', { minion, actions: actionNames(actions, voice) });
  return shielded ? t('minion.shielded', { minion }) : minion;
}

/** Enough about a minion on the table to tell it from any other that differs. */
export function locatedMinion(card: Card, view: View, voice: Voice<Key>): string {
  for (const base of view.bases) {
    const minion = base.minions.find((other) => other.card === card);
    if (minion) return voice.t('minion.at', { minion: minionPhrase(minion, voice), base: cardName(base.face, voice) });
  }
  return cardName(HIDDEN, voice);
}
