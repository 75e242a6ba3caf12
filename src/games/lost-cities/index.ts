import { playable } from '../../engine/playable';
import { lostCities } from './game';
import { knowledge } from './knowledge';

export const versions = [playable(lostCities, knowledge)];
