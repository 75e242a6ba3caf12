import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

/** What the home page lists of a table. */
export interface TableNote {
  /** An online table's code, or a local table's id. */
  id: string;
  online: boolean;
  game: string;
  names: string[];
  finished: boolean;
  /** Milliseconds since 1970. */
  at: number;
}

interface Schema extends DBSchema {
  notes: { key: string; value: TableNote };
  /** By table and name: keys, seeds, proofs of forks, local games, and which tab holds the table. */
  values: { key: [string, string]; value: Uint8Array | string };
  /** By table, document, author and sequence number. */
  entries: { key: [string, string, string, number]; value: Uint8Array };
}

export type Database = IDBPDatabase<Schema>;

/** The database's version is the version of everything stored in it. */
const FORMAT = 1;

export function openDatabase(): Promise<Database> {
  return openDB<Schema>('dorehami', FORMAT, {
    upgrade(database) {
      database.createObjectStore('notes', { keyPath: 'id' });
      database.createObjectStore('values');
      database.createObjectStore('entries');
    },
  });
}

/** All keys that start with these parts. An array sorts after every string and number. */
export function keysUnder(...prefix: string[]): IDBKeyRange {
  return IDBKeyRange.bound(prefix, [...prefix, []]);
}

export async function forgetTable(database: Database, id: string): Promise<void> {
  const transaction = database.transaction(['notes', 'values', 'entries'], 'readwrite');
  await Promise.all([
    transaction.objectStore('notes').delete(id),
    transaction.objectStore('values').delete(keysUnder(id)),
    transaction.objectStore('entries').delete(keysUnder(id)),
    transaction.done,
  ]);
}
