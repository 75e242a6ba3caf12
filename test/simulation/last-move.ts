import { bodiesOf, chainOf, hush, keepCopy, now, write } from './kit';
import { click, dealOf, pass, play, reach, refereeOf, tableOf } from './tables';

export const pointsOf = ({ snapshot }) =>
  Object.fromEntries(snapshot.standings.rows.map(({ name, points }) => [name, points]));

/** Cyrus is slow over the game's last move. Ava asks for a stand-in and locks, and Bijan has yet to reply. */
export async function lockedAtLastMove(seed) {
  const room = await tableOf(3, 'medley', seed);
  const [ava, bijan, cyrus] = room.guests;
  for (const guest of room.guests) {
    click(guest, { kind: 'shout' });
    await pass(room, 1000);
  }
  const isLast = (guest) => {
    const { part, needs } = dealOf(guest).position.state;
    return part === 9 && needs.length === 1;
  };
  await play(room, room.guests, () => room.guests.every(isLast));
  const release = hush(bijan);
  await write(bijan, { kind: 'wish', target: 2 });
  ava.table.command({ kind: 'stand-in', person: 2 });
  await reach(room, () => bodiesOf(chainOf(bijan, ava), 'lock').length > 0);
  await pass(room, 1000);
  return { room, ava, bijan, cyrus, release, at: now(bijan), restore: keepCopy(bijan) };
}

/** Cyrus moves after all, and he and Bijan sign the result. */
export async function endWithoutVoting(room, bijan, cyrus) {
  click(cyrus);
  await reach(room, () => refereeOf(bijan).steps.phase === 'result');
  await write(bijan, refereeOf(bijan).steps.task.answer(bijan.table.game.player.me, { person: 1 }));
  await pass(room, 2000);
}
