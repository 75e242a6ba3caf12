// Consent: a result's sheet shows neither settings nor bots, so Rematch accepts no new ones.
import { expect, test } from 'vitest';
import { pass, tableOf } from '../simulation/tables';

test.each([
  ['no stand-ins', 'medley', ({ standIns }) => ({ kind: 'settings', settings: { standIns: !standIns } })],
  ['older rules', 'meeple-circus', () => ({ kind: 'settings', settings: { version: 1 } })],
  ['a bot', 'medley', () => ({ kind: 'add-bot', level: 'normal' })],
  [
    'other rules',
    'lost-cities',
    ({ options }) => ({
      kind: 'settings',
      settings: { options: { ...options, tokens: options.tokens === '3' ? '5' : '3' } },
    }),
  ],
])('Rematch leads to the lobby when somebody has put in %s', async (_, game, change) => {
  const room = await tableOf(2, game);
  const [ava, bijan] = room.guests;
  bijan.table.command({ kind: 'resign' });
  await pass(room, 2000);
  const { id, terms } = ava.table.game;
  bijan.table.command({ kind: 'lobby' });
  bijan.table.command(change(terms.proposal.settings));
  await pass(room, 2000);
  ava.table.command({ kind: 'rematch', company: ava.snapshot.company });
  await pass(room, 5000);
  expect([ava.snapshot.inLobby, ava.table.game.id]).toEqual([true, id]);
  ava.table.command({ kind: 'start', company: ava.snapshot.company });
  await pass(room, 5000);
  expect(ava.table.game.id).not.toBe(id);
});
