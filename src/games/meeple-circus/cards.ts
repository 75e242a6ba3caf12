import type { Face } from '../../engine/game';
import type { CircusCard, HelperCard, ShowCard, ShowSymbol, SpecialCard } from './card-types';

/** The cards of one version. The rules, the bots and the texts know a card only through this. */
export interface CardSet {
  version: number;
  /** By face. A card is shuffled only with its own kind of back, so `cards[card]` gives a hidden one's kind and price. */
  cards: readonly CircusCard[];
  /** What the most of a symbol pays: coins for stars, and points for the others. */
  prizes: Readonly<Record<ShowSymbol, number>>;
}

export function showCard(set: CardSet, face: Face): ShowCard {
  return set.cards[face] as ShowCard;
}

export function helperCard(set: CardSet, face: Face): HelperCard {
  return set.cards[face] as HelperCard;
}

export function specialCard(set: CardSet, face: Face): SpecialCard {
  return set.cards[face] as SpecialCard;
}

/** What is printed on a show card's back. */
export function priceOf(set: CardSet, card: number): number {
  return showCard(set, card).price;
}
