import { pick, seededRandom } from '../../src/engine/random';
import { CALM } from '../../src/simulation/network';
import { upset, VIRTUOUS } from '../../src/simulation/relay';
import { slowVault } from './slow-vault';
import { click, hasFinished, lobbyOf, mayMove, pass, refereeOf, roleOf, shown, verdictOf } from './tables';

const REAL = ['lost-cities', 'meeple-circus', 'smash-up'];
const REAL_EVERY = 50;
const STORM_BEATS = 60;
const CALM_BEATS = 8000;

/** What people do at their pages: move, cut in, and answer a ballot. */
function act(guests, random) {
  for (const guest of guests) {
    const game = shown(guest);
    if (!game) continue;
    const { vote } = game.online;
    if (vote?.asksUs) guest.table.command({ kind: 'vote', ballot: String(vote.person), yes: random(8) > 0 });
    if (mayMove(guest) || (game.moves.length > 0 && random(10) === 0)) click(guest, pick(game.moves, random));
  }
}

/** A crash may lose the last few entries of other people, which are stored without waiting. */
function forgetOthers({ vault, table }) {
  const stored = vault.documents.get(table.game?.id) ?? new Map();
  for (const key of [...stored.keys()].slice(-6)) if (!key.startsWith(table.identity.device.key)) stored.delete(key);
}

async function mishap(room, players, random) {
  const { network } = room;
  const person = random(players.length);
  const guest = players[person];
  const dice = random(24);
  if (dice < 3) {
    guest.table.stop();
    await guest.table.idle;
    if (dice === 0) forgetOthers(guest);
    await room.open(guest.node);
  } else if (dice < 5) network.reaches = (a, b) => a !== guest.node && b !== guest.node;
  else if (dice < 6) {
    const sides = room.guests.map(() => random(2));
    network.reaches = (a, b) => sides[a] === sides[b];
  } else if (dice < 11) network.reaches = () => true;
  else if (dice < 15) {
    const absent = shown(guest)?.online.awaited.find(({ remedy, me }) => remedy === 'stand-in' && !me);
    if (absent) guest.table.command({ kind: 'stand-in', person: absent.person });
  } else if (dice < 18) guest.table.command({ kind: 'take-seat' });
  else if (dice === 18 && room.guests.length === players.length && shown(guest)) {
    // The old device stays open, and so may answer until it hears of the new one.
    players[person] = await room.open(
      room.guests.length,
      slowVault(room, () => random(40)),
      guest.table.seatPass(),
    );
  }
}

async function check(room, players) {
  if (!players.every(hasFinished)) {
    const states = room.guests.map((guest) => [guest.snapshot.trouble, shown(guest)?.halt, shown(guest)?.online]);
    throw new Error(`the game stalled: ${JSON.stringify(states)}`);
  }
  if (new Set(players.map((guest) => refereeOf(guest).agreement.running)).size > 1)
    throw new Error('the table is split');
  if (room.guests.some((guest) => shown(guest).online.cheats.length > 0)) throw new Error('somebody was blamed');
  const verdict = await verdictOf(players[0].table.game.savedGame());
  if (!verdict.valid || verdict.cheats.length > 0) throw new Error(`the file fails: ${JSON.stringify(verdict)}`);
  if (String(verdict.scores) !== String(shown(players[0]).outcome.scores)) throw new Error('the file differs');
}

/** Two devices of one person that both reached other players while out of step stop the game. That blames nobody. */
function checkSplit(room, players) {
  if (room.guests.length === players.length) throw new Error('one device disagreed with itself');
  if (room.guests.some((guest) => shown(guest)?.online.cheats.length > 0)) throw new Error('somebody was blamed');
  if (!players.every((guest) => shown(guest).halt?.kind === 'split')) throw new Error('the table is split');
  return ['devices disagreed'];
}

async function run(seed) {
  const random = seededRandom(seed, 99);
  const game = seed % REAL_EVERY === 0 ? REAL[(seed / REAL_EVERY) % REAL.length] : 'medley';
  const people = { medley: pick([2, 3, 3, 3, 4], random), 'lost-cities': 2 }[game] ?? 3;
  // Every other table has relays, and every sixth has nothing else.
  const [relays, direct] = [seed % 2 === 0 ? 2 : 0, seed % 6 > 0];
  const room = await lobbyOf(people, game, seed, relays);
  const { network } = room;
  const players = [...room.guests];
  if (game === 'medley' && people < 4 && random(3) === 0) {
    pick(players, random).table.command({ kind: 'add-bot', level: 'random' });
    await pass(room, 100);
  }

  if (seed % 4 > 1) for (const { vault } of players) slowVault(room, () => random(40), vault);
  network.weather = { delay: [5, pick([20, 150, 600], random)], reorder: 15, duplicate: 10, loss: random(8) };
  pick(players, random).table.command({ kind: 'start' });
  for (let beat = 0; beat < STORM_BEATS && !players.every(hasFinished); beat++) {
    await pass(room, 20 + random(900));
    if (random(2) === 0) act(room.guests, random);
    await mishap(room, players, random);
    if (!direct) network.reaches = () => false;
    for (const relay of room.relays) if (random(8) === 0) upset(relay, random);
  }

  network.weather = CALM;
  network.reaches = () => direct;
  for (const relay of room.relays) Object.assign(relay, { vices: VIRTUOUS }).revive();
  for (
    let beat = 0, quiet = 0;
    beat < CALM_BEATS && quiet < (direct ? 200 : 3000) && !players.every(hasFinished);
    beat++
  ) {
    const before = shown(players[0])?.online.checks.entries;
    for (const guest of players) {
      if (guest.snapshot.elsewhere || roleOf(guest) === 'voted-out') guest.table.command({ kind: 'take-seat' });
    }
    if (beat % 50 === 49)
      for (const { table, snapshot } of players)
        if (!snapshot.game) table.command({ kind: snapshot.prompt.kind === 'needs-ready' ? 'ready' : 'start' });
    act(room.guests, random);
    await pass(room, 200);
    quiet = shown(players[0])?.online.checks.entries === before ? quiet + 1 : 0;
  }
  if (players.some((guest) => shown(guest)?.halt?.kind === 'split')) return checkSplit(room, players);
  await check(room, players);

  const { deal, agreement } = refereeOf(players[0]);
  return [
    ...deal.changes.map(({ kind }) => kind),
    ...Array(agreement.ballot - agreement.drops.length).fill('ballot died'),
    ...(room.guests.length > players.length ? ['second device'] : []),
  ];
}

/**
 * Plays one table through slow storage, delays, duplicates, losses, partitions, restarts, votes and device moves, then heals the
 * network. It throws unless the game ends in one state with nobody blamed, and gives what happened at it.
 */
export async function chaosTable(seed) {
  try {
    return await run(seed);
  } catch (cause) {
    throw new Error(`Seed ${seed}: ${cause.message}`, { cause });
  }
}
