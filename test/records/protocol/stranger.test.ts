// docs/protocol.md is enough to check a saved game: ./stranger/ follows it and shares no code with the product.
import { readdirSync, readFileSync } from 'node:fs';
import { ed25519 } from '@noble/curves/ed25519.js';
import { base64 } from '@scure/base';
import { decode, encode } from 'cborg';
import { describe, expect, test } from 'vitest';
import { G, H, hex, unhex } from './stranger/encoding.ts';
import { readFile } from './stranger/file.ts';
import { verify, verifyEntries } from './stranger/verify.ts';

const json = (name) =>
  JSON.parse(readFileSync(new URL(`../../fixtures/format-3/${name}.json`, import.meta.url), 'utf8'));
const rulesOf = (name) => json(`${name}.rules`);

const read = new Map();

/** A fresh copy of a game whose file and signatures have been checked. */
function signed(name) {
  if (!read.has(name)) read.set(name, readFile(json(name)));
  return structuredClone(read.get(name));
}

function verified(name) {
  const report = verifyEntries(signed(name), rulesOf(name));
  expect(report).toMatchObject({ faults: [], unreached: 0 });
  return { ending: report.ending, met: (kind) => report.events.filter((event) => event.kind === kind) };
}

test('the verifier imports only its own files and libraries', () => {
  const folder = new URL('./stranger/', import.meta.url);
  for (const name of readdirSync(folder)) {
    for (const [, path] of readFileSync(new URL(name, folder), 'utf8').matchAll(/from '(.+)'/g))
      expect(path).toMatch(/^(\.\/\w+\.ts$|@noble\/|@scure\/base$|cborg$)/);
  }
});

describe('a stranger verifies', () => {
  test('a whole game of cards and dice', () => {
    const { ending, met } = verified('lost-cities');
    expect(ending).toMatchObject({ how: 'final' });
    expect([met('shuffles').length, met('roll').length > 5, met('unseal').length]).toEqual([2, true, 1]);
  });

  test('a claim', () => {
    expect(verified('lost-cities-claimed').ending).toEqual({ how: 'claimed', scores: [0, 0], winners: [0] });
  });

  test('a resignation', () => {
    expect(verified('smash-up-resigned').ending).toEqual({ how: 'conceded', scores: [0, 0], winners: [0] });
  });

  test('a claim that is read as a wait after two withdrawals, and a step in which all wait', () => {
    const { ending, met } = verified('meeple-circus-withdrawn');
    expect([ending.how, met('withdrawal').length, met('unheeded').length]).toEqual(['conceded', 2, 1]);
  });

  test('a stand-in, with shuffles after the drop', () => {
    const { ending, met } = verified('smash-up-stand-in');
    expect([ending.how, ending.places[2]]).toEqual(['final', 2]);
    expect(met('drop')).toMatchObject([{ step: 42, target: 2 }]);
    expect(met('part')).toMatchObject([{ step: 43 }]);
    expect(met('stand-in')[0]).toMatchObject({ seat: 2, person: 0 });
    expect(met('shuffles').at(-1).step).toBeGreaterThan(43);
    expect(met('hand-back')).toEqual([]);
  });

  test('secret choices, and a seat that is handed back', () => {
    const { ending, met } = verified('meeple-circus-handed-back');
    expect(ending).toMatchObject({ how: 'final' });
    expect(met('drop')).toMatchObject([{ step: 24, target: 2 }]);
    expect(met('hand-back')).toMatchObject([{ returns: 2 }]);
    expect(met('stand-in').at(-1).step).toBeLessThan(met('hand-back')[0].step);
    // One of the three takes two steps, since somebody is back who has no vote.
    expect(met('reveal')).toHaveLength(4);
  });
});

const CLAIMED = 'lost-cities-claimed';
const CIRCUS = 'meeple-circus-handed-back';

