// The record: "The winner can see, save and verify the result". The cheat comes last, and spoils no entry that counts.
import { expect, test } from 'vitest';
import { encode } from '../../src/crypto/encoding';
import { attest } from '../../src/dealer/attest';
import { makeSealedFile } from '../../src/records/saved-game';
import { bodiesOf, chainOf, hush, post, sign, whisper, write } from '../simulation/kit';
import { dealOf, pass, play, refereeOf, shown, tableOf, verdictOf } from '../simulation/tables';

test.each([
  ['only resigns and files', false],
  ['also forks his chain afterwards', true],
])('the winner of two can save, when the loser %s', async (_, forks) => {
  const room = await tableOf(2, 'lost-cities');
  const releases = room.guests.map((guest) => hush(guest, ({ steps }) => steps.phase === 'result'));
  await play(room, room.guests, () => room.guests.every((guest) => refereeOf(guest).steps.phase === 'result'));
  const { state, open } = dealOf(room.guests[0]).position;
  const { winners } = room.guests[0].table.game.terms.game.outcome(state, open);
  expect(winners).toHaveLength(1);
  const [won] = winners;
  const [winner, loser] = [room.guests[won], room.guests[1 - won]];
  releases[won]();
  await pass(room, 2000);
  const [{ placing, signature }] = bodiesOf(chainOf(loser, winner), 'result');
  const head = chainOf(loser).at(-1);
  await write(loser, { kind: 'leave', how: 'concede' });
  const { id, terms } = loser.table.game;
  const his = attest(loser.table.identity.person, id, 'result', placing);
  const end = { kind: 'played', placing, signatures: won === 0 ? [signature, his] : [his, signature] };
  const accepted = dealOf(loser).keys.map(({ acceptance }) => acceptance);
  post(loser, winner, { results: [encode({ proposal: terms.proposal, accepted, drops: [], end })] });
  await pass(room, 2000);
  if (forks) whisper(loser, winner, sign(loser, { kind: 'leave', how: 'quit' }, { head }));
  await pass(room, 5000);
  expect(shown(winner).outcome.winners).toEqual([won]);
  const { game, identity } = winner.table;
  const file = makeSealedFile(game.referee, game.document, identity.device);
  expect(await verdictOf(file), 'her copy of the log is sound').toMatchObject({ valid: true, winners: [won] });
  expect(game.savedGame() !== undefined, 'she can save').toBe(true);
});
