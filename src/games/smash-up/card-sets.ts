import type { CardSet } from './cards';
import { VERSION_1 } from './version-1';
import { VERSION_2 } from './version-2';

/** Oldest first. Stored games name these, so a released one never changes and never goes. */
export const CARD_SETS: readonly CardSet[] = [VERSION_1, VERSION_2];
