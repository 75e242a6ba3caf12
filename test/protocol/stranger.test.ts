/** Checks a saved game as a stranger would: from docs/protocol.md alone, with other libraries and nothing from src/. */
import { readFileSync } from 'node:fs';
import { ed25519, ristretto255, ristretto255_hasher } from '@noble/curves/ed25519.js';
import { bytesToNumberLE, equalBytes } from '@noble/curves/utils.js';
import { blake2b } from '@noble/hashes/blake2.js';
import { bytesToHex as hex, hexToBytes as unhex } from '@noble/hashes/utils.js';
import { decode, encode } from 'cborg';
import { describe, expect, it } from 'vitest';

type Bytes = Uint8Array;
const { Point } = ristretto255;
type Point = typeof Point.BASE;
const { BASE: G, ZERO, Fn } = Point;

const hash = (dkLen: number, parts: unknown[]) => blake2b(encode(['dorehami/1', ...parts]), { dkLen });
const H = (...parts: unknown[]) => hash(32, parts);
const S = (...parts: unknown[]) => Fn.create(bytesToNumberLE(hash(64, parts)));
const P = (...parts: unknown[]) => ristretto255_hasher.deriveToCurve?.(hash(64, parts)) as Point;
const point = (bytes: Bytes) => Point.fromBytes(bytes);
const scalar = (bytes: Bytes) => Fn.fromBytes(bytes);
const times = (k: bigint, p: Point) => p.multiplyUnsafe(k);
const sum = (...points: Point[]) => points.reduce((a, b) => a.add(b), ZERO);
const weighted = (ks: bigint[], points: Point[]) => sum(...points.map((p, i) => times(at(ks, i), p)));
const base64 = (text: string) => new Uint8Array(Buffer.from(text, 'base64'));

function at<T>(list: T[], index: number): T {
  const item = list[index];
  if (item === undefined) throw new Error(`Nothing at ${index}`);
  return item;
}

/** A copy with one bit changed. */
const changed = (bytes: Bytes, index = 0) => bytes.map((byte, i) => (i === index ? byte ^ 1 : byte));

const file = JSON.parse(readFileSync(new URL('lost-cities.json', import.meta.url), 'utf8'));
const table: string = file.table;
const idOf = (proposal: Bytes) => hex(H('proposal', table, decode(proposal)));
const game = idOf(base64(file.proposal));
const people: { key: string; author: string }[] = decode(base64(file.proposal)).people;

function read(bytes: Bytes) {
  const payload = bytes.slice(64);
  const [author, seq, prev, step, running, body, person, certificate] = decode(payload);
  const id = H('entry', table, game, payload);
  const signature = bytes.slice(0, 64);
  return { bytes, signature, payload, id, author: hex(author), seq, prev, step, running, body, person, certificate };
}
type Entry = ReturnType<typeof read>;
const entries: Entry[] = file.entries.map(base64).map(read);
const chainOf = (person: number) => entries.filter(({ author }) => author === at(people, person).author);
const bodyAt = (person: number, step: number) => chainOf(person).find((entry) => entry.step === step)?.body;

const signed = (entry: Entry) => ed25519.verify(entry.signature, entry.id, unhex(entry.author));
const certified = (certificate: Bytes, device: string, key: Bytes) =>
  ed25519.verify(certificate, H('device', table, device), key);
const chained = (chain: Entry[]) =>
  chain.every(({ seq, prev }, i) => seq === i && equalBytes(prev, i ? at(chain, i - 1).id : new Uint8Array(32)));
const headsOf = (list: Entry[]) =>
  [...new Map(list.map(({ author, seq, id }) => [author, [author, seq, hex(id)]])).values()].sort();

function keyHolds(binding: unknown[], key: Bytes, proof: { challenge: Bytes; response: Bytes }) {
  const e = scalar(proof.challenge);
  const t = sum(times(scalar(proof.response), G), times(e, point(key)));
  return !point(key).equals(ZERO) && e === S('key', binding, key, t.toBytes());
}

type Card = [Bytes, Bytes];
type Shuffle = { output: Card[]; challenge: Bytes } & Record<'c' | 'cHat' | 's' | 'sHat' | 'sPrime', Bytes[]>;

