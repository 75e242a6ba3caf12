import { sodium } from '../../src/crypto/sodium';

const PURE = [
  'crypto_scalarmult_ristretto255',
  'crypto_scalarmult_ristretto255_base',
  'crypto_core_ristretto255_add',
  'crypto_core_ristretto255_sub',
  'crypto_core_ristretto255_is_valid_point',
  'crypto_sign_verify_detached',
];
const MOST = 100_000;

/** Every simulated browser checks the same proofs. libsodium gives the same answer each time, so it is asked once. */
export function rememberAnswers() {
  for (const name of PURE) {
    const [work, answers] = [sodium[name], new Map()];
    sodium[name] = (...parts) => {
      let key = '';
      for (const part of parts) key += String.fromCharCode.apply(null, part);
      if (answers.size === MOST) answers.clear();
      if (!answers.has(key)) answers.set(key, work(...parts));
      return answers.get(key);
    };
  }
}
