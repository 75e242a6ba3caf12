import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import * as code from './code';
import { search } from './search';
import { SMALL } from './tables';

const [NAMED, READABLE, REWINDS, TWO_HISTORIES, DEADLOCK, WRONG_PERSON, CHANGES] = [
  'an honest person is named a cheat',
  'a seat that is shown as secret is readable',
  'a voter rewinds the game',
  'key parts appear on two histories',
  'honest people deadlock',
  'the page names the wrong person',
  'a final result changes',
];

test.each([
  ['conflicts', ['two keys']],
  ['forgetful', ['back', 'final', 'lock', 'no', 'part']],
  ['honest', ['back', 'final']],
  ['devices', ['devices disagree', 'final']],
  ['two', ['final']],
])('the search of "%s" breaks no promise, and meets %j', async (name, met) => {
  const { broken, trace, seen } = search(code, SMALL[name]);
  expect({ broken, trace }).toEqual({});
  expect([...seen]).toEqual(expect.arrayContaining(met));
});

/** Each change: the promise that it breaks, the table at which it does, and the edits that make it. */
const CHANGED = {
  'answering after one’s own lock': [NAMED, 'dealing', ['duty', "own?.kind === 'lock') return", 'false) return']],
  'parts before the pass': [READABLE, 'dealing', ['ballot', 'locks.length === voters.length', 'locks.length > 0']],
  'a drop that can be undone': [
    READABLE,
    'honest',
    ['agreement', '{ secret: false, out: false }', '{ secret: true, out: false }'],
  ],
  'a timeout on a lock': [
    REWINDS,
    'dealing',
    ['ballot', 'alive.length === 0', 'alive.length === 0 || alive.flat().length > 0'],
  ],
  'no third kind of conflict': [REWINDS, 'moves', ['acts', 'breaksLock(a, b) || breaksLock(b, a)', 'false']],
  'answers that don’t wait for their ballot': [REWINDS, 'moves', ['agreement', ' || answer.ballot > this.ballot', '']],
  'a ballot that dies while another drop can pass': [
    TWO_HISTORIES,
    'dealing',
    [
      'ballot',
      'alive.length === 0',
      'alive.length === 0 || [...votes.values()].some((vote, _, all) => !isSameVote(vote, all[0]))',
    ],
  ],
  'one voter is enough': [TWO_HISTORIES, 'devices', ['ballot', 'FEWEST_VOTERS = 2', 'FEWEST_VOTERS = 1']],
  'answers without their ballot': [NAMED, 'dealing', ['acts', ' && answer.ballot <= lock.ballot', '']],
  'two devices’ conflict worded as a cheat’s': [NAMED, 'devices', ['ledger', 'rival.device === act.device', 'true']],
  'a running hash that covers entries’ hashes': [
    DEADLOCK,
    'devices',
    ['agreement', '({ person, body }) => [person, body]', '({ id }) => id'],
  ],
  'no duty to reply to a lock': [WRONG_PERSON, 'honest', ['duty', 'if (lock) {', 'if (false) {']],
  'a late answer beats a pass': [
    WRONG_PERSON,
    'honest',
    ['agreement', 'if (locks && ', 'if (locks && !answers && isAt(locks[0], this) && '],
  ],
  'silent voters go unnamed': [WRONG_PERSON, 'dealing', ['agreement', 'this.tally.silent.length > 0', 'false']],
  'a drop during the result': [
    CHANGES,
    'dealing',
    ['duty', "dealer.phase === 'play'", "dealer.phase !== 'keys'"],
    ['agreement', "phase === 'play'", "phase !== 'keys'"],
  ],
  'a smaller quorum for the result': [
    CHANGES,
    'dealing',
    ['agreement', 'Math.max(keyholders - 1, Math.min(keyholders, 2))', '1'],
  ],
  'a larger quorum for the result': [
    'one person withholds the result',
    'honest',
    ['agreement', 'keyholders - 1,', 'keyholders,'],
  ],
  'signing while behind one’s own entries': [
    NAMED,
    'forgetful',
    ['duty', 'isBehind(agreement, me) || ', ''],
    ['duty', 'return !evidence.rivalOf(', 'return true || ('],
  ],
  'a claim among three': ['a claim counts that should not', 'honest', ['ending', 'keyholders.length !== 2 || ', '']],
  'a leaver whom nobody can drop is waited for': [
    'the game waits for ever on somebody who has left',
    'two',
    ['ending', 'agreement.canDrop(person) && ', ''],
  ],
};

test.each(Object.entries(CHANGED))('the search catches %s', async (_, [promise, table, ...edits]) => {
  const folder = mkdtempSync(join(tmpdir(), 'dorehami-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync('src/agreement', folder, { recursive: true });
  for (const [file, from, to] of edits) {
    const source = readFileSync(join(folder, `${file}.ts`), 'utf8');
    expect(source).toContain(from);
    writeFileSync(join(folder, `${file}.ts`), source.replace(from, to));
  }
  const modules = await Promise.all(readdirSync(folder).map((file) => import(join(folder, file))));
  expect(search(Object.assign({}, ...modules), SMALL[table], promise).broken).toBe(promise);
});
