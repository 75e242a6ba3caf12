// The equations of "Keys", "Shuffles" and "Shares". Keys, cards and proofs arrive as the bytes that are hashed.
import { combine, Fn, G, H, isList, need, needFields, P, point, range, S, scalar, sum } from './encoding.ts';

function schnorr(proof) {
  needFields(proof, 'challenge', 'response');
  return [scalar(proof.challenge), scalar(proof.response)];
}

/** `z·base + e·image`, as bytes. */
const commitment = (z, base, e, image) =>
  combine([
    [z, base],
    [e, image],
  ]).toBytes();

export function checkKey(binding, key, proof) {
  const [e, z] = schnorr(proof);
  need(!point(key).is0(), 'a key is the identity');
  need(e === S('key', binding, key, commitment(z, G, e, point(key))), 'a key proof fails');
}

/** Returns the shares as points. */
export function checkShares(binding, key, bases, shares) {
  needFields(shares, 'points', 'proof');
  need(isList(shares.points, bases.length), 'the wrong number of shares');
  const [e, z] = schnorr(shares.proof);
  const points = shares.points.map(point);
  const statement = H('shares', binding, key, bases, shares.points);
  const weights = bases.map((_, i) => (i === 0 ? 1n : S('share weight', statement, i)));
  const batch = combine(
    weights.flatMap((w, i) => [
      [z * w, point(bases[i])],
      [e * w, points[i]],
    ]),
  );
  need(e === S('share challenge', statement, commitment(z, G, e, point(key)), batch.toBytes()), 'a share proof fails');
  return points;
}

export function checkShuffle(binding, K, input, shuffle) {
  needFields(shuffle, 'output', 'c', 'cHat', 'challenge', 's', 'sHat', 'sPrime');
  const n = input.length;
  const { output } = shuffle;
  const whole = ['output', 'c', 'cHat', 'sHat', 'sPrime'].every((field) => isList(shuffle[field], n));
  need(whole && isList(shuffle.s, 4) && output.every((card) => isList(card, 2)), 'a shuffle of the wrong size');
  const e = scalar(shuffle.challenge);
  const [s, sHat, sPrime] = [shuffle.s, shuffle.sHat, shuffle.sPrime].map((list) => list.map(scalar));
  const c = shuffle.c.map(point);
  const h = P('shuffle generator', 0);
  const hs = range(n).map((i) => P('shuffle generator', i + 1));
  const chain = [h, ...shuffle.cHat.map(point)];
  const statement = H('shuffle', binding, K.toBytes(), input, output, shuffle.c);
  const u = range(n).map((i) => S('shuffle weight', statement, i));
  const product = u.reduce((a, b) => Fn.mul(a, b), 1n);

  const mixed = (before, after, last) => [
    ...before.map((p, i) => [e * u[i], p]),
    ...after.map((p, i) => [sPrime[i], p]),
    last,
  ];
  const half = (cards, side) => cards.map((card) => point(card[side]));
  const t = [
    [
      [e, sum(c).subtract(sum(hs))],
      [s[0], G],
    ],
    [
      [e, chain[n]],
      [-e * product, h],
      [s[1], G],
    ],
    mixed(c, hs, [s[2], G]),
    mixed(half(input, 0), half(output, 0), [-s[3], G]),
    mixed(half(input, 1), half(output, 1), [-s[3], K]),
  ];
  const tHat = range(n).map((i) => [
    [e, chain[i + 1]],
    [sHat[i], G],
    [sPrime[i], chain[i]],
  ]);
  const encoded = (sums) => sums.map((terms) => combine(terms).toBytes());
  need(e === S('shuffle challenge', statement, shuffle.cHat, encoded(t), encoded(tHat)), 'a shuffle proof fails');
}
