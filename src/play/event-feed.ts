import type { Tagged } from '../engine/game';
import type { GameSnapshot } from './snapshot';

/** Cuts a snapshot's history down to what the page has yet to get. */
export class EventFeed {
  private sent: readonly Tagged[] = [];

  /** An event is known by its identity, so a history that was rewritten is sent again from where it differs. */
  trim(snapshot: GameSnapshot): GameSnapshot {
    const { events } = snapshot;
    let from = Math.min(events.length, this.sent.length);
    while (from > 0 && events[from - 1] !== this.sent[from - 1]) from--;
    this.sent = events;
    return { ...snapshot, eventsFrom: from, events: events.slice(from) };
  }
}
