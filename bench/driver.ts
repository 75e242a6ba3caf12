import { range } from '../src/engine/lists';
import { findGame, GAMES } from '../src/games';
import { MemoryVault } from '../src/log/vault';
import { parseSavedGame } from '../src/records/saved-game';
import { verifySavedGame } from '../src/records/verify';
import { CALM } from '../src/simulation/network';
import { playSealedMatch } from '../src/simulation/sealed-match';
import { Venue } from '../src/simulation/venue';
import { cpu, median, sized } from './statistics';

async function started(shelf, id, seats) {
  const room = new Venue(shelf, 1);
  await room.gather(
    id,
    range(seats).map((seat) => `Seat ${seat}`),
  );
  await room.start();
  return room;
}

/** One-way trips from a click until its result is in the view of everyone whom it concerns, by kind of move. */
async function trips(id, seats) {
  const room = await started(GAMES, id, seats);
  const games = () => room.guests.map(({ table }) => table.game);
  const atRest = () =>
    games().every(
      ({ referee }) =>
        referee.end ||
        (referee.steps.task.purpose === 'move' &&
          referee.agreement.running === games()[0].referee.agreement.running &&
          referee.steps.values.size === 0),
    );
  const worst = {};
  for (let made = 0; made < sized(300, 30) && (await room.until(atRest)) && !games()[0].referee.end; made++) {
    const mover = room.guests[room.guests[0].snapshot.game.onTurn[0]];
    const { moves } = mover.snapshot.game;
    const move = moves.find(({ kind }) => kind === 'buy') ?? moves[0];
    const before = room.guests.map(({ snapshot }) => JSON.stringify(snapshot.game.view));
    const { rolls, cards } = mover.table.game.referee.deal.checks;
    const clicked = room.network.now;
    const results = {
      roll: () => games().every(({ referee }) => referee.deal.checks.rolls > rolls),
      draw: () => mover.table.game.referee.deal.checks.cards > cards,
      move: () => room.guests.every(({ snapshot }, seat) => JSON.stringify(snapshot.game.view) !== before[seat]),
    };
    const kind = { roll: 'roll', draw: 'draw', buy: 'draw', place: 'move', keep: 'move', bid: 'move' }[move.kind];
    mover.table.command({ kind: 'move', move });
    if (!kind) continue;
    await room.until(results[kind]);
    worst[kind] = Math.max(worst[kind] ?? 0, (room.network.now - clicked) / CALM.delay[0]);
  }
  return worst;
}

/** A game that never ends, so that only the length of the log changes. */
const endless = {
  id: 'endless',
  version: 1,
  seats: { min: 2, max: 2 },
  options: {},
  cards: 0,
  start: () => ({ made: 0 }),
  resume(state, input, { emit }) {
    if (input.kind === 'move') emit({ kind: 'moved', made: state.made++ });
    return { kind: 'move', seats: [state.made % 2] };
  },
  moves: () => [{ kind: 'go' }],
  opens: () => [],
  view: (state) => state.made,
};

async function moveCosts(count) {
  const room = await started([{ game: endless }], 'endless', 2);
  const costs = [];
  for (const made of range(count)) {
    await room.until(() => room.guests[made % 2].snapshot.game.moves.length > 0);
    const before = cpu();
    room.guests[made % 2].table.command({ kind: 'move', move: { kind: 'go' } });
    await room.until(() => room.guests.every(({ snapshot }) => snapshot.game.view === made + 1));
    costs.push(cpu() - before);
  }
  return costs;
}

async function timed(work, runs = 5) {
  const times = [];
  for (const _ of range(sized(runs, 1))) {
    const before = cpu();
    await work();
    times.push(cpu() - before);
  }
  return median(times);
}

/** A game of one move each, so that only the table's age changes. */
const brief = {
  ...endless,
  id: 'brief',
  resume: (state, input, context) =>
    endless.resume(state, input, context) && state.made === 2
      ? { kind: 'over' }
      : { kind: 'move', seats: [state.made] },
  outcome: () => ({ scores: [1, 0], winners: [0] }),
};

