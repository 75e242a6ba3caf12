import { LIMITS } from '../limits';
import type { LogDocument } from './document';
import type { Entry } from './entry';

/** Signed entries that came before those that they follow. */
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
    return [...this.entries.values()].filter((entry) => entry.seq <= document.chain(entry.author).length);
  }

  private remove(entry: Entry): void {
    this.entries.delete(entry.hash);
    this.size -= entry.bytes.length;
  }
}
