import { playable } from '../../engine/playable';
import { CARD_SETS } from './card-sets';
import { smashUpOf } from './game';
import { knowledgeOf } from './knowledge';

export const versions = CARD_SETS.map((set) => playable(smashUpOf(set), knowledgeOf(set)));
