import type { Work } from '../bots/jobs';
import type { Thinker } from '../bots/thinker';
import type { FromWorker, ToWorker } from './messages';

export interface Page {
  post(message: FromWorker): void;
  think: Thinker;
  work: Work;
  wakeBots(): void;
}

/** What a Worker does with the page's messages once it has opened a table, a local game or a replay. */
export type Session = (message: ToWorker) => void | Promise<void>;
