import { cardSet } from '../cards';
import { astronomers } from './astronomers';
import { ayyars } from './ayyars';
import { BASES } from './bases';
import { divs } from './divs';
import { jinn } from './jinn';
import { pahlavans } from './pahlavans';
import { pirates } from './pirates';
import { robots } from './robots';
import { simurgh } from './simurgh';

export const VERSION_1 = cardSet(1, [pirates, robots, divs, simurgh, pahlavans, ayyars, jinn, astronomers], BASES);
