import type { Tagged } from '../../engine/game';
import type { Opening } from '../../worker/messages';
import { Store } from '../store';

export interface SecondTry {
  opening: Opening;
  /** The move that was made the first time, and its label. */
  move: Tagged;
  played: string;
}

/** The mistake that is being tried again, over the page that reviews it. */
export const secondTry = new Store<SecondTry | null>(null);
