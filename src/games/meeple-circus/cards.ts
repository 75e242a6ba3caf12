import type { Face } from '../../engine/game';
import { HELPERS, SHOWS, SPECIALS } from './card-list';
import type { CircusCard, HelperCard, ShowCard, SpecialCard } from './card-types';

/** By face. A card is shuffled only with its own kind of back, so `CARDS[card]` gives a hidden card's kind and price. */
export const CARDS: readonly CircusCard[] = [...SHOWS, ...HELPERS, ...SPECIALS];

export function showCard(face: Face): ShowCard {
  return CARDS[face] as ShowCard;
}

export function helperCard(face: Face): HelperCard {
  return CARDS[face] as HelperCard;
}

export function specialCard(face: Face): SpecialCard {
  return CARDS[face] as SpecialCard;
}

/** What is printed on a show card's back. */
export function priceOf(card: number): number {
  return showCard(card).price;
}
