import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { MemoryVault } from './vault';

/** What the home page lists of a table. */
export interface TableNote {
  /** An online table's code, or a local table's id. */
  id: string;
  online: boolean;
  game: string;
  names: string[];
  finished: boolean;
  /** Everyone else who plays, with null for a bot, and whose turn it was when the table was last open. */
  rivals?: (string | null)[];
  turn?: { ours: boolean; names: string[] };
  /** Every game that was ever finished at it has been offered to the archive. */
  archived?: boolean;
  /** A table with a name: who belongs to it, and who won its last game. */
  group?: { name: string; faces: { name: string; picture: number }[]; last?: { game: string; winners: string[] } };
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

/** A table's storage, to read without taking it from the tab that may have it open. */
export async function copyOfTable(id: string, withGames = true): Promise<MemoryVault> {
  const database = await openDatabase();
  const vault = new MemoryVault();
  const transaction = database.transaction(['values', 'entries']);
  const [values, entries] = [transaction.objectStore('values'), transaction.objectStore('entries')];
  const range = keysUnder(id);
  const games = withGames ? range : keysUnder(id, '');
  const [names, contents, places, data] = await Promise.all([
    values.getAllKeys(range),
    values.getAll(range),
    entries.getAllKeys(games),
    entries.getAll(games),
  ]);
  database.close();
  for (const [i, value] of contents.entries()) if (typeof value !== 'string') vault.values.set(names[i][1], value);
  for (const [i, [, document, author, seq]] of places.entries())
    vault.documents.set(document, (vault.documents.get(document) ?? new Map()).set(`${author}/${seq}`, data[i]));
  return vault;
}
