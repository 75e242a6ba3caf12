import { sameBytes } from '../crypto/encoding';
import { type Database, keysUnder, type TableNote } from './database';
import type { Entry } from './entry';
import { MemoryVault, type Vault, VaultError } from './vault';

function asVaultError(error: unknown): VaultError {
  if (error instanceof VaultError) return error;
  return new VaultError(error instanceof Error && error.name === 'ConstraintError' ? 'taken' : 'failed');
}

/** A table's storage in IndexedDB. The tab that opened it last holds it, and the others can store nothing more. */
export class BrowserVault implements Vault {
  onRewritten: (() => void) | undefined;
  /** What has passed through here, to be written back if the browser's data is cleared: all but the games that aren't open. */
  private readonly mirror = new MemoryVault();
  private written: string | undefined;
  /** Clearing a site's data closes its databases. A table that has gone without that has been forgotten on purpose. */
  private wasReopened = false;
  private lastNote: TableNote | undefined;

  private constructor(
    private database: Database,
    private readonly table: string,
    private readonly tab: string,
    private readonly reopen?: () => Promise<Database>,
  ) {}

  static async take(
    database: Database,
    table: string,
    tab: string,
    reopen?: () => Promise<Database>,
  ): Promise<BrowserVault> {
    const vault = new BrowserVault(database, table, tab, reopen);
    await vault.coded(() => vault.database.put('values', tab, [table, 'tab']));
    return vault;
  }

  async note(note: TableNote): Promise<void> {
    this.lastNote = note;
    await this.coded(() => this.database.put('notes', note));
  }

  /** Writes everything back, if it has gone. */
  async check(): Promise<void> {
    if ((await this.coded(() => this.database.get('values', [this.table, 'tab']))) === undefined)
      await this.holding(async () => {});
  }

  /** Safari closes a database while its tab is in the background. Then it is opened again, and the work done again. */
  private async coded<T>(work: () => Promise<T>): Promise<T> {
    const { database, reopen } = this;
    try {
      return await work();
    } catch (error) {
      const closed = error instanceof Error && ['InvalidStateError', 'UnknownError', 'AbortError'].includes(error.name);
      if (!closed || !reopen) throw asVaultError(error);
    }
    try {
      if (this.database === database) {
        database.close();
        this.database = await reopen();
        this.wasReopened = true;
      }
      return await work();
    } catch (error) {
      throw asVaultError(error);
    }
  }

  get(name: string): Promise<Uint8Array | undefined> {
    return this.coded(async () => {
      const value = await this.database.get('values', [this.table, name]);
      if (typeof value === 'object') this.mirror.values.set(name, value);
      return this.mirror.values.get(name);
    });
  }

  once(name: string, value: Uint8Array): Promise<Uint8Array> {
    return this.holding(async ({ values }) => {
      const standing = await values.get([this.table, name]);
      if (typeof standing !== 'object') await values.add(value, [this.table, name]);
      this.mirror.values.set(name, typeof standing === 'object' ? standing : value);
      return typeof standing === 'object' ? standing : value;
    });
  }

  async put(name: string, value: Uint8Array): Promise<void> {
    await this.holding(({ values }) => values.put(value, [this.table, name]));
    this.mirror.values.set(name, value);
  }

  entries(document: string): Promise<Uint8Array[]> {
    return this.coded(async () => {
      const store = this.database.transaction('entries').store;
      const range = keysUnder(this.table, document);
      const [places, data] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
      const { documents } = this.mirror;
      if (data.length > 0)
        documents.set(document, new Map(places.map(([, , author, seq], i) => [`${author}/${seq}`, data[i]])));
      this.forgetOldGames(document);
      return data;
    });
  }

  /** Games are also read in order to be lent, so the one that was last written in is kept too. */
  private forgetOldGames(read: string): void {
    for (const document of this.mirror.documents.keys())
      if (document !== read && document !== this.written) this.mirror.documents.delete(document);
  }

  async addOwn(document: string, entry: Entry): Promise<void> {
    const { author, seq, bytes } = entry;
    const key: [string, string, string, number] = [this.table, document, author, seq];
    // A move waits for this, so it takes as few turns of the database as it can.
    await this.holding(({ entries }) => Promise.all([entries.add(bytes, key), entries.transaction.commit()])).catch(
      async (error: unknown) => {
        // A write that was reported as failed may have gone through.
        const standing = await this.holding(({ entries }) => entries.get(key));
        if (!standing || !sameBytes(standing, bytes)) throw error;
      },
    );
    this.written = document;
    await this.mirror.keep(document, [entry]);
  }

  async keep(document: string, entries: readonly Entry[]): Promise<void> {
    this.written = document;
    void this.mirror.keep(document, entries);
    await this.holding(
      (stores) =>
        Promise.all(
          entries.map(({ author, seq, bytes }) => stores.entries.put(bytes, [this.table, document, author, seq])),
        ),
      'relaxed',
    );
  }

  private stores(durability: IDBTransactionDurability) {
    const transaction = this.database.transaction(['values', 'entries'], 'readwrite', { durability });
    // A failed request rejects this too, and is reported through the request.
    transaction.done.catch(() => {});
    return {
      values: transaction.objectStore('values'),
      entries: transaction.objectStore('entries'),
      done: transaction.done,
    };
  }

  private rewrite({ values, entries }: ReturnType<BrowserVault['stores']>): Promise<unknown> {
    const { table, mirror, tab } = this;
    return Promise.all([
      values.put(tab, [table, 'tab']),
      ...[...mirror.values].map(([name, value]) => values.put(value, [table, name])),
      ...[...mirror.documents].flatMap(([document, stored]) =>
        [...stored].map(([place, data]) =>
          entries.put(data, [table, document, place.split('/')[0], Number(place.split('/')[1])]),
        ),
      ),
    ]);
  }

  /** Writes in one transaction with the check that this tab still holds the table. */
  private holding<T>(
    write: (stores: ReturnType<BrowserVault['stores']>) => Promise<T>,
    durability: IDBTransactionDurability = 'strict',
  ): Promise<T> {
    return this.coded(async () => {
      const stores = this.stores(durability);
      const holder = await stores.values.get([this.table, 'tab']);
      if (holder === undefined && this.wasReopened) await this.rewrite(stores);
      else if (holder !== this.tab) throw new VaultError('taken');
      const result = await write(stores);
      await stores.done;
      this.wasReopened = false;
      if (holder === undefined && this.lastNote) await this.database.put('notes', this.lastNote);
      if (holder === undefined) this.onRewritten?.();
      return result;
    });
  }
}
