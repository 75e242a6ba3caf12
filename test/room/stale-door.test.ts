import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists';
import { arrive, deal, partyOf } from '../simulation/party';
import { dealOf, dealt, deviceOf, pass, play, shown } from '../simulation/tables';

const doorOf = ({ table }) => table.network.mesh.door;

test('in a crowd, two players find each other again when one of them comes back at an id that was a watcher’s', async () => {
  const room = await partyOf(5, 'lost-cities');
  const people = [...room.guests];
  const watcher = await room.open();
  await pass(room, 3000);
  // On the in-memory broker, it holds a free id and says nothing there.
  let node = 100;
  const hold = () =>
    room.network
      .transport(node++)
      .start(watcher.table.address.slots, { opened() {}, received() {}, closed() {}, reach() {} });
  range(10).forEach(hold);
  for (const _ of range(5)) people.push(await arrive(room));
  await pass(room, 20_000);
  await deal(room, people[0]);
  await dealt(room, people);
  await pass(room, 10_000);
  const mateOf = (one) => people.find((other) => other !== one && shown(other).id === shown(one).id);
  const dialler = people.find((one) => !doorOf(one).isSlot && deviceOf(one) < deviceOf(mateOf(one)));
  const mate = mateOf(dialler);
  const goesOn = () => {
    const { moves } = dealOf(dialler).position;
    return play(room, [mate, dialler], () => [mate, dialler].every((one) => dealOf(one).position.moves > moves + 4));
  };
  expect(await goesOn()).toBe(true);
  // The mate reloads. The watcher takes their id, if they had one, and leaves its own free.
  const { isSlot } = doorOf(mate);
  mate.table.stop();
  if (isSlot) hold();
  watcher.table.stop();
  await room.open(mate.node);
  await room.open(watcher.node);
  await pass(room, 45_000);
  expect(await goesOn()).toBe(true);
});
