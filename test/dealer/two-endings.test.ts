// Among three, whoever makes the last move can sign one ending with each of the others.
import { expect, test } from 'vitest';
import { attest } from '../../src/dealer/attest';
import { placingOf } from '../../src/dealer/ending';
import { Referee } from '../../src/dealer/referee';
import { resultOf } from '../../src/dealer/result';
import { range } from '../../src/engine/lists';
import { resultItem } from '../../src/room/results';
import { Venue } from '../../src/simulation/venue';
import { byHand, post, sign, whisper } from '../simulation/kit';
import { medley } from '../simulation/medley';
import { dealt, NAMES, pass, shown } from '../simulation/tables';

/** The last seat's move ends the game and decides it, as a move that fills Smash Up's last base does. */
const game = {
  ...medley.game,
  id: 'last-move',
  start: ({ seats }) => ({ seats: range(seats), scores: range(seats).map(() => 0) }),
  resume(state, input) {
    if (input.kind !== 'move') return { kind: 'move', seats: state.seats.slice(-1) };
    state.scores[input.move.to]++;
    return { kind: 'over' };
  },
  moves: (state) => state.seats.map((to) => ({ kind: 'point', to })),
  cutIns: () => [],
  view: () => ({}),
  summary: () => ({}),
};
const shelf = [{ ...medley, game }];

async function tableOf(people) {
  const room = new Venue(shelf, 1);
  await room.gather(game.id, NAMES.slice(0, people));
  await room.start();
  await dealt(room);
  await pass(room, 2000);
  byHand(room.guests.at(-1));
  return room;
}

/** The last move, and its author's signature on the result that it gives. */
function ending(cheat, to) {
  const { terms, document } = cheat.table.game;
  const move = sign(cheat, {
    kind: 'move',
    seat: shown(cheat).seat,
    move: { kind: 'point', to },
    cards: [],
    shares: null,
  });
  const { deal, agreement } = Referee.resume(terms, [...document.entries, move]);
  const placing = placingOf(deal);
  const signature = attest(cheat.table.identity.person, terms.id, 'result', placing);
  return [move, sign(cheat, { kind: 'result', placing, signature }, { at: agreement, head: move })];
}
const winnersIn = ({ snapshot }) => snapshot.standings.last.people.flatMap(({ won, name }) => (won ? name : []));

test.each([
  ['one ending', 0],
  ['two endings', 1],
])('three people show one result, which stays, when Cyrus sends %s', async (_, second) => {
  const room = await tableOf(3);
  const [ava, bijan, cyrus] = room.guests;
  whisper(cyrus, ava, ...ending(cyrus, 0));
  whisper(cyrus, bijan, ...ending(cyrus, second));
  await pass(room, 30_000);
  const pages = [ava, bijan].map((guest) => [shown(guest).outcome.winners, winnersIn(guest)]);
  expect(shown(ava).online.cheats.map(({ name }) => name)).toEqual(second ? ['Cyrus'] : []);
  expect.soft(pages[1], 'pages').toEqual(pages[0]);

  // Later he pads the other result with a signature that counts for nothing, until its name sorts first.
  const before = winnersIn(ava);
  const { results } = cyrus.table.room;
  const { id } = shown(ava);
  const loser = before[0] === 'Ava' ? bijan : ava;
  const other = resultOf(loser.table.game.referee);
  const padded = range(2000)
    .map((n) => new Uint8Array(64).fill(n % 256, 0, 32).fill(n >> 8, 32))
    .map((junk) =>
      resultItem({ ...other, end: { ...other.end, signatures: other.end.signatures.map((one) => one ?? junk) } }),
    )
    .find(({ name }) => name < results.get(id).item.name);
  for (const to of [ava, bijan]) post(cyrus, to, { results: padded ? [padded.bytes] : [] });
  await pass(room, 5000);
  expect(winnersIn(ava), 'standings').toEqual(before);
});