describe('a stranger refuses a file with', () => {
  const edited = (text, edit, skip = 0) => {
    const bytes = base64.decode(text);
    const value = decode(bytes.subarray(skip));
    edit(value);
    return base64.encode(Uint8Array.from([...bytes.subarray(0, skip), ...encode(value)]));
  };

  /** Moves a player's first entry to a device of ours, and signs it afresh. */
  function impersonate(file) {
    const seed = new Uint8Array(32).fill(7);
    const [, ...rest] = decode(base64.decode(file.entries[0]).subarray(64));
    const payload = encode([ed25519.getPublicKey(seed), ...rest]);
    const signature = ed25519.sign(H('entry', file.table, signed(CLAIMED).game, payload), seed);
    file.entries[0] = base64.encode(Uint8Array.from([...signature, ...payload]));
  }

  /** Seals the file afresh, as somebody who didn't play. */
  function reseal(file) {
    const [person, device] = [8, 9].map((byte) => new Uint8Array(32).fill(byte));
    file.saver = hex(ed25519.getPublicKey(device));
    const certificate = base64.encode(ed25519.sign(H('device', file.table, file.saver), person));
    file.owner = { person: hex(ed25519.getPublicKey(person)), certificate };
    file.seal = base64.encode(ed25519.sign(H('saved game', signed(CLAIMED).game, file.heads), device));
  }

  test.each([
    ['other terms', (f) => (f.proposal = edited(f.proposal, (p) => p.seats.reverse())), 'has not accepted'],
    ['an edited entry', (f) => (f.entries[4] = edited(f.entries[4], (e) => e[3]++, 64)), 'signature is wrong'],
    ["an entry signed by another's device", impersonate, 'a device is not certified'],
    ['a gap in a chain', (f) => f.entries.splice(3, 1), 'a chain is broken'],
    ['a chain cut short', (f) => f.entries.pop(), 'the heads are not those'],
    ['other heads', (f) => f.heads[0][1]--, 'the seal is wrong'],
    ['a claim that an outsider vouches for', reseal, 'the word of an outsider'],
    ['another winner', (f) => (f.winners = [1]), 'not the result that the file states'],
  ])('%s', (_, tamper, reason) => {
    const file = json(CLAIMED);
    tamper(file);
    expect(() => verify(file, rulesOf(CLAIMED))).toThrow(reason);
  });
});

describe('behind the signatures, a stranger refuses', () => {
  const other = H('something else');
  const one = unhex(`01${'00'.repeat(31)}`);

  test.each([
    ['a copied key proof', CLAIMED, 'keys', (b) => (b.card = b.escrow), 'a key proof fails'],
    ['a stacked deck', CLAIMED, 'shuffles', (b) => b.shuffles[0].output.reverse(), 'a shuffle proof fails'],
    ['swapped shares', CLAIMED, 'shares', (b) => b.shares.points.reverse(), 'a share proof fails'],
    ['a loaded die', CLAIMED, 'roll', (b) => (b.value = other), 'not the promised value'],
    ['a card from the deck', CLAIMED, 'move', (b) => (b.cards = [0]), 'never shown'],
    ['a concession passed off as a claim', CLAIMED, 'leave', (b) => (b.how = 'concede'), 'pledge of a leave is wrong'],
    ['a bad split', CIRCUS, 'split', (b) => (b.split.parts[0].commitment = G.toBytes()), "don't add up"],
    ['a changed secret choice', CIRCUS, 'reveal', (b) => (b.move.cards = []), 'not the committed choice'],
    ['a lock that nobody wished', CIRCUS, 'wish', (b) => (b.kind = 'demur'), "don't give what the rules were told"],
    ['a wrong key part', CIRCUS, 'part', (b) => (b.part = one), 'not that of its commitment'],
    ['an unasked hand-back', CIRCUS, 'hand-back', (b) => b.signature.reverse(), 'nobody asked for the seat'],
  ])('%s', (_, name, kind, tamper, reason) => {
    const saved = signed(name);
    const [first] = saved.entries.filter((entry) => entry.body.kind === kind).sort((a, b) => a.step - b.step);
    tamper(first.body);
    expect(() => verifyEntries(saved, rulesOf(name))).toThrow(reason);
  });

  test('a state that the players did not sign', () => {
    const rules = rulesOf(CLAIMED);
    rules.states[0] = hex(other);
    expect(() => verifyEntries(signed(CLAIMED), rules)).toThrow('the entries stop at step 1');
  });

  test('two answers for one slot', () => {
    const saved = signed(CLAIMED);
    const move = saved.entries.find((entry) => entry.body.kind === 'move');
    saved.entries.push({ ...move, hash: hex(other), body: { kind: 'wait', seat: move.body.seat } });
    expect(() => verifyEntries(saved, rulesOf(CLAIMED))).toThrow('a conflict');
  });
});

test('one signature of two leaves a result unconfirmed', () => {
  const saved = signed('lost-cities');
  const rules = rulesOf('lost-cities');
  const last = saved.entries.find(({ body }) => body.kind === 'result').step;
  saved.entries = saved.entries.filter(({ step, person }) => step < last || (step === last && person === 0));
  rules.states.pop();
  expect(verifyEntries(saved, rules).ending).toMatchObject({ how: 'unconfirmed' });
});
