import { meepleCircusOf } from '../../../src/games/meeple-circus/game';
import { knowledgeOf } from '../../../src/games/meeple-circus/knowledge';
import { narratorOf } from '../../../src/games/meeple-circus/narrator';
import { VERSION_1 } from '../../../src/games/meeple-circus/version-1';

/** The game with the cards of version 1, on which the rules are tested. */
export const meepleCircus = meepleCircusOf(VERSION_1);
export const knowledge = knowledgeOf(VERSION_1);
export const narrator = narratorOf(VERSION_1);
export const CARDS = VERSION_1.cards;
export const priceOf = (card) => CARDS[card].price;
