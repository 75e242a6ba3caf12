// Runs Smash Up with the code in one folder, which may be that of an earlier release, and prints what it measured.
// `release.ts FOLDER engine GAMES` or `release.ts FOLDER review FILE PART PARTS`.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const [folder, job, ...words] = process.argv.slice(2);
const load = (path) => import(pathToFileURL(join(folder, 'src', path)).href);
const { findGame, GAMES } = await load('games/index.ts');

async function engine(games) {
  const { playMatch } = await load('bots/match.ts');
  const playable = findGame(GAMES, 'smash-up');
  const play = (seed) =>
    playMatch({ ...playable, bots: ['easy', 'easy'], options: { 'extra-minion': 'always' }, seed }).position;
  const seeds = [...Array(Number(games)).keys()];
  for (const seed of seeds) play(seed + seeds.length);
  const started = performance.now();
  const ends = seeds.map(play);
  const time = performance.now() - started;
  return { time, states: createHash('sha256').update(JSON.stringify(ends)).digest('hex') };
}

async function review(path, part, parts) {
  const local = existsSync(join(folder, 'src/local')) ? 'local' : 'play';
  const [{ Replay }, { reviewOf }, { parseSavedGame }] = await Promise.all(
    [`${local}/replay.ts`, `${local}/review.ts`, 'records/saved-game.ts'].map(load),
  );
  const started = performance.now();
  const replay = await Replay.open(GAMES, parseSavedGame(readFileSync(path)));
  const { length } = [...reviewOf(replay, 0, Number(part), Number(parts)).moves];
  return { time: performance.now() - started, choices: length };
}

console.log(JSON.stringify(await { engine, review }[job](...words)));
