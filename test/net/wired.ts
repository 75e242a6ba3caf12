// Tables in this process, in real time, that reach each other only through a relay on loopback.
import { randomBytes } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { seededRandom } from '../../src/engine/random';
import { GAMES } from '../../src/games';
import { MemoryVault } from '../../src/log/vault';
import { makeCode } from '../../src/net/code';
import { throwawaySigner } from '../../src/net/event-signer';
import { dialWith } from '../../src/net/sockets';
import { OnlineTable } from '../../src/online/table';

export async function until(done, milliseconds = 200_000) {
  for (const deadline = Date.now() + milliseconds; !done(); await pause(5))
    if (Date.now() > deadline) throw new Error(`Time ran out before ${done}`);
}

async function openWired(code, url, clockError) {
  const guest = {};
  const relays = { urls: [url], skew: 0 };
  guest.table = await OnlineTable.open(code, {
    shelf: GAMES,
    vault: new MemoryVault(),
    world: {
      now: () => performance.now(),
      date: () => Date.now() + clockError,
      randomBytes: (length) => new Uint8Array(randomBytes(length)),
    },
    transport: {
      start: (_, events) => setTimeout(() => [events.reach('no-webrtc'), events.relays(relays)]),
      send() {},
      close() {},
      stop() {},
      aim() {},
    },
    older: () => import('../../src/legacy'),
    dial: dialWith(WebSocket),
    signEvent: throwawaySigner(),
    show: (snapshot) => Object.assign(guest, { snapshot }),
  });
  const timer = setInterval(() => guest.table.tick(), 1000);
  guest.close = () => [clearInterval(timer), guest.table.stop()];
  return guest;
}

/** Seats one guest for each clock, which is that many milliseconds wrong, and starts the game. `later` closes them. */
export async function wiredTable(url, game, clockErrors, later, begin = { kind: 'start' }) {
  const code = makeCode(randomBytes(32));
  const guests = [];
  for (const clockError of clockErrors) {
    const guest = await openWired(code, url, clockError);
    later(guest.close);
    await until(
      () => guest.table.room.view.chairs.length === guests.length && (guests.length === 0 || guest.snapshot?.settings),
    );
    guest.table.command({ kind: 'sit', name: `Guest ${guests.push(guest)}` });
    if (guests.length === 1) guest.table.command({ kind: 'choose-game', game });
  }
  await until(() => guests.every(({ snapshot }) => snapshot?.seats.length === guests.length));
  guests[0].table.command(begin);
  return guests;
}

/** Everyone makes seeded moves on their turn until all have signed the result. */
export function playWired(guests) {
  const random = seededRandom(1);
  const answered = new WeakSet();
  return until(() => {
    for (const { table, snapshot } of guests) {
      const { game } = snapshot;
      if (!game?.onTurn.includes(game.seat) || game.moves.length === 0 || answered.has(game)) continue;
      answered.add(game);
      table.command({ kind: 'move', move: game.moves[random(game.moves.length)] });
    }
    return guests.every(({ snapshot: { game } }) => game?.outcome && game.online.awaited.length === 0);
  });
}
