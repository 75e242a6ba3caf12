// The record: "The winner can see, save and verify the result". The fork comes last, and the winner holds no wrong entry.
import { expect, test } from 'vitest';
import { attest } from '../../src/dealer/attest';
import { bodiesOf, byHand, chainOf, sign, whisper } from '../simulation/kit';
import { click, dealOf, mayMove, pass, play, refereeOf, shown, tableOf } from '../simulation/tables';

test('the winner can save, when the cheat withholds his last entries from her and then forks', async () => {
  const room = await tableOf(3);
  const last = room.guests[2];
  const handsOf = () => dealOf(last).position.state.hands;
  await play(room, room.guests, () => shown(last).view.hands.flat().length === 1 && mayMove(last));
  await pass(room, 2000);
  const scores = [...dealOf(last).position.state.scores];
  scores[2] += dealOf(last).deck.known[handsOf()[2][0]];
  const won = scores.indexOf(Math.max(...scores));
  const seat = won === 0 ? 1 : 0;
  const [winner, cheat, third] = [won, seat, 3 - won - seat].map((index) => room.guests[index]);
  const wait = sign(cheat, { kind: 'wait', seat });
  const fork = sign(cheat, { kind: 'no' }, { head: chainOf(cheat)[0] });
  byHand(cheat);
  click(last);
  await pass(room, 1500);
  // He times it just after a tick.
  await room.until(() => room.network.now % 1000 === 0, 2000);
  whisper(cheat, third, wait);
  await room.until(() => bodiesOf(chainOf(third), 'result').length > 0, 500);
  const [{ placing }] = bodiesOf(chainOf(third), 'result');
  const { step, running, ballot } = refereeOf(third).agreement;
  const signature = attest(cheat.table.identity.person, cheat.table.game.id, 'result', placing);
  whisper(
    cheat,
    third,
    sign(cheat, { kind: 'result', placing, signature }, { head: wait, at: { step, running, ballot } }),
  );
  whisper(cheat, third, fork);
  await pass(room, 120_000);
  expect(refereeOf(third).agreement.final).toBe(true);
  expect(shown(winner).outcome.winners).toContain(won);
  expect(chainOf(winner, cheat).every((entry, i) => entry.hash === chainOf(third, cheat)[i].hash)).toBe(true);
  expect(winner.table.game.savedGame() !== undefined, 'the winner can save, two minutes on').toBe(true);
});
