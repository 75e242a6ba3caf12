import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { dorehami, scratchFolder } from './command';

const folder = scratchFolder();
const run = (line) => dorehami(folder, line);
const number = expect.any(Number);
const listOf = (item) => expect.toSatisfy((list) => list.every((value) => item.asymmetricMatch(value)));
const numbers = listOf(number);
const colours = (value) => ({ red: value, blue: value, green: value, yellow: value, purple: value });

mkdirSync(join(folder, 'folder'));
writeFileSync(join(folder, 'notes.txt'), 'Bring tea.');
writeFileSync(join(folder, 'other.json'), '{"name": "Ava"}');

function json(line) {
  const { status, stdout, stderr } = run(`${line} --json`);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return stdout
    .trimEnd()
    .split('\n')
    .map((text) => JSON.parse(text));
}

test.each([
  [
    'lost-cities',
    ['easy', 'random'],
    {
      end: expect.stringMatching(/^(deck|routes)$/),
      players: Array(2).fill({ routes: colours(numbers), tokens: colours(number) }),
    },
  ],
  [
    'meeple-circus',
    ['easy', 'random', 'easy'],
    {
      rounds: number,
      players: Array(3).fill({ specials: numbers, symbolPoints: number, hand: numbers, coins: number }),
    },
  ],
  [
    'smash-up',
    ['random', 'easy'],
    {
      turns: number,
      minionsOnTable: [number, number],
      captures: listOf(
        expect.objectContaining({
          points: number,
          capacity: number,
          powers: [numbers, numbers],
          awarded: [number, number],
        }),
      ),
    },
  ],
])('simulate %s keeps the public contract, and verify agrees with it', (game, bots, summary) => {
  const games = json(`simulate ${game} --games 2 --seed 5 --bots ${bots} --out open`);
  const scores = bots.map(() => number);
  expect(games).toMatchObject(Array(2).fill({ game, bots, scores, winners: numbers, moves: number, summary }));
  const [, second] = games;
  for (const seat of second.winners) expect(second.scores[seat]).toBe(Math.max(...second.scores));
  expect(json(`verify open/${game}-6.json`)).toMatchObject([
    { valid: true, game, scores: second.scores, winners: second.winners },
  ]);
});

test('a seed gives the same game alone as in a series, and another seed another', () => {
  const [first, second] = json('simulate lost-cities --seed 8 --games 2 --option tokens=5');
  expect(json('simulate lost-cities --seed 9 --option tokens=5')).toEqual([second]);
  expect(first.summary).not.toEqual(second.summary);
});

test('a sealed game repeats and verifies, but not with better scores written in', () => {
  const [played] = json('simulate lost-cities --sealed --bots random --out sealed');
  expect(json('simulate lost-cities --sealed --bots random')).toEqual([played]);
  const { scores, winners } = played;
  expect(json('verify sealed/lost-cities-1.json')).toMatchObject([{ valid: true, dealer: 'sealed', scores, winners }]);

  const file = JSON.parse(readFileSync(join(folder, 'sealed/lost-cities-1.json'), 'utf8'));
  writeFileSync(join(folder, 'boast.json'), JSON.stringify({ ...file, scores: [999, 0] }));
  const { status, stdout } = run('verify boast.json --json');
  expect([status, JSON.parse(stdout)]).toEqual([1, { valid: false, reason: expect.stringContaining('stated result') }]);
});

test.each([
  ['play', "unknown command 'play'"],
  ['simulate lost-cities --sed 1', 'Did you mean --seed?'],
  ['simulate chess', 'choose from lost-cities, meeple-circus, smash-up'],
  ['simulate lost-cities --players 3', 'takes 2 players'],
  ['simulate lost-cities --bots easy,wise', 'no bot "wise"'],
  ['simulate meeple-circus --players 3 --bots easy,easy', '2 bots for 3 players'],
  ['simulate lost-cities --option tokens=4', 'tokens=3, tokens=5'],
  ['simulate lost-cities --out notes.txt', 'a file is in the way'],
  ['serve --port 70000', 'from 0 to 65535'],
  ['verify missing.json', 'no such file'],
  ['verify folder', 'it is a folder'],
  ['verify notes.txt', 'not a saved game'],
  ['verify other.json --json', 'not a saved game'],
])('"%s" gets one clear line and status 2', (line, reason) => {
  const { status, stdout, stderr } = run(line);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(/^dorehami: .+\n$/);
  expect(stderr).toContain(reason);
});

test('asking for help is no failure', () => {
  expect(run('--help')).toMatchObject({ status: 0, stdout: expect.stringMatching(/serve.*verify.*simulate/s) });
});
