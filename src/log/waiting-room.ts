import { LIMITS } from '../limits';
import type { LogDocument } from './document';
import type { Entry } from './entry';

/** Signed entries that came before those that they follow, or before the gate could know that they are welcome. */
export class WaitingRoom {
  private readonly entries = new Map<string, Entry>();
  private size = 0;

  /** When it is full the oldest go, which costs nothing but fetching them again. */
  keep(entry: Entry): void {
    if (this.entries.has(entry.hash)) return;
    this.entries.set(entry.hash, entry);
    this.size += entry.bytes.length;
    for (const oldest of this.entries.values()) {
      if (this.size <= LIMITS.gameLog && this.entries.size <= LIMITS.waitingEntries) break;
      this.remove(oldest);
    }
  }

  hasReady(document: LogDocument): boolean {
    return this.ready(document).length > 0;
  }

  /** Offers the gate every entry whose turn has come, and gives those that it took. */
  admitTo(document: LogDocument): Entry[] {
    const added: Entry[] = [];
    for (let ready = this.ready(document); ready.length > 0; ready = this.ready(document)) {
      for (const entry of ready) {
        this.remove(entry);
        const admission = document.admit(entry.bytes);
        if (admission.kind === 'added') added.push(admission.entry);
      }
    }
    return added;
  }

  private ready(document: LogDocument): Entry[] {
    return [...this.entries.values()].filter((entry) => {
      const { length } = document.chain(entry.author);
      return entry.seq < length || (entry.seq === length && document.policy.admits(entry, document));
    });
  }

  private remove(entry: Entry): void {
    this.entries.delete(entry.hash);
    this.size -= entry.bytes.length;
  }
}
