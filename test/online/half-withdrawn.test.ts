// Progress: an old device withdraws every entry that another has contradicted, in whatever order it hears of them.
import { expect, test } from 'vitest';
import { MemoryVault } from '../../src/log/vault';
import { chainOf } from '../simulation/kit';
import {
  click,
  dealOf,
  dealt,
  isolate,
  lobbyOf,
  mayMove,
  pass,
  play,
  reach,
  roleOf,
  shown,
} from '../simulation/tables';

/** A bot takes three seconds to think, as a real one may. */
function slowBot(room, { table }) {
  const { think } = table.host;
  table.host.think = (thought) => new Promise((resolve) => room.network.after(3000, () => resolve(think(thought))));
}
const said = (entries) => entries.map(({ step, body: [, { kind, seat }] }) => `${step} ${kind} ${seat}`);

test.each([
  ['before the bot on both (control)', true],
  ['before the bot on the laptop, and after it on the phone', false],
])(
  'what never left the laptop does not stop the game, when Ava makes her secret choice %s',
  async (_, quick) => {
    const room = await lobbyOf(2);
    const [laptop, bijan] = room.guests;
    laptop.table.command({ kind: 'add-bot', level: 'random' });
    await pass(room, 1000);
    await room.start();
    await dealt(room);
    slowBot(room, laptop);
    const link = laptop.table.seatPass();
    const isSecret = (guest) => dealOf(guest).position.need.kind === 'secret';
    expect(await play(room, room.guests, () => room.guests.some(isSecret))).toBe(true);
    await pass(room, 200);
    const sent = chainOf(bijan, laptop).length;
    const mend = isolate(room, laptop);
    click(
      laptop,
      shown(laptop).moves.find(({ kind }) => kind === 'play'),
    );
    await pass(room, 20_000);
    const unsent = chainOf(laptop).slice(sent);
    expect(chainOf(bijan, laptop)).toHaveLength(sent);

    const phone = await room.open(2, new MemoryVault(), link);
    slowBot(room, phone);
    await reach(room, () => roleOf(phone) === 'playing' && mayMove(phone));
    if (!quick) await pass(room, 5000);
    // With a quick tap she makes the other choice of the two: she shouts.
    click(
      phone,
      shown(phone).moves.find(({ kind }) => kind === (quick ? 'shout' : 'play')),
    );
    await pass(room, 10_000);
    expect(shown(bijan).halt).toBeNull();
    mend();
    await pass(room, 30_000);
    const leaked = unsent.filter(({ hash }) => bijan.table.game.document.entries.some((one) => one.hash === hash));
    expect(laptop.table.keyring.withdrawn).toHaveLength(1);
    expect.soft(said(leaked), 'what reached Bijan').toEqual([]);
    expect([shown(bijan).halt, shown(phone).halt]).toEqual([null, null]);
  },
  60_000,
);
