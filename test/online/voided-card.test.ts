// Secrecy, "also across reloads": "A hand that is shown as secret is". All are honest.
import { expect, test } from 'vitest';
import { click, dealOf, mayMove, pass, shown, tableOf, voteOut } from '../simulation/tables';

test.each([
  ['stays', false],
  ['reloads', true],
])('a card whose last share is public is not left in Ava’s secret hand, when she %s', async (_, reloads) => {
  const room = await tableOf(3);
  const [ava, bijan, cyrus] = room.guests;
  cyrus.table.stop();
  const [move] = shown(ava).moves;
  const face = dealOf(ava).deck.known[move.card];
  click(ava, move);
  await pass(room, 3000);
  const [{ opened }] = bijan.table.game.referee.steps.stirring;
  expect(opened, 'Bijan has read it').toEqual([[move.card, face]]);
  if (reloads) await room.open(0);
  await pass(room, 5000);
  await voteOut(room, 2, [ava, bijan]);
  await pass(room, 5000);
  if (mayMove(ava))
    click(
      ava,
      shown(ava).moves.find((one) => one.kind === 'play' && one.card !== move.card),
    );
  await pass(room, 5000);
  expect(shown(ava).seats[0].faceUp).toBe(false);
  expect(dealOf(ava).position.state.hands[0]).not.toContain(move.card);
});
