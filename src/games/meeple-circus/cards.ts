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

/** What a later version changes on a card and its copies. The fields that it names replace the old ones. */
export type Revision =
  | Partial<Pick<ShowCard, 'value' | 'symbols'>>
  | Partial<Pick<HelperCard, 'effect' | 'wording'>>
  | Partial<Pick<SpecialCard, 'points' | 'ability' | 'wording'>>;

/** The next version of a set: the same cards in the same order, with some revised by id. */
export function revised(
  set: CardSet,
  prizes: CardSet['prizes'],
  revisions: Readonly<Record<string, Revision>>,
): CardSet {
  const unknown = Object.keys(revisions).find((id) => !set.cards.some((card) => card.id === id));
  if (unknown) throw new Error(`There is no card "${unknown}" to revise`);
  return { version: set.version + 1, cards: set.cards.map((card) => ({ ...card, ...revisions[card.id] })), prizes };
}

const GLYPHS: Readonly<Record<string, ShowSymbol>> = { '★': 'star', '♥': 'heart', '●': 'circle' };

/** Reads symbols as a card list writes them, such as '★♥♥'. */
export function symbolsOf(glyphs: string): ShowSymbol[] {
  return [...glyphs].map((glyph) => GLYPHS[glyph]);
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
