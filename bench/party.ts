import { chooseMove } from '../src/bots/bot';
import { sightFor } from '../src/dealer/choosing';
import { range, sum } from '../src/engine/lists';
import { seededRandom } from '../src/engine/random';
import { findGame, GAMES } from '../src/games';
import { Venue } from '../src/simulation/venue';
import { Rig } from '../test/browser/rig';
import { playWired, wiredTable } from '../test/net/wired';
import { residentMegabytes, sized } from './statistics';

const GAME = 'lost-cities';
const PEOPLE = sized(32, 4);
/** Simulated milliseconds for each move, so that whatever is sent by the clock counts too. */
const THINKING = sized(5000, 0);

/** Runs a clock while any of these methods is at work. They call each other, and the people's rounds interleave. */
function charge(clock, target, ...names) {
  for (const name of names) {
    const work = target[name].bind(target);
    const stop = () => {
      if (--clock.depth === 0) clock.time += performance.now() - clock.started;
    };
    target[name] = (...words) => {
      if (clock.depth++ === 0) clock.started = performance.now();
      const result = work(...words);
      if (result instanceof Promise) return result.finally(stop);
      stop();
      return result;
    };
  }
}

/** What each of so many people sends and computes, and their most links, from the press that deals until all have a result. */
async function costs(people, seed) {
  const room = new Venue(GAMES, seed);
  const accounts = range(people).map(() => ({ bytes: 0, links: 0 }));
  const clock = { time: 0, depth: 0, started: 0 };
  const transport = room.network.transport.bind(room.network);
  room.network.transport = (node) => {
    const own = transport(node);
    const start = (slots, events) => {
      charge(clock, events, 'received', 'opened');
      own.start(slots, events);
    };
    return { ...own, start };
  };
  await room.gather(
    GAME,
    range(people).map((person) => `Guest ${person}`),
  );
  await room.until(() => false, 30_000);
  for (const { table } of room.guests) charge(clock, table, 'tick', 'round');
  clock.time = 0;
  room.network.onSend = (from, _, bytes) => {
    accounts[from].bytes += bytes;
  };
  room.guests[0].table.command(people > 2 ? { kind: 'deal', after: 0 } : { kind: 'start' });
  const [random, due] = [seededRandom(seed), new Map()];
  const step = () => {
    for (const { node, table, snapshot } of room.guests) {
      const { game } = snapshot;
      if (table.game?.progress === 'live')
        accounts[node].links = Math.max(accounts[node].links, table.network.mesh.linked().length);
      if (!game?.onTurn.includes(game.seat) || game.moves.length === 0) continue;
      const { deal } = table.game.referee;
      const moment = `${node} ${deal.position.moves}`;
      if (!due.has(moment)) due.set(moment, room.network.now + THINKING);
      if (room.network.now < due.get(moment) || table.game.referee.steps.values.size > 0) continue;
      due.set(moment, Number.POSITIVE_INFINITY);
      const task = {
        ...findGame(GAMES, GAME),
        position: deal.position,
        seat: game.seat,
        sight: sightFor(deal, game.seat),
      };
      table.command({ kind: 'move', move: chooseMove(task, 'easy', random) });
    }
    return room.guests.every(
      ({ table }) => table.room.results.all.length === people / 2 && table.game.referee.jointSecret,
    );
  };
  if (!(await room.until(step, 3_600_000))) throw new Error(`A party of ${people} stalled`);
  for (const { table } of room.guests) table.stop();
  return accounts.map((account) => ({ ...account, time: clock.time / people }));
}

export async function* measure() {
  // The first game only warms up. The others lie on both sides of the party, in case the machine's speed drifts.
  const alone = [];
  await costs(2, 0);
  for (const seed of range(sized(4, 0), 1)) alone.push(...(await costs(2, seed)));
  const party = await costs(PEOPLE, 1);
  for (const seed of range(sized(4, 1), 5)) alone.push(...(await costs(2, seed)));
  yield {
    what: 'A party of 32: a player’s most links during their game',
    value: Math.max(...party.map(({ links }) => links)),
    atMost: 8,
  };
  for (const [part, what, unit, scale] of [
    ['bytes', 'bytes sent', 'KB', 1000],
    ['time', 'CPU', 'ms', 1],
  ]) {
    const [own, crowded] = [alone, party].map((accounts) => accounts.map((account) => account[part] / scale));
    const [usual, mean] = [own, crowded].map((all) => sum(all) / all.length);
    const from = `${mean.toFixed(0)} ${unit}; ${usual.toFixed(0)} ${unit}`;
    yield { what: `A party of 32: a player’s ${what}, over at a table of two`, value: mean / usual, atMost: 2, from };
  }

  const rig = new Rig();
  try {
    const { port, pid } = await rig.serve({ heap: 256 });
    const url = `ws://127.0.0.1:${port}/relay`;
    const guests = await wiredTable(url, GAME, Array(PEOPLE).fill(0), (close) => rig.later(close), {
      kind: 'deal',
      after: 0,
    });
    await playWired(guests);
    yield { what: 'The server’s resident MB after that party’s round, all by relay', value: residentMegabytes(pid) };
  } finally {
    await rig.close();
  }
}
