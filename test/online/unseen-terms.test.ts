import { expect, test } from 'vitest';
import { chainOf } from '../simulation/kit';
import { lobbyOf, pass } from '../simulation/tables';

const signed = (guest) => (guest.table.game ? chainOf(guest).map(({ body }) => body[1].kind) : []);

test.each(['learning', 'replay'])('Ava signs no new game while her page shows no lobby but a %s', async (busy) => {
  const room = await lobbyOf(2);
  const [ava, bijan] = room.guests;
  ava.table.command({ kind: 'appear', picture: null, busy });
  await pass(room, 1000);
  bijan.table.command({ kind: 'choose-game', game: 'large-medley' });
  await pass(room, 500);
  bijan.table.command({ kind: 'add-bot', level: 'normal' });
  await pass(room, 500);
  bijan.table.command({ kind: 'start' });
  await pass(room, 5000);
  expect(signed(ava)).toEqual([]);
});
