import type { Faction } from '../card-types';
import { astronomers } from './astronomers';
import { ayyars } from './ayyars';
import { divs } from './divs';
import { jinn } from './jinn';
import { pahlavans } from './pahlavans';
import { pirates } from './pirates';
import { robots } from './robots';
import { simurgh } from './simurgh';

export const FACTIONS: readonly Faction[] = [pirates, robots, divs, simurgh, pahlavans, ayyars, jinn, astronomers];
