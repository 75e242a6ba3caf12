import { type Card, type Face, HIDDEN } from '../../engine/game';
import type { Voice } from '../narrator';
import type { CardSet } from './cards';
import { numbersOf } from './numbers';
import type { Key } from './texts.en';
import type { ActionView, MinionView, View } from './view';

export function cardName(set: CardSet, face: Face, { t }: Voice<Key>): string {
  return t(face === HIDDEN ? 'card.hidden' : (`card.${set.cards[face].id}` as Key));
}

/** What a card says it does. A plain card says nothing. */
export function cardText(set: CardSet, face: Face, { t }: Voice<Key>): string | null {
  const printed = set.cards[face];
  const plain = !printed.auras && !printed.triggers && !('onPlay' in printed);
  if (plain) return null;
  const { draw, every, ...numbers } = numbersOf(printed);
  const cards = (count?: number): string => (count ? t(`cards.${count}` as Key) : '');
  return t(`card.${printed.wording ?? printed.id}.text` as Key, { ...numbers, draw: cards(draw), every: cards(every) });
}

export function factionName(set: CardSet, faction: number, { t }: Voice<Key>): string {
  return t(`faction.${set.factions[faction].id}` as Key);
}

export function factionStyle(set: CardSet, faction: number, { t }: Voice<Key>): string {
  return t(`faction.${set.factions[faction].id}.style` as Key);
}

/** A rise or a fall, as each language words it. */
export function signed(amount: number, voice: Voice<Key>): string {
  return voice.t(amount < 0 ? 'change.down' : 'change.up', { size: Math.abs(amount) });
}

export function baseChanges({ capacity, points }: { capacity?: number; points?: number }, voice: Voice<Key>): string {
  const changes: string[] = [];
  if (capacity) changes.push(voice.t('change.capacity', { amount: signed(capacity, voice) }));
  if (points) changes.push(voice.t('change.points', { amount: signed(points, voice), count: Math.abs(points) }));
  return voice.list(changes);
}

export function actionNames(set: CardSet, actions: readonly ActionView[], voice: Voice<Key>): string {
  return voice.list(
    actions.map(({ owner, face }) =>
      voice.t('action.owned', { name: voice.name(owner), card: cardName(set, face, voice) }),
    ),
  );
}

export function minionPhrase(
  set: CardSet,
  { face, controller, power, shielded, actions }: MinionView,
  voice: Voice<Key>,
): string {
  const { t } = voice;
  let minion = t('minion.owned', { name: voice.name(controller), card: cardName(set, face, voice), power });
  if (actions.length > 0) minion = t('minion.with', { minion, actions: actionNames(set, actions, voice) });
  return shielded ? t('minion.shielded', { minion }) : minion;
}

/** Enough about a minion on the table to tell it from any other that differs. */
export function locatedMinion(set: CardSet, card: Card, view: View, voice: Voice<Key>): string {
  for (const base of view.bases) {
    const minion = base.minions.find((other) => other.card === card);
    if (minion)
      return voice.t('minion.at', { minion: minionPhrase(set, minion, voice), base: cardName(set, base.face, voice) });
  }
  return cardName(set, HIDDEN, voice);
}
