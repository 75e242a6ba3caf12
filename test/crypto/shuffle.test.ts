import { expect, test } from 'vitest';
import { faceOf, plainCipher, reencrypt } from '../../src/crypto/elgamal';
import { decode, encode, toHex } from '../../src/crypto/encoding';
import { add, hashToScalar, minus, ONE, plus, times, timesBase } from '../../src/crypto/group';
import { hash } from '../../src/crypto/hash';
import { proveShuffle, shuffle, shuffleSchema, verifyShuffle } from '../../src/crypto/shuffle';
import { range } from '../../src/engine/lists';
import { ava, BINDING, bijan, ELSEWHERE } from './players';

const G = timesBase(ONE);
const key = plus(ava.card.key, bijan.card.key);
const open = (pile, secret) => pile.map(([a, b]) => faceOf(minus(b, times(secret, a)), 60));
const input = shuffle(bijan.seed, key, range(4).map(plainCipher), BINDING).output;
const honest = shuffle(ava.seed, key, input, BINDING);

/** The best proof that a shuffler can make after tampering with the output. */
function prove(psi, tamper = (output) => output, binding = BINDING) {
  const rPrime = psi.map((_, i) => hashToScalar('test', i));
  const output = tamper(psi.map((j, i) => reencrypt(input[j], key, rPrime[i])));
  return proveShuffle({ key, input, output, binding }, { secret: ava.seed, psi, rPrime });
}

test.each([1, 2, 60])('a pile of %i keeps its cards through two shuffles, and one key opens none', (size) => {
  let pile = range(size).map(plainCipher);
  for (const { seed } of [ava, bijan]) {
    const proof = decode(shuffleSchema, encode(shuffle(seed, key, pile, BINDING)));
    expect(verifyShuffle(key, pile, proof, BINDING)).toBe(true);
    expect(new Set([...pile, ...proof.output].map(([, b]) => toHex(b))).size).toBe(2 * size);
    pile = proof.output;
  }
  expect(open(pile, add(ava.card.secret, bijan.card.secret)).sort((a, b) => a - b)).toEqual(range(size));
  expect(open(pile, ava.card.secret)).toEqual(Array(size).fill(undefined));
});

test('every order of three cards comes up', () => {
  const pile = range(3).map(plainCipher);
  const order = (i) => open(shuffle(hash('test', i), ava.card.key, pile, BINDING).output, ava.card.secret).join('');
  expect(new Set(range(40).map(order)).size).toBe(6);
});

test('a shuffle made again after a reload is the same shuffle', () => {
  expect(shuffle(ava.seed, key, input, BINDING)).toEqual(honest);
});

test('the prover of the cheats below passes when it plays fair', () => {
  expect(verifyShuffle(key, input, prove([2, 0, 3, 1]), BINDING)).toBe(true);
});

test.each([
  ['two cards swapped', [2, 0, 3, 1], ([a, b, ...rest]) => [b, a, ...rest]],
  ['a card copied', [2, 0, 3, 1], (output) => output.with(1, output[0])],
  ['a card taken twice', [2, 2, 3, 1], undefined],
  ['a card replaced', [2, 0, 3, 1], (output) => output.with(0, reencrypt(plainCipher(9), key, ONE))],
  ['a first half changed', [2, 0, 3, 1], (output) => output.with(0, [plus(output[0][0], G), output[0][1]])],
  ['a second half changed', [2, 0, 3, 1], (output) => output.with(0, [output[0][0], plus(output[0][1], G)])],
  [
    'two changes that cancel',
    [2, 0, 3, 1],
    ([a, b, ...rest]) => [[a[0], plus(a[1], G)], [b[0], minus(b[1], G)], ...rest],
  ],
])('Terelius–Wikström: no proof passes with %s', (_, psi, tamper) => {
  expect(verifyShuffle(key, input, prove(psi, tamper), BINDING)).toBe(false);
});

test('Terelius–Wikström: a proof fails with any one field changed, dropped or added', () => {
  const point = (value) => plus(value, G);
  const scalar = (value) => add(value, ONE);
  const changes = { c: point, cHat: point, s: scalar, sHat: scalar, sPrime: scalar, output: (c) => c.map(point) };
  const wrong = [{ challenge: scalar(honest.challenge) }];
  for (const [field, change] of Object.entries(changes)) {
    const list = honest[field];
    wrong.push(...list.map((value, i) => ({ [field]: list.with(i, change(value)) })));
    if (field !== 's') wrong.push({ [field]: list.slice(1) }, { [field]: [...list, list[0]] });
  }
  expect(verifyShuffle(key, input, honest, BINDING)).toBe(true);
  expect(wrong.filter((fields) => verifyShuffle(key, input, { ...honest, ...fields }, BINDING))).toEqual([]);
});

test('a proof holds for no other binding, key or input', () => {
  for (const binding of ELSEWHERE) expect(verifyShuffle(key, input, honest, binding)).toBe(false);
  expect(verifyShuffle(ava.card.key, input, honest, BINDING)).toBe(false);
  expect(verifyShuffle(key, input.toReversed(), honest, BINDING)).toBe(false);
});

test('one secret gives other nonces for another statement', () => {
  // Equal commitments would mean equal blinding, and would show which cards stayed in place.
  const [first, moved, elsewhere] = [
    prove([0, 1, 2, 3]),
    prove([0, 1, 3, 2]),
    prove(range(4), undefined, ELSEWHERE[2]),
  ];
  expect(new Set([first, moved, elsewhere].map(({ c }) => toHex(c[0]))).size).toBe(3);
  expect(shuffle(ava.seed, key, input, ELSEWHERE[2]).output).not.toContainEqual(honest.output[0]);
});

test('Fiat–Shamir: an output chosen after the challenge, to fit the equations, fails', () => {
  const { output, sPrime } = honest;
  const fitted = output
    .with(0, [output[0][0], plus(output[0][1], timesBase(sPrime[1]))])
    .with(1, [output[1][0], minus(output[1][1], timesBase(sPrime[0]))]);
  expect(verifyShuffle(key, input, { ...honest, output: fitted }, BINDING)).toBe(false);
});
