// Runs Smash Up with the code in one folder, which may be that of an earlier release, a piece at each word from its parent.
// `release.ts FOLDER engine GAMES` or `release.ts FOLDER review FILE PART PARTS`. A piece is a game or a choice.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const [folder, job, ...words] = process.argv.slice(2);
const load = (path) => import(pathToFileURL(join(folder, 'src', path)).href);
const { findGame, GAMES } = await load('games/index.ts');

/** Each job prepares, and gives the pieces to time. */
async function engine(games) {
  const { playMatch } = await load('bots/match.ts');
  const playable = findGame(GAMES, 'smash-up');
  const play = (seed) =>
    playMatch({ ...playable, bots: ['easy', 'easy'], options: { 'extra-minion': 'always' }, seed }).position;
  const seeds = [...Array(Number(games)).keys()];
  for (const seed of seeds) play(seed + seeds.length);
  return function* () {
    for (const seed of seeds) yield play(seed);
  };
}

async function review(path, part, parts) {
  const local = existsSync(join(folder, 'src/local')) ? 'local' : 'play';
  const [{ Replay }, { reviewOf }, { parseSavedGame }] = await Promise.all(
    [`${local}/replay.ts`, `${local}/review.ts`, 'records/saved-game.ts'].map(load),
  );
  return async function* () {
    const replay = await Replay.open(GAMES, parseSavedGame(readFileSync(path)));
    for (const _ of reviewOf(replay, 0, Number(part), Number(parts)).moves) yield null;
  };
}

const pieces = (await { engine, review }[job](...words))();
const made = [];
let time = 0;
process.on('message', async (count) => {
  const started = performance.now();
  let done = false;
  for (let left = count; left > 0 && !done; left--) {
    const next = await pieces.next();
    done = next.done;
    if (!done) made.push(next.value);
  }
  time += performance.now() - started;
  const hash = done && createHash('sha256').update(JSON.stringify(made)).digest('hex');
  process.send({ time, pieces: made.length, hash }, () => done && process.disconnect());
});
process.send({});
