// Secrecy: "A hand that is shown as secret is". One device each, and no reload.
import { expect, test } from 'vitest';
import { bodiesOf, chainOf, hush, whisper, write } from '../simulation/kit';
import {
  click,
  dealOf,
  mayMove,
  pass,
  play,
  reach,
  refereeOf,
  roleOf,
  shown,
  tableOf,
  voteOut,
} from '../simulation/tables';

test.each([
  ['is honest', false],
  ['has the second lock ready', true],
])(
  'a card whose last share is public is not left in Cyrus’s secret hand after two drops, when Bijan %s',
  async (_, cheats) => {
    const room = await tableOf(4);
    const [ava, bijan, cyrus, dara] = room.guests;
    // Dara has had a stand-in, and has taken her seat back.
    const wake = hush(dara);
    click(ava);
    await pass(room, 2000);
    await voteOut(room, 3, [ava, bijan, cyrus]);
    wake();
    await pass(room, 1000);
    dara.table.command({ kind: 'take-seat' });
    await reach(room, () => roleOf(dara) === 'playing');
    const canPlay = () => mayMove(cyrus) && shown(cyrus).moves.filter(({ kind }) => kind === 'play').length > 1;
    expect(await play(room, [ava, bijan], canPlay), 'his turn').toBe(true);
    await pass(room, 1000);
    // Ava’s phone goes flat, and Dara leaves.
    ava.table.stop();
    dara.table.command({ kind: 'abandon' });
    await pass(room, 1000);
    const move = shown(cyrus).moves.find(({ kind }) => kind === 'play');
    const face = dealOf(cyrus).deck.known[move.card];
    click(cyrus, move);
    await pass(room, 3000);
    expect(refereeOf(bijan).steps.stirring[0].opened, 'Bijan has read it').toEqual([[move.card, face]]);
    const release = hush(bijan, ({ agreement }) => cheats && agreement.drops.length === 2);
    cyrus.table.command({ kind: 'stand-in', person: 0 });
    await pass(room, 1000);
    bijan.table.command({ kind: 'vote', ballot: '0', yes: true });
    await reach(room, () => bodiesOf(chainOf(bijan, cyrus), 'part').length === 2);
    if (cheats) {
      // His part, a cut-in, a wish and a lock on Dara reach Cyrus together.
      const { journal } = bijan.table.network;
      const entries = [];
      journal.sendEntries = () => {};
      entries.push(await write(bijan, refereeOf(bijan).steps.task.answer(bijan.table.game.player.me, { person: 1 })));
      bijan.table.game.advance();
      for (const body of [
        { kind: 'claim', seat: 1 },
        { kind: 'wish', target: 3 },
        { kind: 'lock', target: 3 },
      ])
        entries.push(await write(bijan, body));
      delete journal.sendEntries;
      whisper(bijan, cyrus, ...entries.toReversed());
      await pass(room, 1000);
      release();
    }
    await pass(room, 5000);
    expect(refereeOf(cyrus).agreement.drops).toHaveLength(3);
    const holds = () => dealOf(cyrus).position.state.hands[2].includes(move.card);
    if (holds() && mayMove(cyrus))
      click(
        cyrus,
        shown(cyrus).moves.find((one) => one.kind === 'play' && one.card !== move.card),
      );
    await pass(room, 5000);
    expect([shown(cyrus).halt, shown(cyrus).online.cheats, shown(cyrus).seats[2].faceUp]).toEqual([null, [], false]);
    expect(holds(), 'the card that everyone has read is in his hand').toBe(false);
  },
);
