// Consent: a result's sheet shows neither settings nor bots, so Rematch accepts no new ones.
import { expect, test } from 'vitest';
import { arrive } from '../simulation/party';
import { dealt, lobbyOf, pass, reach, tableOf } from '../simulation/tables';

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

test.each([
  ['begun', 0, 5],
  ['begun afresh', 3, 3],
  ['switched off', 3, 0],
])('a series that is %s after a press of Rematch is shown in the lobby first', async (_, before, after) => {
  const room = await lobbyOf(2);
  const [ava, bijan] = room.guests;
  ava.table.command({ kind: 'series', length: before });
  await pass(room, 1000);
  await room.start();
  await dealt(room);
  bijan.table.command({ kind: 'resign' });
  await pass(room, 2000);
  ava.table.command({ kind: 'rematch' });
  await pass(room, 1000);
  const { id } = ava.table.game;
  for (const command of [{ kind: 'lobby' }, { kind: 'series', length: after }, { kind: 'start' }])
    bijan.table.command(command);
  await reach(room, () => ava.snapshot.inLobby || ava.table.game.id !== id);
  expect([ava.snapshot.inLobby, ava.table.game.id]).toEqual([true, id]);
});

test('Rematch leads to the lobby when a third person makes stand-ins possible, for a player and for the newcomer', async () => {
  const room = await tableOf(2);
  const [ava, bijan] = room.guests;
  const cyrus = await arrive(room, 'Cyrus');
  await pass(room, 2000);
  bijan.table.command({ kind: 'resign' });
  await pass(room, 2000);
  const inLobby = () => [ava, cyrus].map(({ snapshot }) => snapshot.inLobby);
  expect(inLobby()).toEqual([false, false]);
  for (const { table } of [ava, cyrus]) table.command({ kind: 'rematch' });
  await pass(room, 2000);
  expect(inLobby()).toEqual([true, true]);
});
