import type { Card, Face } from '../../engine/game';
import { range } from '../../engine/lists';
import type { ActionCard, BaseCard, Faction, FactionCard, MinionCard } from './card-types';
import { type Traits, traitsOf } from './traits';

export const FACTION_SIZE = 20;

/** The cards of one version. The rules, the bots and the texts know a card only through this. */
export interface CardSet {
  version: number;
  factions: readonly Faction[];
  bases: readonly BaseCard[];
  /** By face: each faction in turn, then the bases. */
  cards: readonly (FactionCard | BaseCard)[];
  traits: readonly Traits[];
  baseCards: readonly Card[];
}

export function cardSet(version: number, factions: readonly Faction[], bases: readonly BaseCard[]): CardSet {
  const cards = [...factions.flatMap((faction) => faction.cards), ...bases];
  const traits = cards.map((card) => traitsOf(card, cards.indexOf(card)));
  return { version, factions, bases, cards, traits, baseCards: range(bases.length, factions.length * FACTION_SIZE) };
}

/** What a later version changes on one card. The fields that it names replace the old ones. */
export type Revision = Partial<Omit<MinionCard, 'kind' | 'id'>> | Partial<Omit<ActionCard, 'kind' | 'id'>>;

/** The next version of a set: the same cards in the same order, with some revised by id. */
export function revised(set: CardSet, revisions: Readonly<Record<string, Revision>>): CardSet {
  const changed = new Map<FactionCard, FactionCard>();
  for (const [id, revision] of Object.entries(revisions)) {
    const card = set.factions.flatMap(({ cards }) => cards).find((printed) => printed.id === id);
    if (!card) throw new Error(`There is no card "${id}" to revise`);
    changed.set(card, { ...card, ...revision });
  }
  const factions = set.factions.map((faction) => ({
    ...faction,
    cards: faction.cards.map((card) => changed.get(card) ?? card),
  }));
  return cardSet(set.version + 1, factions, set.bases);
}

export function cardsOfFaction(faction: number): Card[] {
  return range(FACTION_SIZE, faction * FACTION_SIZE);
}

export function factionOf(face: Face): number {
  return Math.floor(face / FACTION_SIZE);
}

export function factionCard(set: CardSet, face: Face): FactionCard {
  return set.cards[face] as FactionCard;
}

export function baseCard(set: CardSet, face: Face): BaseCard {
  return set.cards[face] as BaseCard;
}
