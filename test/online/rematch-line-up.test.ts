// Consent: a result's sheet names the people whom Rematch would sign for.
import { expect, test, vi } from 'vitest';
import { dealt, finish, keyOf, lobbyOf, pass, tableOf } from '../simulation/tables';

// Only the sheet's own words are wanted, so its child components, which need a browser, are left out.
vi.mock('../../scenes', () => ({ COVERS: [] }));
vi.mock('../../src/ui/parts/fields', () => ({ Select() {} }));
vi.mock('../../src/ui/parts/late', () => ({ Late() {} }));
vi.mock('../../src/ui/parts/standings', () => ({ Champion() {}, StandingsTable() {} }));
vi.mock('../../src/ui/table/result', () => ({ fileActions: () => [], hasFile: () => false, reviewable() {} }));
vi.mock('../../src/ui/screens/party', () => ({
  DealButton() {},
  GamesInPlay() {},
  PartyWays() {},
  isPartyOn: () => false,
}));
vi.mock('../../src/ui/screens/prompt', () => ({ playOnWithout: () => [], promptLine: (_, { kind }) => kind }));
const { endingOf } = await import('../../src/ui/screens/online-ending');
const words = { t: (key, values) => `${key} ${JSON.stringify(values ?? {})}`, list: String, title: String };

test.each([false, true])(
  'the sheet names a newcomer before Rematch signs for her (another game on: %s)',
  async (other) => {
    const room = await tableOf(2);
    const [ava, bijan] = room.guests;
    const sit = async (name) => {
      const guest = await room.open();
      await pass(room, 3000);
      guest.table.command({ kind: 'sit', name });
      await pass(room, 2000);
      guest.table.command({ kind: 'lobby' });
      await pass(room, 1000);
      return guest;
    };
    if (other) {
      const pair = [await sit('Cyrus'), await sit('Dara')];
      pair[0].table.command({ kind: 'start' });
      await pass(room, 5000);
      await dealt(room, pair);
      expect(pair[0].table.game.id).not.toBe(ava.table.game.id);
    }
    await finish(room, [ava, bijan]);
    const note = () => endingOf({ words, table: ava.snapshot, game: ava.snapshot.game }).note ?? '';
    expect(note()).not.toContain('result.line-up');
    await sit('Elham');
    expect(note()).toMatch(/result\.line-up.*Elham/);
  },
);

test('Same person for the loser of a series leaves its champion', async () => {
  const room = await lobbyOf(3, 'lost-cities');
  const [ava, bijan, cyrus] = room.guests;
  ava.table.command({ kind: 'series', length: 3 });
  for (const [guests, command] of [1, 2].flatMap(() => [
    [[ava, bijan], 'rematch'],
    [[bijan], 'resign'],
  ])) {
    await pass(room, 3000);
    for (const { table } of guests) table.command({ kind: command });
  }
  ava.table.command({ kind: 'same', from: keyOf(bijan), to: keyOf(cyrus) });
  await pass(room, 3000);
  expect(ava.table.room.view.series.champion).toBe(keyOf(ava));
});
