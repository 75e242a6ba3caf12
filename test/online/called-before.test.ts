// Consent: "... need Ready, and so does a game that was called before one came to the lobby".
import { expect, test } from 'vitest';
import { NIGHT } from '../../src/limits';
import { chainOf } from '../simulation/kit';
import { finish, pass, shown, tableOf } from '../simulation/tables';

test.each([
  ['at once, and presses Back to the lobby', 0],
  ['the next day', 4 * NIGHT],
])(
  'all honest: Ava, who left on a result, signs no game that was called meanwhile, when she returns %s',
  async (_, gap) => {
    const room = await tableOf(2);
    const [ava, bijan] = room.guests;
    await finish(room);
    await pass(room, 2000);
    const { id } = shown(ava);
    ava.table.stop();
    room.clockError = gap;
    bijan.table.command({ kind: 'lobby' });
    bijan.table.command({ kind: 'choose-game', game: 'lost-cities' });
    await pass(room, 2000);
    bijan.table.command({ kind: 'start' });
    await pass(room, 20_000);
    expect(bijan.table.self.record.calls).not.toBeNull();
    await room.open(0);
    await pass(room, 5000);
    if (!gap) ava.table.command({ kind: 'lobby' });
    await pass(room, 5000);
    const signed = ava.table.game.id === id ? [] : chainOf(ava).map(({ body }) => body[1].kind);
    expect(signed, `what she has signed in ${ava.table.game.terms.game.id} with no press`).toEqual([]);
  },
);
