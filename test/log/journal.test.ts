import { expect, test } from 'vitest';
import { Journal } from '../../src/log/journal';
import { MemoryVault } from '../../src/log/vault';
import { GAME_POLICY } from '../../src/records/sealed-log';
import { chain, PLACE, signer } from './authors';

test('a reload hears last the entry that was spurned last, though another was spurned before and counts now', async () => {
  const vault = new MemoryVault();
  const journal = new Journal(PLACE.table, signer('me'), vault, {}, { withdrawn: [] });
  const load = (spurned) =>
    journal.load(PLACE.document, { ...GAME_POLICY, introduced: false, admits: () => true, spurned });
  const [[ava], [bijan]] = [chain('ava', ['a']), chain('bijan', ['b'])];
  await vault.keep(PLACE.document, [ava, bijan]);
  for (const last of [ava, bijan, ava]) {
    journal.spurn(await load(() => [last.hash]));
    expect((await load()).entries.map(({ hash }) => hash).at(-1)).toBe(last.hash);
  }
});
