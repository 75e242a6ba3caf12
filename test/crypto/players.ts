import { hash } from '../../src/crypto/hash';
import { secretsFrom } from '../../src/crypto/keys';

export const [ava, bijan, cyrus] = ['ava', 'bijan', 'cyrus'].map((name) => secretsFrom(hash('test seed', name)));

export const BINDING = ['table', 'game', 7, 0];

/** The binding with each of its parts changed in turn. */
export const ELSEWHERE = [
  ['another table', 'game', 7, 0],
  ['table', 'another game', 7, 0],
  ['table', 'game', 8, 0],
  ['table', 'game', 7, 1],
];
