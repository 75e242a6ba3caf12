import { once } from 'node:events';
import { WebSocket } from 'ws';
import { playMatch } from '../src/bots/match';
import { defaultOptions } from '../src/engine/game';
import { range } from '../src/engine/lists';
import { findGame, GAMES, gameIds } from '../src/games';
import { Rig } from '../test/browser/rig';
import { relayEvent } from '../test/net/events';
import { playWired, until, wiredTable } from '../test/net/wired';
import { cpu, median, residentMegabytes, sized } from './statistics';

const PEERS = sized(2000, 5);
const TABLES = sized(500, 2);

function movesPerSecond(playable, round) {
  const started = cpu();
  let moves = 0;
  for (const seed of range(sized(200, 2), round * 200)) {
    moves += playMatch({ ...playable, bots: ['easy', 'easy'], options: defaultOptions(playable.game), seed }).position
      .moves;
  }
  return (1000 * moves) / (cpu() - started);
}

export async function* measure() {
  for (const playable of gameIds(GAMES).map((id) => findGame(GAMES, id))) {
    const value = median(range(5).map((round) => movesPerSecond(playable, round)));
    yield { what: `Engine speed, ${playable.game.id}: moves a second, each rated and chosen as in a play-out`, value };
  }

  const rig = new Rig();
  try {
    const { port, pid } = await rig.serve();
    const megabytes = () => residentMegabytes(pid);
    const empty = megabytes();
    for (const peer of range(PEERS)) {
      const socket = new WebSocket(`ws://127.0.0.1:${port}/broker/peerjs?key=peerjs&id=idle-${peer}&token=t`);
      rig.later(() => socket.terminate());
      const [answer] = await once(socket, 'message');
      if (JSON.parse(answer).type !== 'OPEN') throw new Error(`The broker refused peer ${peer}: ${answer}`);
    }
    yield {
      what: 'The server’s resident MB with 2,000 idle peers',
      value: megabytes(),
      from: `${empty.toFixed(0)} MB with none`,
    };
    yield* relayedTables(rig);
  } finally {
    await rig.close();
  }
}

/** Plays real games through `serve`, and then has many tables each send as much as one of those did. */
async function* relayedTables(rig) {
  const { port, pid } = await rig.serve({ heap: 256 });
  const url = `ws://127.0.0.1:${port}/relay`;
  const costs = [];
  for (const [game, people] of sized(
    [
      ['lost-cities', 2],
      ['meeple-circus', 4],
      ['smash-up', 4],
    ],
    [['lost-cities', 2]],
  )) {
    const guests = await wiredTable(url, game, Array(people).fill(0), (close) => rig.later(close));
    await playWired(guests);
    const reports = guests.map(({ table }) => table.network.relays.reports[0]);
    const [events, bytes] = ['sent', 'sentBytes'].map((field) => reports.reduce((sum, one) => sum + one[field], 0));
    costs.push({ events, bytes, people });
    for (const guest of guests) guest.close();
    yield {
      what: `A relayed game of ${game} for ${people}: events, from all`,
      value: events,
      from: `${(bytes / 1024).toFixed(0)} KB`,
    };
  }
  for (const table of range(TABLES)) {
    const { events, bytes, people } = costs[table % costs.length];
    const tag = table.toString(16).padStart(64, '0');
    const seats = range(people).map(() => new WebSocket(url));
    for (const socket of seats) rig.later(() => socket.terminate());
    await Promise.all(seats.map((socket) => once(socket, 'open')));
    for (const socket of seats) socket.send(JSON.stringify(['REQ', 'table', { '#x': [tag] }]));
    let taken = 0;
    for (const socket of seats)
      socket.on('message', (data) => /^\["OK","\w+",true/.test(data.subarray(0, 80)) && taken++);
    for (const n of range(events))
      seats[n % people].send(JSON.stringify(['EVENT', relayEvent(tag, bytes / events - 450)]));
    await until(() => taken === events, 30_000);
  }
  yield {
    what: 'The server’s resident MB with 500 relayed tables, under a 256 MB heap',
    value: residentMegabytes(pid),
  };
}
