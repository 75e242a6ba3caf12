import type { Entry } from '../../log/entry';

/** In the lobby and the chat, an entry's step is a Lamport clock: one more than any that its author had seen. */
export function inCausalOrder(entries: readonly Entry[]): Entry[] {
  return entries.toSorted(
    (a, b) => a.step - b.step || (a.author === b.author ? a.seq - b.seq : a.author < b.author ? -1 : 1),
  );
}

/** How many entries we may have yet to hear of. */
const UNHEARD = 1000;

/** Whether an entry claims a time so late that nobody could ever overrule it. */
export function isFromTheFuture(entry: Entry, entries: readonly Entry[]): boolean {
  return entry.step > entries.length + UNHEARD;
}
