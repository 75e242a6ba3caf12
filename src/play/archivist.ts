import type { Author } from '../crypto/signature';
import type { Shelf } from '../games';
import { FORMAT_1_TALK } from '../lobby/format-1';
import type { LogDocument } from '../log/document';
import type { Journal } from '../log/journal';
import type { Vault } from '../log/vault';
import { storedContract } from '../records/contracts';
import { gamePolicy } from './online-game';

/** Hands a stored game to somebody who returns to it after the table has gone on. */
export class Archivist {
  private readonly asked = new Map<Author, string>();
  /** Whom we have fetched a game for since the last tick. Each costs a read of storage, so a peer gets one. */
  private readonly served = new Set<Author>();

  constructor(
    private readonly shelf: Shelf,
    private readonly table: string,
    private readonly vault: Vault,
    private readonly journal: Journal,
  ) {}

  /** Says whether there is now something to `serve`. */
  hear(peer: Author, name: string): boolean {
    if (this.served.has(peer) || !/^(lobby|[0-9a-f]{64})$/.test(name)) return false;
    this.asked.set(peer, name);
    return true;
  }

  tick(): void {
    this.served.clear();
  }

  async serve(): Promise<void> {
    for (const [peer, name] of [...this.asked]) {
      this.asked.delete(peer);
      const document = await this.fetch(name);
      if (!document || document.entries.length === 0) continue;
      this.served.add(peer);
      this.journal.lend(document, peer);
    }
  }

  private async fetch(name: string): Promise<LogDocument | undefined> {
    if (name === 'lobby') return this.journal.load(name, FORMAT_1_TALK);
    const contract = await storedContract(this.shelf, this.vault, this.table, name);
    return (
      contract &&
      this.journal.load(
        name,
        gamePolicy(contract.terms, () => undefined),
      )
    );
  }
}
