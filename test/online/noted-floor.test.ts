// One deal: a profile link and a backup take their floor from storage.
import { expect, test } from 'vitest';
import { colourOf } from '../../src/games/lost-cities/cards';
import { MemoryVault } from '../../src/log/vault';
import { storedPasses } from '../../src/online/stored-pass';
import { bodiesOf, chainOf, hush, keepCopy } from '../simulation/kit';
import { click, dealOf, mayMove, pass, play, reach, refereeOf, shown, tableOf } from '../simulation/tables';

const routesOf = (guest) => dealOf(guest).position.state.players[shown(guest).seat].routes;
const opensRoute = (guest, move) =>
  move.kind === 'place' && routesOf(guest)[colourOf(dealOf(guest).deck.known[move.card])].length === 0;

test.each([
  ['a seat link', false],
  ['a profile link or a backup', true],
])('a device plays no more of a finished game, given %s that was made on the result', async (_, byProfile) => {
  const room = await tableOf(2, 'lost-cities', 2);
  const [laptop, bijan] = room.guests;
  // Bijan heads for the ending in which he has begun every route.
  let last = null;
  for (let clicks = 0; clicks < 300 && !last; clicks++) {
    await reach(room, () => room.guests.some(mayMove));
    const guest = room.guests.find(mayMove);
    const { moves } = shown(guest);
    const places = moves.filter(({ kind }) => kind === 'place');
    const wanted = places.find((move) => opensRoute(guest, move) === (guest === bijan));
    if (guest === bijan && wanted && routesOf(bijan).filter(({ length }) => length === 0).length === 1) last = wanted;
    else click(guest, wanted ?? moves.find(({ kind }) => kind === 'skip') ?? moves[0]);
  }
  const other = shown(bijan).moves.find((move) => !opensRoute(bijan, move));
  expect(other).toBeDefined();
  await pass(room, 1000);
  const restore = keepCopy(bijan);
  // He signs the result, takes her key and keeps his own.
  hush(bijan, ({ steps }) => steps.phase === 'unseal');
  // His last move and his signature come in one message, and he says nothing new in the room.
  const { journal, rooms } = bijan.table.network;
  const sendEntries = journal.sendEntries.bind(journal);
  Object.assign(journal, { sendEntries() {}, tick() {} });
  Object.assign(rooms, { spread() {}, tick() {} });
  const count = chainOf(bijan).length;
  click(bijan, last);
  await bijan.table.idle;
  rooms.receive = (_, message) => message.kind !== 'update';
  sendEntries(journal.sharers(), bijan.table.game.document, chainOf(bijan).slice(count));
  await pass(room, 60_000);
  expect(shown(laptop).online.final).toBe(true);
  expect(bodiesOf(chainOf(bijan, laptop), 'unseal')).toHaveLength(1);
  const link = byProfile
    ? (await storedPasses(laptop.vault, laptop.table.identity.secret))[0]
    : laptop.table.seatPass();
  const ended = refereeOf(laptop).agreement.step;
  for (const { table } of room.guests) table.stop();
  restore();
  await room.open(1);
  const phone = await room.open(2, new MemoryVault(), link);
  await pass(room, 10_000);
  click(bijan, other);
  await play(room, [phone, bijan], () => refereeOf(phone).agreement.step > ended + 12);
  expect(chainOf(phone).map(({ body }) => body[1].kind)).toEqual([]);
});
