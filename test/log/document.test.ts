import { expect, test } from 'vitest';
import * as Y from 'yjs';
import { range } from '../../src/engine/lists';
import { LIMITS } from '../../src/limits';
import { LogDocument, readUpdate } from '../../src/log/document';
import { makeEntry, NO_HASH, parseEntry } from '../../src/log/entry';
import { holdingsOf, missingFrom } from '../../src/log/holdings';
import { fuzzBytes, outcomes } from '../net/fuzz';
import { chain, PLACE, signer } from './authors';

const AUTHORS = 64;
const ava = chain('ava', ['a', 'b', 'c']);
const bijan = chain('bijan', ['x', 'y']);
const statement = { step: 0, running: NO_HASH, body: 'forged' };

function holding(entries, policy = {}) {
  const document = new LogDocument(PLACE, {
    bytesPerAuthor: LIMITS.gameLog,
    introduced: false,
    entryBytes: LIMITS.entry,
    authors: AUTHORS,
    admits: () => true,
    ...policy,
  });
  for (const { bytes } of entries) expect(document.admit(bytes).kind).toBe('added');
  return document;
}

function verdict(document, bytes, origin) {
  const { kind, code } = document.admit(bytes, origin);
  return code ?? kind;
}

/** A plain Yjs document, as a peer without a gate would have it. */
function ungated(entries) {
  const doc = new Y.Doc();
  for (const update of holding(entries).updatesFor(entries)) Y.applyUpdate(doc, update);
  return doc;
}

test('honest documents hold the same, whatever order their entries came in', () => {
  const all = [...ava, ...bijan];
  const [first, second] = [holding(all), holding([bijan[0], ava[0], ava[1], bijan[1], ava[2]])];
  expect(second.heads()).toEqual(first.heads());
  expect(ungated(all).getArray(ava[0].author).toArray()).toEqual(ava.map(({ bytes }) => bytes));
});

test('a peer’s heads fetch exactly what is missing, in updates that fit a frame', () => {
  const large = chain('cyrus', Array(4).fill(new Uint8Array(LIMITS.entry - 200)));
  const [ahead, behind] = [holding([...ava, ...large, ...bijan]), holding([ava[0]])];
  const updates = ahead.updatesFor(missingFrom(ahead, holdingsOf(behind)));
  expect(Math.max(...updates.map(({ length }) => length))).toBeLessThan(LIMITS.frame);
  expect(updates.flatMap(readUpdate).map((bytes) => verdict(behind, bytes))).toEqual(Array(8).fill('added'));
  expect(missingFrom(ahead, holdingsOf(behind))).toEqual([]);
});

test("a forged entry neither takes an author's next clock nor frames them for a fork", () => {
  const document = holding([ava[0]]);
  const forger = { ...signer('bijan'), key: ava[0].author };
  for (const head of [ava[0], undefined])
    expect(verdict(document, makeEntry(forger, PLACE, head, statement).bytes)).toBe('entry/signature');
  expect(document.fork).toBeUndefined();
  expect(verdict(document, ava[1].bytes)).toBe('added');
});

test("an entry sent under another author's Yjs id leaves that author's clock free", () => {
  const doc = ungated([ava[0]]);
  const before = Y.encodeStateVector(doc);
  doc.clientID = 0;
  doc.getArray(ava[0].author).push([bijan[0].bytes]);
  const document = holding([ava[0]]);
  for (const bytes of readUpdate(Y.encodeStateAsUpdate(doc, before))) document.admit(bytes);
  expect(verdict(document, ava[1].bytes)).toBe('added');
  expect(document.chain(ava[0].author)).toEqual(ava.slice(0, 2));
});

test.each([{ table: 'another' }, { document: 'another' }])('an entry replayed from %j blames nobody', (elsewhere) => {
  const document = holding(ava);
  expect(verdict(document, chain('ava', ['z'], { ...PLACE, ...elsewhere })[0].bytes)).toBe('entry/signature');
  expect(document.fork).toBeUndefined();
});

test('a repeated entry counts once, and an early one waits for its turn', () => {
  const document = holding([]);
  const verdicts = [1, 0, 0, 2, 1, 2].map((seq) => verdict(document, ava[seq].bytes));
  expect(verdicts).toEqual(['early', 'added', 'known', 'early', 'added', 'added']);
  expect(document.entries).toEqual(ava);
});

test('a second story is kept as proof of a fork, and nothing is built on it', () => {
  const document = holding(ava.slice(0, 2));
  const other = chain('ava', ['a', 'other', 'c']);
  expect(verdict(document, other[2].bytes)).toBe('entry/chain');
  expect(verdict(document, other[1].bytes)).toBe('fork');
  expect(document.fork).toEqual([ava[1], other[1]]);
  expect(document.entries).toEqual(ava.slice(0, 2));
});

test('an update that deletes, or holds anything but entries, is refused whole', () => {
  const [deleting, text] = [ungated(ava), ungated(ava)];
  deleting.getArray(ava[0].author).delete(1);
  text.getArray(ava[0].author).push(['text']);
  expect(readUpdate(Y.encodeStateAsUpdate(deleting))).toBe('update/deletes');
  expect(readUpdate(Y.encodeStateAsUpdate(deleting, Y.encodeStateVector(deleting)))).toBe('update/deletes');
  expect(readUpdate(Y.encodeStateAsUpdate(text))).toBe('update/malformed');
});

test('each limit is named, and stops only the author who broke it', () => {
  expect(verdict(holding([]), chain('ava', [new Uint8Array(LIMITS.entry)])[0].bytes)).toBe('entry/too-large');
  const small = holding(ava.slice(0, 2), { bytesPerAuthor: 2 * ava[0].bytes.length });
  expect([ava[2], bijan[0]].map(({ bytes }) => verdict(small, bytes))).toEqual(['entry/log-full', 'added']);
  const crowded = holding([ava[0], ...range(AUTHORS - 1).flatMap((name) => chain(name, [0]))]);
  expect([bijan[0], ava[1]].map(({ bytes }) => verdict(crowded, bytes))).toEqual(['entry/too-many-authors', 'added']);
  expect(verdict(holding([], { admits: () => false }), ava[0].bytes)).toBe('entry/stranger');
});

test('fuzz: no changed entry gets in', () => {
  const document = holding(ava);
  const inputs = fuzzBytes(ava.map(({ bytes }) => bytes));
  expect(outcomes(inputs, (data) => parseEntry(PLACE, data))).toEqual(['entry/malformed', 'value']);
  expect(outcomes(inputs, (data) => verdict(document, data))).toEqual(['entry/malformed', 'entry/signature', 'known']);
  expect(document.entries).toEqual(ava);
});

test('fuzz: any update gives entries or an error code', () => {
  const nested = Uint8Array.from([1, 1, 1, 0, 0x88, 0, 0, 1, ...Array(50_000).fill([117, 1]).flat(), 126, 0]);
  const inputs = [...fuzzBytes(holding([...ava, ...bijan]).updatesFor([...ava, ...bijan]), 4000), nested];
  expect(outcomes(inputs, readUpdate)).toEqual(['update/deletes', 'update/malformed', 'value']);
});
