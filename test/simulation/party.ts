import { range } from '../../src/engine/lists';
import { seededRandom } from '../../src/engine/random';
import { ForgetfulVault } from '../../src/log/vault';
import { Venue } from '../../src/simulation/venue';
import { post, puppetOf, recordOf, tamper } from './kit';
import { pass, play, reach, SHELF, shown } from './tables';

export async function arrive(room, name = `Guest ${room.guests.length}`) {
  const guest = await room.open();
  await reach(room, () => guest.snapshot.settings);
  guest.table.command({ kind: 'sit', name });
  await reach(room, () => guest.snapshot.seats.some(({ me }) => me));
  return guest;
}

export async function partyOf(people, game = 'medley', { seed = 1, relays = 0, direct = true } = {}) {
  const room = new Venue(SHELF, seed);
  for (const _ of range(relays)) room.addRelay();
  if (!direct) room.network.reaches = () => false;
  await room.gather(game, ['Host']);
  while (room.guests.length < people) {
    await arrive(room);
    await pass(room, 1000);
  }
  await reach(room, () => room.guests.every(({ snapshot }) => snapshot.seats.length === people));
  await pass(room, 15_000);
  return room;
}

export const openScreen = (room) => room.open(room.guests.length, new ForgetfulVault(), undefined, true);
export const partyAt = ({ snapshot }) => snapshot.party;

export async function deal(room, host) {
  const { after } = host.snapshot.deal;
  host.table.command({ kind: 'deal', after });
  await reach(room, () => partyAt(host)?.round === after + 1);
  return after + 1;
}

/** These guests play until all of them see the round end. */
export async function playRound(room, guests, round) {
  const isOver = () => guests.every((guest) => partyAt(guest)?.round === round && partyAt(guest).isRoundOver);
  for (const _ of range(6)) if (await play(room, guests, isOver)) return;
  throw new Error(
    `Round ${round} stalled: ${JSON.stringify(partyAt(guests[0]).tables.filter(({ state }) => state !== 'over'))}`,
  );
}

/** Whoever is held up does what their page offers. */
function pressOn(guest) {
  const { table, snapshot } = guest;
  if (snapshot.dealt && snapshot.prompt.kind === 'needs-ready') table.command({ kind: 'ready' });
  const gone = snapshot.seats.filter(({ playing, away }) => playing && away);
  if (snapshot.dealt && gone.length > 0) table.command({ kind: 'without', people: gone.map(({ id }) => id) });
  const { awaited = [], cheats = [] } = (snapshot.stage === 'playing' && shown(guest).online) || {};
  const who = awaited.find(
    ({ me, person, awaySince }) => !me && (awaySince !== null || cheats.some((one) => one.person === person)),
  );
  if (who)
    table.command({ kind: { 'stand-in': 'stand-in', claim: 'claim' }[who.remedy] ?? 'abandon', person: who.person });
}

/** Three rounds in which people come, go home, reload and lose their direct routes, with one cheat. Gives everyone's standings. */
export async function roughNight(people, seed) {
  const room = await partyOf(people, 'medley', { seed, relays: 1 });
  const random = seededRandom(seed);
  const cheat = room.guests[7];
  const [relayed, left] = [new Set(), new Set()];
  room.network.reaches = (a, b) => !relayed.has(a) && !relayed.has(b);
  const there = () => room.guests.filter((guest) => !left.has(guest));
  const honest = () => there().filter((guest) => guest !== cheat);
  const someone = () => honest()[random(honest().length)];
  for (const round of range(3, 1)) {
    await deal(room, honest()[0]);
    tamper(cheat, 'move', (body) => ({ ...body, move: { kind: 'win' } }));
    for (const victim of honest())
      post(cheat, victim, { records: [recordOf(cheat, { sitting: null, offer: null }, puppetOf(cheat, round))] });
    await pass(room, 2000 + random(3000));
    await room.open(someone().node);
    relayed.add(someone().node);
    await arrive(room);
    await room.open(someone().node);
    const isOver = () => honest().every((guest) => partyAt(guest)?.round === round && partyAt(guest).isRoundOver);
    // Once it has been named, the cheat's page offers a move that nobody would take.
    const cheating = {
      table: cheat.table,
      get snapshot() {
        return shown(cheat)?.online.cheats.length ? {} : cheat.snapshot;
      },
    };
    for (let tries = 0; !(await play(room, [...honest(), cheating], isOver)); tries++) {
      const open = partyAt(honest()[0]).tables.filter(({ state }) => state !== 'over');
      if (tries > 12) throw new Error(`Round ${round} of seed ${seed} stalled: ${JSON.stringify(open)}`);
      honest().forEach(pressOn);
    }
    // The creator is the first to go home.
    const [leaver] = honest();
    await pass(room, 5000);
    left.add(leaver);
    leaver.table.stop();
    await pass(room, 35_000);
  }
  if (there().some(({ table }) => table.stopped)) throw new Error(`A page of seed ${seed} has stopped`);
  return honest().map((guest) => partyAt(guest).rows.map(({ name, points, place }) => [name, points, place]));
}
