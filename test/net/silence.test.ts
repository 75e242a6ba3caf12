import { expect, test } from 'vitest';
import { SILENCE } from '../../src/net/mesh';
import { lobbyOf, pass } from '../simulation/tables';

test('a browser that was itself too busy to listen does not hang up on everyone', async () => {
  const room = await lobbyOf(2);
  await pass(room, 2000);
  const [{ table }] = room.guests;
  room.network.now += SILENCE * 2;
  table.tick();
  expect(table.network.mesh.linked()).toHaveLength(1);
  room.network.now += 1000;
  table.tick();
  expect(table.network.mesh.linked()).toHaveLength(0);
});
