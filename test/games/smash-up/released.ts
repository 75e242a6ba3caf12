import { smashUpOf } from '../../../src/games/smash-up/game';
import { knowledgeOf } from '../../../src/games/smash-up/knowledge';
import { narratorOf } from '../../../src/games/smash-up/narrator';
import { VERSION_1 } from '../../../src/games/smash-up/version-1';

/** The game with the cards of version 1, on which the rules are tested. */
export const smashUp = smashUpOf(VERSION_1);
export const knowledge = knowledgeOf(VERSION_1);
export const narrator = narratorOf(VERSION_1);
export const { cards: CARDS, baseCards: BASE_CARDS, factions: FACTIONS, bases: BASES } = VERSION_1;
