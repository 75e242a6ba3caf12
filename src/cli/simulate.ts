import { mkdir, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { LEVELS, type Level } from '../bots/levels';
import { playMatch } from '../bots/match';
import { defaultOptions, type Game, type Options } from '../engine/game';
import type { Position } from '../engine/position';
import { findGame, GAMES, gameIds, type Playable } from '../games';
import type { LocalRecord } from '../records/local-record';
import { makeOpenFile } from '../records/saved-game';
import { playSealedMatch } from '../simulation/sealed-match';
import { gameAt } from '../simulation/venue';
import { systemReason, UsageError, userDirectory } from './failure';

interface Flags {
  players?: number;
  games: number;
  seed: number;
  bots?: string;
  option?: string[];
  rules?: number;
  sealed?: boolean;
  out?: string;
  json?: boolean;
}

interface Played {
  position: Position;
  file(): string;
}

function readBots(game: Game, { bots = 'easy', players }: Flags): Level[] {
  const named = bots.split(',').map((name) => {
    const level = LEVELS.find((known) => known === name.trim());
    if (!level) throw new UsageError(`there is no bot "${name}"; choose from ${LEVELS.join(', ')}`);
    return level;
  });
  const { min, max } = game.seats;
  const seats = players ?? (named.length > 1 ? named.length : min);
  if (seats < min || seats > max)
    throw new UsageError(`${game.id} takes ${min === max ? min : `${min} to ${max}`} players, not ${seats}`);
  if (named.length === 1) return Array(seats).fill(named[0]);
  if (named.length !== seats) throw new UsageError(`--bots names ${named.length} bots for ${seats} players`);
  return named;
}

function readOptions(game: Game, texts: readonly string[]): Options {
  const options = { ...defaultOptions(game) };
  const choices = Object.entries(game.options).flatMap(([key, values]) => values.map((value) => `${key}=${value}`));
  for (const text of texts) {
    if (!choices.includes(text)) {
      throw new UsageError(
        `${game.id} has no option "${text}"${choices.length > 0 ? `; choose from ${choices.join(', ')}` : ''}`,
      );
    }
    const [key, value] = text.split('=');
    options[key] = value;
  }
  return options;
}

function playOpen({ game, knowledge }: Playable, bots: Level[], options: Options, seed: number): Played {
  const seats = bots.map((bot) => ({ name: null, bot }));
  const record: LocalRecord = { format: 1, game: game.id, version: game.version, options, seats, seed, moves: [] };
  const { position } = playMatch({
    game,
    knowledge,
    bots,
    options,
    seed,
    onMove: (seat, move) => record.moves.push([seat, move]),
  });
  return { position, file: () => makeOpenFile(record, game.outcome(position.state, position.open)) };
}

async function playSealed(playable: Playable, bots: Level[], options: Options, seed: number): Promise<Played> {
  const game = gameAt((await playSealedMatch(playable, bots, options, seed)).guests[0]);
  const file = game?.savedGame();
  if (!game || !file) throw new Error('The game did not finish');
  return { position: game.referee.deal.position, file: () => file };
}

export async function simulate(id: string, flags: Flags): Promise<void> {
  if (!findGame(GAMES, id)) throw new UsageError(`there is no game "${id}"; choose from ${gameIds(GAMES).join(', ')}`);
  const playable = findGame(GAMES, id, flags.rules);
  if (!playable) {
    const versions = GAMES.flatMap(({ game }) => (game.id === id ? game.version : []));
    throw new UsageError(`${id} has no rules ${flags.rules}; choose from ${versions.join(', ')}`);
  }
  const { game } = playable;
  const bots = readBots(game, flags);
  const options = readOptions(game, flags.option ?? []);
  const folder = flags.out === undefined ? undefined : resolve(userDirectory(), flags.out);
  const cannotSave = (error: unknown): never => {
    throw new UsageError(`cannot save in ${flags.out}: ${systemReason(error)}`);
  };
  if (folder) await mkdir(folder, { recursive: true }).catch(cannotSave);

  const wins = bots.map(() => 0);
  for (let seed = flags.seed; seed < flags.seed + flags.games; seed++) {
    const { position, file } = await (flags.sealed ? playSealed : playOpen)(playable, bots, options, seed);
    const { scores, winners } = game.outcome(position.state, position.open);
    for (const seat of winners) wins[seat] += 1 / winners.length;
    if (folder) await writeFile(join(folder, `${id}-${seed}.json`), file()).catch(cannotSave);
    const summary = game.summary(position.state, position.open);
    console.log(
      flags.json
        ? JSON.stringify({ game: id, seed, bots, scores, winners, moves: position.moves, summary })
        : `Seed ${seed}: ${scores.map((score, seat) => `${bots[seat]} ${score}${winners.includes(seat) ? '*' : ''}`).join(', ')} in ${position.moves} moves`,
    );
    // Lets a closed pipe or Ctrl-C be noticed.
    await setImmediate();
  }
  if (!flags.json)
    console.log(
      `Wins by seat: ${wins.map((won, seat) => `${bots[seat]} ${((100 * won) / flags.games).toFixed(1)}%`).join(', ')}`,
    );
}
