#!/usr/bin/env node
import { Command, CommanderError, InvalidArgumentError } from 'commander';
import { version } from '../../package.json';
import { GAMES, gameIds } from '../games';
import { UsageError } from './failure';

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

const program = new Command('dorehami')
  .description('Three tabletop games, played in the browser from a share link.')
  .version(version)
  .exitOverride()
  .configureOutput({
    outputError: (text, write) =>
      write(
        `dorehami: ${text
          .replace(/^error: /, '')
          .trim()
          .replace(/\n/g, ' ')}\n`,
      ),
  });

program
  .command('serve')
  .description('serve the page, the broker and a relay, and print their addresses')
  .option('--port <N>', 'the port, for both TCP and UDP; 0 takes a free one', wholeNumber(0, 65535), 8080)
  .option('--host <ADDRESS>', 'the address to listen on (default: all)')
  .action(async (options) => (await import('./serve')).serve(options));

program
  .command('verify')
  .description('re-check a saved game: every signature, proof and move')
  .argument('<FILE>')
  .option('--json', 'print the verdict as JSON')
  .action(async (file, options) => (await import('./verify')).verify(file, options));

program
  .command('check')
  .description('try the broker, relays and ICE servers that a config.json names; {} in it means the public defaults')
  .argument('<CONFIG>', 'the file, or {} itself')
  .option('--site <URL>', "the site's address, for whatever the file names by a path alone")
  .option('--json', 'print the findings as JSON')
  .action(async (file, options) => (await import('./check/check')).check(file, options));

program
  .command('simulate')
  .description('play bots against each other')
  .argument('<GAME>', `one of ${gameIds(GAMES).join(', ')}`)
  .option('--players <N>', 'how many seats (default: one for each bot, or the fewest)', wholeNumber(1, 16))
  .option('--games <N>', 'how many games', wholeNumber(1, 10_000_000), 1)
  .option('--seed <N>', "the first game's seed; each later game takes the next", wholeNumber(0, 2 ** 52), 1)
  .option('--bots <A,B,…>', 'random, easy, normal or hard for each seat, or one for all (default: easy)')
  .option('--option <KEY=VALUE>', 'a table option; may be repeated', (text, all: string[] = []) => [...all, text])
  .option('--rules <N>', 'the version of the rules (default: the newest)', wholeNumber(1, 1000))
  .option('--sealed', 'use the real protocol on an in-memory network')
  .option('--out <DIR>', 'save each game in this folder')
  .option('--json', 'print a line of JSON for each game')
  .action(async (game, options) => (await import('./simulate')).simulate(game, options));

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof UsageError) console.error(`dorehami: ${error.message}`);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
}
