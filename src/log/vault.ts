import type { Entry } from './entry';

/** `taken`: another tab plays this seat. `failed`: storage is full or blocked. */
export class VaultError extends Error {
  constructor(readonly code: 'taken' | 'failed') {
    super(`vault/${code}`);
  }
}

/** What one browser keeps for one table. */
export interface Vault {
  get(name: string): Promise<Uint8Array | undefined>;
  /** Stores a value durably unless the name has one already, and gives the one that stands. */
  once(name: string, value: Uint8Array): Promise<Uint8Array>;
  /** Stores a value durably, in place of any other. */
  put(name: string, value: Uint8Array): Promise<void>;
  /** A document's entries, each author's in order. */
  entries(document: string): Promise<Uint8Array[]>;
  /** Stores our own entry durably. It rejects if that place in the chain is used, so we never sign two stories. */
  addOwn(document: string, entry: Entry): Promise<void>;
  /** Stores other people's entries. What is lost here can be fetched again. */
  keep(document: string, entries: readonly Entry[]): Promise<void>;
}

/** For tables that play on without saving, and for simulations. */
export class MemoryVault implements Vault {
  readonly values = new Map<string, Uint8Array>();
  readonly documents = new Map<string, Map<string, Uint8Array>>();

  async get(name: string): Promise<Uint8Array | undefined> {
    return this.values.get(name);
  }

  async once(name: string, value: Uint8Array): Promise<Uint8Array> {
    const standing = this.values.get(name) ?? value;
    this.values.set(name, standing);
    return standing;
  }

  async put(name: string, value: Uint8Array): Promise<void> {
    this.values.set(name, value);
  }

  async entries(document: string): Promise<Uint8Array[]> {
    return [...(this.documents.get(document)?.values() ?? [])];
  }

  async addOwn(document: string, entry: Entry): Promise<void> {
    if (this.documents.get(document)?.has(`${entry.author}/${entry.seq}`)) throw new VaultError('taken');
    await this.keep(document, [entry]);
  }

  async keep(document: string, entries: readonly Entry[]): Promise<void> {
    const stored = this.documents.get(document) ?? new Map<string, Uint8Array>();
    this.documents.set(document, stored);
    for (const entry of entries) stored.set(`${entry.author}/${entry.seq}`, entry.bytes);
  }
}

/** For a screen, which keeps no game but the one that it shows, however long the night is. */
export class ForgetfulVault extends MemoryVault {
  override once(name: string, value: Uint8Array): Promise<Uint8Array> {
    for (const other of this.values.keys())
      if (/^(terms|fork)\//.test(other) && other !== name) this.values.delete(other);
    return super.once(name, value);
  }

  override async keep(): Promise<void> {}
}
