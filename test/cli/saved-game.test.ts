import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { GAMES } from '../../src/games';
import { LIMITS } from '../../src/limits';
import { checksum, parseSavedGame } from '../../src/records/saved-game';
import { verifySavedGame } from '../../src/records/verify';
import { fuzzBytes, fuzzValues, outcomes } from '../net/fuzz';
import { dorehami, scratchFolder } from './command';

const folder = scratchFolder();
const fileOf = (value) => Buffer.from(JSON.stringify(value));
const saved = (dealer) => readFileSync(join(folder, dealer, 'lost-cities-1.json'), 'utf8');

async function verdict(data) {
  const file = parseSavedGame(data);
  if (typeof file === 'string') return file;
  return (await verifySavedGame(GAMES, file, () => import('../../src/legacy'))).valid ? 'valid' : 'invalid';
}

const verdicts = async (files) => [...new Set(await Promise.all(files.map(verdict)))].sort();

beforeAll(() => {
  dorehami(folder, 'simulate lost-cities --bots random --out open');
  dorehami(folder, 'simulate lost-cities --bots random --out sealed --sealed');
});

describe.each(['open', 'sealed'])('a game of the %s dealer', (dealer) => {
  test('reads the same after an editor has saved it', async () => {
    const text = saved(dealer);
    const wide = Buffer.from(`\uFEFF${text}`, 'utf16le');
    const edited = [
      Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`),
      Buffer.from(JSON.stringify(JSON.parse(text), null, '\t')),
      wide,
      Buffer.from(wide).swap16(),
    ];
    expect(await verdict(Buffer.from(text))).toBe('valid');
    for (const data of edited) expect(parseSavedGame(data)).toEqual(parseSavedGame(Buffer.from(text)));
  });

  test('fuzz: changed bytes give a game or an error code', () => {
    const found = outcomes(fuzzBytes([Buffer.from(saved(dealer))], 150), parseSavedGame);
    expect(found).toContain('file/not-json');
    for (const outcome of found) expect(outcome).toMatch(/^(value|file\/[a-z-]+)$/);
  });

  test('fuzz: a changed field is never valid', async () => {
    const file = JSON.parse(saved(dealer));
    const changed = fuzzValues(file, 150)
      .map(fileOf)
      .filter((data) => !data.equals(fileOf(file)));
    expect(await verdicts(changed)).toEqual(['file/damaged', 'file/not-a-game', 'invalid']);
  });
});

test('fuzz: a forged record with a fresh checksum gets a verdict', async () => {
  const file = JSON.parse(saved('open'));
  const forged = fuzzValues(file.record).map((record) => fileOf({ ...file, record, checksum: checksum(record) }));
  expect(await verdicts(forged)).toEqual(expect.arrayContaining(['file/damaged', 'invalid']));
});

test.each([
  ['file/too-large', () => new Uint8Array(LIMITS.savedGame + 1)],
  ['file/too-deep', () => Buffer.from('['.repeat(1e6))],
  ['file/too-deep', () => Buffer.from(`["\\\\",${'['.repeat(32)}${']'.repeat(33)}`)],
  ['file/not-a-game', () => fileOf(`"${'['.repeat(100)}`)],
  ['file/too-many', () => Buffer.from(`[${'{},'.repeat(10_000_000)}{}]`)],
  [
    'file/too-many',
    () => Buffer.from(`{"format":"dorehami-game","version":3,"entries":[${'"",'.repeat(10_000_000)}""]}`),
  ],
  ['file/not-json', () => new Uint8Array()],
  ['file/newer', () => fileOf({ format: 'dorehami-game', version: 4 })],
])('%s is named', (code, make) => {
  expect(parseSavedGame(make())).toBe(code);
});

test.each([
  ['saver', { saver: undefined }],
  ['scores.1', { scores: [1, 'many'] }],
  ['entries.0', { entries: ['not base64!'] }],
])('a file whose %s is missing or mangled is told so', (field, change) => {
  writeFileSync(join(folder, 'changed.json'), JSON.stringify({ ...JSON.parse(saved('sealed')), ...change }));
  expect(dorehami(folder, 'verify changed.json')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(`"${field}"`),
  });
});
