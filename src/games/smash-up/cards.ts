import type { Card, Face } from '../../engine/game';
import { range } from '../../engine/lists';
import { BASES } from './bases';
import type { BaseCard, FactionCard } from './card-types';
import { FACTIONS } from './factions';

export const FACTION_SIZE = 20;

/** By face: each faction in turn, then the bases. */
export const CARDS: readonly (FactionCard | BaseCard)[] = [...FACTIONS.flatMap((faction) => faction.cards), ...BASES];

export const BASE_CARDS: readonly Card[] = range(BASES.length, FACTIONS.length * FACTION_SIZE);

export function cardsOfFaction(faction: number): Card[] {
  return range(FACTION_SIZE, faction * FACTION_SIZE);
}

export function factionOf(face: Face): number {
  return Math.floor(face / FACTION_SIZE);
}

export function factionCard(face: Face): FactionCard {
  return CARDS[face] as FactionCard;
}

export function baseCard(face: Face): BaseCard {
  return CARDS[face] as BaseCard;
}
