import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { beforeEach, describe, expect, test } from 'vitest';
import { range } from '../../src/engine/lists';
import { BrowserVault } from '../../src/log/browser-vault';
import { type Database, forgetTable, openDatabase } from '../../src/log/database';
import { MemoryVault } from '../../src/log/vault';
import { chain } from './authors';

const entries = chain('ava', range(12));
const [rival] = chain('ava', ['other']);
const [one, two] = [Uint8Array.of(1), Uint8Array.of(2)];
let database: Database;
const take = (table = 'table', tab = 'tab') => BrowserVault.take(database, table, tab);

beforeEach(async () => {
  globalThis.indexedDB = new IDBFactory();
  database = await openDatabase();
});

describe.each([
  ['IndexedDB', take],
  ['memory', () => new MemoryVault()],
])('in %s', (_, open) => {
  test('of two entries racing for one place, only the first is stored', async () => {
    const vault = await open();
    const results = await Promise.allSettled([vault.addOwn('game', entries[0]), vault.addOwn('game', rival)]);
    expect(results).toMatchObject([{ status: 'fulfilled' }, { reason: { code: 'taken' } }]);
    expect(await vault.entries('game')).toEqual([entries[0].bytes]);
  });

  test('the first seed stands', async () => {
    const vault = await open();
    expect(await Promise.all([vault.once('seed', one), vault.once('seed', two)])).toEqual([one, one]);
    expect(await vault.get('seed')).toEqual(one);
  });

  test("a document's entries come back in order past ten, and no other's with them", async () => {
    const vault = await open();
    await vault.keep('game', entries);
    await vault.keep('game2', [rival]);
    expect(await vault.entries('game')).toEqual(entries.map(({ bytes }) => bytes));
  });
});

test('a tab that lost the table can store nothing more', async () => {
  const [old, fresh] = [await take('table', 'old'), await take('table', 'new')];
  const writes = [old.addOwn('game', rival), old.keep('game', [rival]), old.once('seed', one), old.put('seed', one)];
  expect(await Promise.allSettled(writes)).toMatchObject(Array(4).fill({ reason: { code: 'taken' } }));
  await fresh.addOwn('game', entries[0]);
  expect([await fresh.entries('game'), await fresh.get('seed')]).toEqual([[entries[0].bytes], undefined]);
});

test('blocked storage is told apart from a lost seat', async () => {
  const vault = await take();
  database.close();
  await expect(vault.addOwn('game', rival)).rejects.toMatchObject({ code: 'failed' });
});

test('a forgotten table is gone for good, though a tab still has it open, and its neighbour stays', async () => {
  const vaults = [];
  for (const id of ['table', 'table2']) {
    const vault = await take(id);
    await Promise.all([vault.once('seed', one), vault.keep('game', entries), database.put('notes', { id })]);
    vaults.push(vault);
  }
  await forgetTable(database, 'table');
  await expect(vaults[0].keep('game', entries)).rejects.toMatchObject({ code: 'taken' });
  expect(await database.getAllKeys('notes')).toEqual(['table2']);
  expect((await database.getAllKeys('values')).map(([id]) => id)).toEqual(['table2', 'table2']);
  expect((await database.getAllKeys('entries')).map(([id]) => id)).toEqual(Array(12).fill('table2'));
});