/** A table at the end of so many games, and the things that are timed there. */
async function aged(games) {
  const room = await started([{ game: brief }], 'brief', 2);
  const players = [...room.guests];
  for (const game of range(games)) {
    if (game > 0) for (const { table } of players) table.command({ kind: 'rematch' });
    await room.until(() => players.every(({ snapshot }) => snapshot.stage === 'playing'));
    for (const guest of players) {
      await room.until(() => guest.snapshot.game.moves.length > 0);
      guest.table.command({ kind: 'move', move: { kind: 'go' } });
    }
    await room.until(() => false, 5000);
  }
  const arrive = async (isThere) => {
    const guest = await room.open(2, new MemoryVault());
    if (!(await room.until(() => isThere(guest.snapshot)))) throw new Error('The newcomer did not arrive');
    guest.table.stop();
  };
  return {
    async reload() {
      if ((await room.open(0)).snapshot.standings.games !== games) throw new Error('The reload lost results');
    },
    arrival: () => arrive(({ seats }) => seats.length === 2),
    standings: () => arrive(({ standings }) => standings.games === games),
  };
}

async function* ageing() {
  const tables = [await aged(sized(100, 3)), await aged(sized(10, 1))];
  const costs = {};
  // The two take turns, so that neither is timed with warmer code or on a quieter machine.
  for (const [part, runs] of Object.entries({ reload: 101, arrival: 41, standings: 11 })) {
    const times = [[], []];
    for (const _ of range(sized(runs, 1)))
      for (const [index, table] of tables.entries()) times[index].push(await timed(table[part], 1));
    costs[part] = times.map(median);
  }
  const row = (part) => ({
    value: costs[part][0] / costs[part][1],
    from: `${costs[part][0].toFixed(1)} ms; ${costs[part][1].toFixed(1)} ms`,
  });
  yield { what: 'A reload at a table’s 100th game, over at its 10th', ...row('reload'), atMost: 1.5 };
  yield { what: 'A newcomer’s arrival, until they can sit down, likewise', ...row('arrival'), atMost: 1.5 };
  yield { what: 'The same, until they have checked every result', ...row('standings') };
}

export async function* measure() {
  const [cities, circus] = [await trips('lost-cities', 2), await trips('meeple-circus', 3)];
  yield { what: 'One-way trips: a move', value: cities.move, atMost: 1 };
  yield { what: 'One-way trips: a draw', value: cities.draw, atMost: 2 };
  yield { what: 'One-way trips: a roll', value: cities.roll, atMost: 2 };
  yield { what: 'One-way trips: a bid, where others may cut in', value: circus.move, atMost: 2 };
  yield { what: 'One-way trips: a purchase, where others may cut in', value: circus.draw, atMost: 3 };

  const room = await playSealedMatch(findGame(GAMES, 'lost-cities'), ['easy', 'easy'], {}, 1);
  const usual = room.guests[0].table.game.document.entries.length;
  await moveCosts(usual * sized(3, 0));
  const costs = await moveCosts(usual * sized(10, 0) + 50);
  const [first, last] = [median(costs.slice(0, 50)), median(costs.slice(-50))];
  const from = `${last.toFixed(2)} ms after ${usual * sized(10, 0)} entries; ${first.toFixed(2)} ms at first`;
  yield { what: 'One more move with ten times the usual log, over the first', value: last / first, atMost: 1.5, from };

  const file = new TextEncoder().encode(room.guests[0].table.game.savedGame());
  const verify = await timed(() => verifySavedGame(GAMES, parseSavedGame(file)));
  const reload = await timed(() => room.open(0));
  if (!room.guests[0].snapshot.game.outcome) throw new Error('The reload did not reach the result');
  const both = `${reload.toFixed(0)} ms; verify ${verify.toFixed(0)} ms`;
  yield { what: 'A reload at the end of Lost Cities, over `verify`', value: reload / verify, atMost: 1, from: both };
  yield* ageing();
}
