import { playable } from '../../engine/playable';
import { CARD_SETS } from './card-sets';
import { meepleCircusOf } from './game';
import { knowledgeOf } from './knowledge';

export const versions = CARD_SETS.map((set) => playable(meepleCircusOf(set), knowledgeOf(set)));
