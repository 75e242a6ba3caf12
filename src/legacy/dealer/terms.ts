import type { Level } from '../../bots/levels';
import type { Options } from '../../engine/game';
import type { Playable } from '../../engine/playable';
import type { Author } from '../limits';

/** What the dealer needs of a proposal. */
export interface Agreement {
  settings: { options: Options; standIns: boolean; clock: number };
  /** `key` is the person's own key, which format 1 doesn't have, and `author` that of the device they start on. */
  people: { key?: Author; author: Author; name: string }[];
  /** In playing order. `person` sits there, or runs the bot that does. */
  seats: { person: number; bot: Level | null }[];
}

/** A proposal that can be played, with the id that all its people sign. */
export interface Terms<Proposal extends Agreement = Agreement> extends Playable {
  format: 1 | 2;
  table: string;
  id: string;
  proposal: Proposal;
}
