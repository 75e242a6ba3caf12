// `tsx test/records/protocol/make.ts FOLDER [NAME]` plays the games that pin a format, and saves each with what its rules asked.
import { writeFileSync } from 'node:fs';
import { toHex } from '../../../src/crypto/encoding';
import { hash } from '../../../src/crypto/hash';
import { Referee } from '../../../src/dealer/referee';
import { firstPosition, question, seatsAsked, seatsOnTurn } from '../../../src/engine/position';
import { hush, write } from '../../simulation/kit';
import {
  dealOf,
  finish,
  isolate,
  pass,
  play,
  reach,
  refereeOf,
  roleOf,
  tableOf,
  voteOut,
} from '../../simulation/tables';

const some = (room, moves, guests = room.guests) => play(room, guests, () => dealOf(guests[0]).position.moves >= moves);

const STORIES = {
  'lost-cities': () => tableOf(2, 'lost-cities'),
  async 'lost-cities-claimed'() {
    const room = await tableOf(2, 'lost-cities', 2);
    await some(room, 9);
    room.guests.pop().table.stop();
    await pass(room, 125_000);
    room.guests[0].table.command({ kind: 'claim' });
    return room;
  },
  async 'meeple-circus-handed-back'() {
    const room = await tableOf(3, 'meeple-circus');
    const [ava, bijan, cyrus] = room.guests;
    await some(room, 12);
    const mend = isolate(room, cyrus);
    await voteOut(room, 2, [ava, bijan]);
    await some(room, 30, [ava, bijan]);
    mend();
    await reach(room, () => roleOf(cyrus) === 'voted-out');
    cyrus.table.command({ kind: 'take-seat' });
    return room;
  },
  async 'meeple-circus-withdrawn'() {
    const room = await tableOf(2, 'meeple-circus');
    const [bidder] = seatsOnTurn(question(dealOf(room.guests[0]).position));
    const releases = room.guests.map((guest) => hush(guest));
    const answer = async (seat, kind, more = {}) => {
      await write(room.guests[seat], { kind, seat, ...more });
      await pass(room, 1000);
    };
    for (const _ of [1, 2]) {
      await answer(1 - bidder, 'claim');
      await answer(bidder, 'wait');
      await answer(1 - bidder, 'wait');
    }
    await answer(1 - bidder, 'claim');
    await answer(bidder, 'move', { move: { kind: 'pass' }, cards: [], shares: null });
    for (const seat of [0, 1]) await answer(seat, 'wait');
    for (const release of releases) release();
    room.guests[1].table.command({ kind: 'resign' });
    return room;
  },
  async 'smash-up-stand-in'() {
    const room = await tableOf(3, 'smash-up');
    await some(room, 20);
    room.guests.pop().table.stop();
    await voteOut(room, 2, room.guests);
    return room;
  },
  async 'smash-up-resigned'() {
    const room = await tableOf(2, 'smash-up', 2);
    await some(room, 14);
    room.guests[1].table.command({ kind: 'resign' });
    return room;
  },
};

/** What the rules asked for, what each answer came to, and the hash of the state after each step. */
function rulesOf({ terms, said }) {
  const asks = [];
  const ask = (position) => {
    const asked = question(position);
    const seats = seatsAsked(asked);
    asks.push(
      seats.length > 0 && asked.kind !== 'reveal'
        ? { kind: 'choose', seats, onTurn: seatsOnTurn(asked) }
        : { ...position.need },
    );
  };
  ask(firstPosition(terms.game, { seats: terms.proposal.seats.length, options: terms.proposal.settings.options }));
  const onStep = ({ step, position }) => {
    asks.at(-1).gave = step;
    ask(position);
  };
  const referee = new Referee(terms, { onStep });
  const states = [];
  const close = referee.steps.close.bind(referee.steps);
  referee.steps.close = (...parts) => {
    const running = close(...parts);
    states.push(toHex(hash('state', referee.deal.position.state)));
    return running;
  };
  for (const { entry } of said.values()) referee.add(entry);
  referee.advance();
  const { state, open, need } = referee.deal.position;
  return {
    cards: terms.game.cards,
    asks,
    states,
    outcome: need.kind === 'over' ? terms.game.outcome(state, open) : null,
  };
}

for (const [name, story] of Object.entries(STORIES)) {
  if (name !== (process.argv[3] ?? name)) continue;
  const room = await story();
  await finish(room);
  const [guest] = room.guests;
  writeFileSync(`${process.argv[2]}/${name}.json`, guest.table.game.savedGame());
  writeFileSync(`${process.argv[2]}/${name}.rules.json`, `${JSON.stringify(rulesOf(refereeOf(guest)))}\n`);
}
