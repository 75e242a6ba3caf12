import { execFileSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { COVERS } from '../scenes';
import { playMatch } from '../src/bots/match';
import { defaultOptions } from '../src/engine/game';
import { range, sum } from '../src/engine/lists';
import { OpenDealer } from '../src/engine/open-dealer';
import { legalMoves } from '../src/engine/position';
import { findGame, GAMES } from '../src/games';
import { makeOpenFile } from '../src/records/saved-game';
import { forcedMove } from '../src/ui/table/forced';
import { makeVoice } from '../src/ui/voice';
import { formalityOf } from '../src/view/event-feed';
import { Rig } from '../test/browser/rig';
import { openRecord } from '../test/browser/stored';
import { findProgram } from '../test/setup/programs';
import { median, sized, TINY } from './statistics';

/** The release that Smash Up's speed is measured against. */
const RELEASE = 'c675e42';
const PATIENCE = 600_000;

/** A game in which seat 0, a person, has played as `easy` does against these bots. */
function gameOf(id, rivals, seed) {
  const playable = findGame(GAMES, id);
  const { game } = playable;
  const [options, moves] = [defaultOptions(game), []];
  const { position } = playMatch({
    ...playable,
    bots: ['easy', ...rivals],
    options,
    seed,
    onMove: (...move) => moves.push(move),
  });
  const seats = [{ name: 'Shirin', bot: null }, ...rivals.map((bot) => ({ name: null, bot }))];
  return {
    record: { format: 1, game: id, version: game.version, options, seats, seed, moves },
    outcome: game.outcome(position.state, position.open),
  };
}

async function presses(cover) {
  const { game } = findGame(GAMES, cover.id);
  // A game's scene needs the bundler, and its words don't.
  const [told, { en }] = await Promise.all(
    ['narrator', 'texts.en'].map((part) => import(`../src/games/${cover.id}/${part}.ts`)),
  );
  const narrator =
    told.narrator ?? told.narratorOf((await import(`../src/games/${cover.id}/card-sets.ts`)).CARD_SETS.at(-1));
  const voice = makeVoice('en', en, ['A', 'B', 'C', 'D', 'E']);
  const [games, asked] = [sized(100, 1), [0, 0, 0]];
  for (const seed of range(games)) {
    const { seats, options, moves: made } = gameOf(cover.id, Array(cover.players.solo - 1).fill('easy'), seed).record;
    const dealer = OpenDealer.start(game, { seats: seats.length, options }, seed);
    const { position } = dealer;
    for (const [seat, move] of made) {
      const sight = dealer.sight(0);
      const moves = seat === 0 ? legalMoves(game, position, 0, sight) : [];
      const choices = moves.map((one) => ({
        move: one,
        label: narrator.move(one, game.view(position.state, sight), 0, voice),
      }));
      const snapshot = {
        formality: formalityOf({ game, position, alone: true }, 0, moves),
        local: { canHint: true },
        seats,
      };
      for (const helps of seat === 0 ? range(3) : [])
        if (!forcedMove(narrator, snapshot, choices, { autoPass: helps > 0, alwaysRoll: helps > 1 }))
          asked[helps] += 1 / games;
      dealer.play(seat, move);
    }
  }
  const from = `${asked[1].toFixed(0)} without Always roll, of ${asked[0].toFixed(0)} moves`;
  return { what: `Moves that a person is asked for in ${cover.id}`, value: asked[2], from };
}

/** Seconds from the press on Review until the page lists a mistake, or says that there is none. */
async function firstFinding(rig, url, record) {
  const visitor = await rig.visitor('Shirin');
  // tsx wraps each named function in this, also those that are sent to a page.
  await visitor.page.addInitScript('window.__name = (named) => named');
  await openRecord(visitor, url, record);
  await visitor.find('button', 'review.title').click({ trial: true });
  const started = performance.now();
  await visitor.press('review.title');
  await visitor.page.waitForFunction(() => document.querySelector('.mistakes li, dialog p[aria-live]:not(:empty)'));
  const time = performance.now() - started;
  await visitor.page.context().close();
  return time / 1000;
}

/** A job of `release.ts`. Each call runs so many more of its pieces, and gives the totals, with a `hash` once it is done. */
async function begin(...words) {
  const child = fork('bench/release.ts', words.map(String), { execArgv: ['--import', 'tsx'], timeout: PATIENCE });
  const reply = async () => (await once(child, 'message', { signal: AbortSignal.timeout(PATIENCE) }))[0];
  await reply();
  return (pieces = Number.MAX_SAFE_INTEGER) => {
    child.send(pieces);
    return reply();
  };
}

async function* againstRelease(rig) {
  const [here, folder] = [resolve('.'), rig.folder()];
  // A clone may have no history, so the tiny run compares this code with itself.
  const old = TINY ? here : folder;
  if (!TINY) {
    execFileSync('tar', ['-xC', old], {
      input: execFileSync(findProgram('git'), ['archive', RELEASE, 'src', 'package.json'], { maxBuffer: 2 ** 26 }),
    });
    symlinkSync(resolve('node_modules'), join(old, 'node_modules'), 'junction');
  }
  // A shared machine's speed wanders by a third within seconds, so the two sides always take short turns.
  const engines = [await begin(old, 'engine', sized(1200, 1)), await begin(here, 'engine', sized(1200, 1))];
  let [before, now] = [{}, {}];
  while (!now.hash) [before, now] = [await engines[0](50), await engines[1](50)];
  if (before.hash !== now.hash) throw new Error(`Smash Up ends otherwise than in ${RELEASE}`);
  const times = (a, b) => `${(a / 1000).toFixed(1)} s; ${(b / 1000).toFixed(1)} s`;
  yield {
    what: `Smash Up’s engine: times as fast as ${RELEASE}`,
    value: before.time / now.time,
    atLeast: 3,
    from: times(now.time, before.time),
  };
  if (TINY) return;
  const { record, outcome } = gameOf('smash-up', ['normal'], 1);
  const file = join(folder, 'game.json');
  writeFileSync(file, makeOpenFile(record, outcome));
  const onTwoCores = async () => {
    const parts = await Promise.all([0, 1].map((part) => begin(here, 'review', file, part, 2)));
    return Promise.all(parts.map((part) => part()));
  };
  const [oldReview, reviews] = [await begin(old, 'review', file, 0, 1), []];
  let whole = {};
  while (!whole.hash) {
    reviews.push(await onTwoCores());
    whole = await oldReview(9);
  }
  if (sum(reviews[0].map(({ pieces }) => pieces)) !== whole.pieces)
    throw new Error('The reviews are of different choices');
  const time = sum(reviews.map((parts) => Math.max(...parts.map((part) => part.time)))) / reviews.length;
  yield {
    what: `A whole review of Smash Up on two cores, over ${RELEASE}’s`,
    value: time / whole.time,
    atMost: 0.25,
    from: times(time, whole.time),
  };
}

export async function* measure() {
  for (const cover of COVERS) yield await presses(cover);
  const rig = new Rig({ canvas: false });
  try {
    const { url } = await rig.serve();
    for (const { id } of sized(COVERS, COVERS.slice(0, 1))) {
      const times = [];
      for (const seed of range(sized(5, 1), 1))
        times.push(await firstFinding(rig, url, gameOf(id, ['easy'], seed).record));
      yield {
        what: `Seconds to a review’s first finding, ${id}`,
        value: median(times),
        atMost: 3,
        from: `at most ${Math.max(...times).toFixed(1)} s`,
      };
    }
    yield* againstRelease(rig);
  } finally {
    await rig.close();
  }
}