function shuffleHolds(binding: unknown[], K: Point, input: Card[], proof: Shuffle) {
  const e = scalar(proof.challenge);
  const s = (i: number) => scalar(at(proof.s, i));
  const sPrime = proof.sPrime.map(scalar);
  const c = proof.c.map(point);
  const h = P('shuffle generator', 0);
  const hs = input.map((_, i) => P('shuffle generator', i + 1));
  const statement = H('shuffle', binding, K.toBytes(), input, proof.output, proof.c);
  const u = input.map((_, i) => S('shuffle weight', statement, i));
  const eu = u.map((weight) => Fn.mul(e, weight));
  const product = u.reduce((a, b) => Fn.mul(a, b));
  const chain = [h, ...proof.cHat.map(point)];
  const halves = (cards: Card[], half: 0 | 1) => cards.map((card) => point(card[half]));
  const moved = (half: 0 | 1) => sum(weighted(eu, halves(input, half)), weighted(sPrime, halves(proof.output, half)));
  const t = [
    sum(times(e, sum(...c).subtract(sum(...hs))), times(s(0), G)),
    sum(times(e, at(chain, input.length).subtract(times(product, h))), times(s(1), G)),
    sum(weighted(eu, c), weighted(sPrime, hs), times(s(2), G)),
    moved(0).subtract(times(s(3), G)),
    moved(1).subtract(times(s(3), K)),
  ];
  const tHat = input.map((_, i) =>
    sum(times(e, at(chain, i + 1)), times(scalar(at(proof.sHat, i)), G), times(at(sPrime, i), at(chain, i))),
  );
  const bytes = (points: Point[]) => points.map((p) => p.toBytes());
  return e === S('shuffle challenge', statement, proof.cHat, bytes(t), bytes(tHat));
}

describe('a saved game of Lost Cities, checked from the protocol page alone', () => {
  it('is in canonical CBOR', () => {
    for (const bytes of [base64(file.proposal), ...entries.map(({ payload }) => payload)]) {
      expect(hex(encode(decode(bytes)))).toBe(hex(bytes));
    }
  });

  it.each([0, 1])('was accepted by person %i', (person) => {
    const signature = base64(file.signatures[person]);
    const accepts = (id: string) => ed25519.verify(signature, H('accept', id), unhex(at(people, person).key));
    const proposal = base64(file.proposal);
    expect(accepts(game)).toBe(true);
    expect(accepts(idOf(changed(proposal, Buffer.from(proposal).indexOf('lost-cities'))))).toBe(false);
  });

  it.each([0, 1])('starts with a certificate from person %i, at the id of the game', (person) => {
    const first = at(chainOf(person), 0);
    expect([hex(first.person), first.step, hex(first.running)]).toEqual([at(people, person).key, 0, game]);
    expect(certified(first.certificate, first.author, first.person)).toBe(true);
    expect(certified(first.certificate, hex(changed(unhex(first.author))), first.person)).toBe(false);
  });

  it('has every entry signed by its author', () => {
    expect(entries.length).toBeGreaterThan(100);
    expect(entries.filter((entry) => !signed(entry))).toEqual([]);
    const { bytes } = at(entries, 0);
    expect(signed(read(changed(bytes, bytes.length - 1)))).toBe(false);
  });

  it.each([0, 1])('chains the entries of person %i', (person) => {
    const [first, ...rest] = chainOf(person) as [Entry, ...Entry[]];
    expect(chained([first, ...rest])).toBe(true);
    expect(chained([read(changed(first.bytes, first.bytes.length - 1)), ...rest])).toBe(false);
  });

  it('names its heads, sealed by a device of one of its people', () => {
    const seals = (heads: unknown) =>
      ed25519.verify(base64(file.seal), H('saved game', game, heads), unhex(file.saver));
    expect(headsOf(entries)).toEqual(file.heads);
    expect(seals(headsOf(entries))).toBe(true);
    expect(people.map(({ key }) => key)).toContain(file.owner.person);
    expect(certified(base64(file.owner.certificate), file.saver, unhex(file.owner.person))).toBe(true);
    const { bytes } = at(entries, entries.length - 1);
    expect(seals(headsOf([...entries.slice(0, -1), read(changed(bytes, bytes.length - 1))]))).toBe(false);
  });

  it.each([0, 1])('proves the keys of person %i', (person) => {
    for (const use of ['card', 'escrow']) {
      const { key, proof } = bodyAt(person, 0)[use];
      const binding = [table, game, 0, person, use];
      expect(keyHolds(binding, key, proof)).toBe(true);
      expect(keyHolds(binding, key, { ...proof, response: changed(proof.response) })).toBe(false);
    }
  });

  it.each([0, 1])('proves the shuffle of person %i', { timeout: 60_000 }, (person) => {
    const K = sum(...people.map((_, i) => point(bodyAt(i, 0).card.key)));
    const fresh = Array.from({ length: 60 }, (_, face): Card => [ZERO.toBytes(), P('face', face).toBytes()]);
    const input = person === 0 ? fresh : bodyAt(0, 1).shuffles[0].output;
    const proof: Shuffle = bodyAt(person, person + 1).shuffles[0];
    const binding = [table, game, person + 1, person, 0];
    expect(shuffleHolds(binding, K, input, proof)).toBe(true);
    const sPrime = proof.sPrime.map((value, i) => (i === 7 ? changed(value) : value));
    expect(shuffleHolds(binding, K, input, { ...proof, sPrime })).toBe(false);
  });
});
