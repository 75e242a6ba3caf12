/**
 * Terelius and Wikström's proof of a shuffle, after Haenni, Locher, Koenig and Dubuis, "Pseudo-Code Algorithms for
 * Verifiable Re-Encryption Mix-Nets" (2017). The names are the paper's, the group is written additively, and the proof
 * carries the challenge instead of the commitments t, which the verifier recomputes.
 */
import * as v from 'valibot';
import { range } from '../engine/lists';
import { shuffled } from '../engine/random';
import { type Cipher, cipherSchema, reencrypt } from './elgamal';
import { listOf, sameBytes } from './encoding';
import {
  add,
  hashToScalar,
  minus,
  multiply,
  ONE,
  type Point,
  plus,
  pointSchema,
  pointSeries,
  type Scalar,
  scalarSchema,
  subtract,
  times,
  timesBase,
  weightedSum,
  ZERO,
} from './group';
import { hash, randomFrom } from './hash';
import type { Binding } from './keys';

const MAX_PILE = 512;

export const shuffleSchema = v.strictObject({
  output: listOf(cipherSchema, MAX_PILE),
  c: listOf(pointSchema, MAX_PILE),
  cHat: listOf(pointSchema, MAX_PILE),
  challenge: scalarSchema,
  s: v.strictTuple([scalarSchema, scalarSchema, scalarSchema, scalarSchema]),
  sHat: listOf(scalarSchema, MAX_PILE),
  sPrime: listOf(scalarSchema, MAX_PILE),
});
export type Shuffle = v.InferOutput<typeof shuffleSchema>;

const generator = pointSeries('shuffle generator');

function generators(n: number): { h: Point; hs: Point[] } {
  return { h: generator(0), hs: range(n, 1).map(generator) };
}

const totals = new Map<number, Point>();

function totalOfGenerators(n: number): Point {
  const total = totals.get(n) ?? plus(...generators(n).hs);
  totals.set(n, total);
  return total;
}

function column(ciphers: readonly Cipher[], index: 0 | 1): Point[] {
  return ciphers.map((cipher) => cipher[index]);
}

function dot(a: readonly Scalar[], b: readonly Scalar[]): Scalar {
  return add(...a.map((scalar, i) => multiply(scalar, b[i])));
}

function challenges(binding: Binding, key: Point, input: readonly Cipher[], output: Cipher[], c: Point[]) {
  const statement = hash('shuffle', binding, key, input, output, c);
  return {
    u: c.map((_, j) => hashToScalar('shuffle weight', statement, j)),
    final: (cHat: Point[], t: Point[], tHat: Point[]): Scalar =>
      hashToScalar('shuffle challenge', statement, cHat, t, tHat),
  };
}

/** Re-encrypts and permutes a pile. All chance derives from the seed and the statement, so a repeat is identical. */
export function shuffle(seed: Uint8Array, key: Point, input: readonly Cipher[], binding: Binding): Shuffle {
  const secret = hash('shuffle secret', seed, binding, key, input);
  const psi = shuffled(range(input.length), randomFrom(secret));
  const rPrime = input.map((_, i) => hashToScalar('shuffle re-encryption', secret, i));
  const output = psi.map((j, i) => reencrypt(input[j], key, rPrime[i]));
  return proveShuffle({ key, input, output, binding }, { secret, psi, rPrime });
}

/** `output[i]` must be `input[psi[i]]` re-encrypted with `rPrime[i]`, or the proof won't verify. */
export function proveShuffle(
  { key, input, output, binding }: { key: Point; input: readonly Cipher[]; output: Cipher[]; binding: Binding },
  { secret, psi, rPrime }: { secret: Uint8Array; psi: number[]; rPrime: Scalar[] },
): Shuffle {
  const n = input.length;
  const { h, hs } = generators(n);
  // Two proofs that shared a nonce would give away the permutation.
  const source = hash('shuffle nonces', secret, binding, key, input, output, psi, rPrime);
  const nonces = (name: string, length = n): Scalar[] =>
    range(length).map((i) => hashToScalar('shuffle nonce', source, name, i));

  const r = nonces('r');
  const c = r.map(timesBase);
  for (const [i, j] of psi.entries()) c[j] = plus(c[j], hs[i]);
  const { u, final } = challenges(binding, key, input, output, c);
  const uPrime = psi.map((j) => u[j]);

  const rHat = nonces('r hat');
  const chain = [h];
  let rHatTotal = ZERO;
  for (let i = 0; i < n; i++) {
    chain.push(plus(timesBase(rHat[i]), times(uPrime[i], chain[i])));
    rHatTotal = add(rHat[i], multiply(uPrime[i], rHatTotal));
  }
  const cHat = chain.slice(1);

  const [w, wHat, wPrime] = [nonces('w', 4), nonces('w hat'), nonces('w prime')];
  const t = [
    timesBase(w[0]),
    timesBase(w[1]),
    plus(timesBase(w[2]), weightedSum(wPrime, hs)),
    minus(weightedSum(wPrime, column(output, 0)), timesBase(w[3])),
    minus(weightedSum(wPrime, column(output, 1)), times(w[3], key)),
  ];
  const tHat = range(n).map((i) => plus(timesBase(wHat[i]), times(wPrime[i], chain[i])));

  const challenge = final(cHat, t, tHat);
  const respond = (nonce: Scalar, witness: Scalar): Scalar => subtract(nonce, multiply(challenge, witness));
  return {
    output,
    c,
    cHat,
    challenge,
    s: [
      respond(w[0], add(...r)),
      respond(w[1], rHatTotal),
      respond(w[2], dot(r, u)),
      respond(w[3], dot(rPrime, uPrime)),
    ],
    sHat: wHat.map((nonce, i) => respond(nonce, rHat[i])),
    sPrime: wPrime.map((nonce, i) => respond(nonce, uPrime[i])),
  };
}

export function verifyShuffle(key: Point, input: readonly Cipher[], proof: Shuffle, binding: Binding): boolean {
  const { output, c, cHat, challenge, s, sHat, sPrime } = proof;
  const n = input.length;
  if ([output, c, cHat, sHat, sPrime].some((list) => list.length !== n)) return false;
  const { h, hs } = generators(n);
  const { u, final } = challenges(binding, key, input, output, c);
  const chain = [h, ...cHat];

  const folded = (before: Point[], after: Point[]): Point =>
    plus(times(challenge, weightedSum(u, before)), weightedSum(sPrime, after));
  const t = [
    plus(times(challenge, minus(plus(...c), totalOfGenerators(n))), timesBase(s[0])),
    plus(times(challenge, minus(chain[n], times(u.reduce(multiply, ONE), h))), timesBase(s[1])),
    plus(folded(c, hs), timesBase(s[2])),
    minus(folded(column(input, 0), column(output, 0)), timesBase(s[3])),
    minus(folded(column(input, 1), column(output, 1)), times(s[3], key)),
  ];
  const tHat = range(n).map((i) =>
    plus(times(challenge, chain[i + 1]), timesBase(sHat[i]), times(sPrime[i], chain[i])),
  );
  return sameBytes(challenge, final(cHat, t, tHat));
}
