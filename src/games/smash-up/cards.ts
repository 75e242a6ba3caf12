import type { Card, Face } from '../../engine/game';
import { range } from '../../engine/lists';
import type { BaseCard, Faction, FactionCard } from './card-types';

export const FACTION_SIZE = 20;

/** The cards of one version. The rules, the bots and the texts know a card only through this. */
export interface CardSet {
  version: number;
  factions: readonly Faction[];
  bases: readonly BaseCard[];
  /** By face: each faction in turn, then the bases. */
  cards: readonly (FactionCard | BaseCard)[];
  baseCards: readonly Card[];
}

export function cardSet(version: number, factions: readonly Faction[], bases: readonly BaseCard[]): CardSet {
  const cards = [...factions.flatMap((faction) => faction.cards), ...bases];
  return { version, factions, bases, cards, baseCards: range(bases.length, factions.length * FACTION_SIZE) };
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
