// "A device plays one game at a time, and never one whose keys are public." A floor names a step, but not its history.
import { expect, test } from 'vitest';
import { colourOf } from '../../src/games/lost-cities/cards';
import { MemoryVault } from '../../src/log/vault';
import { bodiesOf, chainOf, hush, keepCopy } from '../simulation/kit';
import { click, dealOf, mayMove, pass, play, reach, refereeOf, shown, tableOf } from '../simulation/tables';

const routesOf = (guest) => dealOf(guest).position.state.players[shown(guest).seat].routes;
const opensRoute = (guest, move) =>
  move.kind === 'place' && routesOf(guest)[colourOf(dealOf(guest).deck.known[move.card])].length === 0;

test.each([
  ['the same last move', false],
  ['another last move', true],
])(
  'a device whose link was made on the result of Lost Cities plays no more of it, when shown %s',
  async (_, cheats) => {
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
    if (cheats) hush(bijan, ({ steps }) => steps.phase === 'unseal');
    click(bijan, last);
    await pass(room, 2000);
    expect(shown(laptop).online.final).toBe(true);
    expect(bodiesOf(chainOf(bijan, laptop), 'unseal')).toHaveLength(1);
    const link = laptop.table.seatPass();
    const ended = refereeOf(laptop).agreement.step;
    for (const { table } of room.guests) table.stop();
    if (cheats) restore();
    await room.open(1);
    const phone = await room.open(2, new MemoryVault(), link);
    await pass(room, 10_000);
    if (cheats) click(bijan, other);
    await play(room, [phone, bijan], () => refereeOf(phone).agreement.step > ended + 12);
    expect(chainOf(phone).map(({ body }) => body[1].kind)).toEqual([]);
  },
);
