import { sameBytes } from '../crypto/encoding';
import { type Database, keysUnder, type TableNote } from './database';
import type { Entry } from './entry';
import { type Vault, VaultError } from './vault';

function asVaultError(error: unknown): VaultError {
  if (error instanceof VaultError) return error;
  return new VaultError(error instanceof Error && error.name === 'ConstraintError' ? 'taken' : 'failed');
}

/** A table's storage in IndexedDB. The tab that opened it last holds it, and the others can store nothing more. */
export class BrowserVault implements Vault {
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
    await this.coded(() => this.database.put('notes', note));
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
      }
      return await work();
    } catch (error) {
      throw asVaultError(error);
    }
  }

  get(name: string): Promise<Uint8Array | undefined> {
    return this.coded(async () => {
      const value = await this.database.get('values', [this.table, name]);
      return typeof value === 'string' ? undefined : value;
    });
  }

  once(name: string, value: Uint8Array): Promise<Uint8Array> {
    return this.holding(async ({ values }) => {
      const standing = await values.get([this.table, name]);
      if (standing !== undefined && typeof standing !== 'string') return standing;
      await values.add(value, [this.table, name]);
      return value;
    });
  }

  async put(name: string, value: Uint8Array): Promise<void> {
    await this.holding(({ values }) => values.put(value, [this.table, name]));
  }

  entries(document: string): Promise<Uint8Array[]> {
    return this.coded(() => this.database.getAll('entries', keysUnder(this.table, document)));
  }

  async addOwn(document: string, { author, seq, bytes }: Entry): Promise<void> {
    await this.holding(async ({ entries }) => {
      // A write that was reported as failed may have gone through.
      const standing = await entries.get([this.table, document, author, seq]);
      if (!standing || !sameBytes(standing, bytes)) await entries.add(bytes, [this.table, document, author, seq]);
    });
  }

  async keep(document: string, entries: readonly Entry[]): Promise<void> {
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

  /** Writes in one transaction with the check that this tab still holds the table. */
  private holding<T>(
    write: (stores: ReturnType<BrowserVault['stores']>) => Promise<T>,
    durability: IDBTransactionDurability = 'strict',
  ): Promise<T> {
    return this.coded(async () => {
      const stores = this.stores(durability);
      if ((await stores.values.get([this.table, 'tab'])) !== this.tab) throw new VaultError('taken');
      const result = await write(stores);
      await stores.done;
      return result;
    });
  }
}
