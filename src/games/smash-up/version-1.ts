import { BASES } from './bases';
import { cardSet } from './cards';
import { FACTIONS } from './factions';

export const VERSION_1 = cardSet(1, FACTIONS, BASES);
