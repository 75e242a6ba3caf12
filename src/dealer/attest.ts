import type { Parting, Person } from '../agreement/acts';
import { hash } from '../crypto/hash';
import { type PersonKey, type Signer, verifySignature } from '../crypto/signature';
import type { Outcome } from '../engine/game';
import type { GameId } from './proposal';

/** How a game came out. `places` is by seat: 0 for a winner, and otherwise how many seats finished ahead. */
export interface Placing extends Outcome {
  places: number[];
}

/** What a person signs with their own key, so that it can be shown without the game's log. */
export type Pledge =
  | [words: 'accept' | 'dispute' | Parting]
  /** It names the keyholders who were dropped, or anybody could show it as signed before their drops. */
  | [words: 'result', placing: Placing, ...dropped: Person[]]
  /** Only a voter who has seen the ballot pass signs this. A lock would prove nothing, since its ballot may have died. */
  | [words: 'dropped', target: Person]
  /** Asks for the seat after being dropped that many times. */
  | [words: 'back', drops: number];

export function attest(person: Signer<PersonKey>, game: GameId, ...pledge: Pledge): Uint8Array {
  return person.sign(hash('pledge', game, pledge));
}

export function isAttested(person: PersonKey, signature: Uint8Array, game: GameId, ...pledge: Pledge): boolean {
  return verifySignature(person, hash('pledge', game, pledge), signature);
}

export function resultPledge(placing: Placing, drops: readonly { target: Person }[]): Pledge {
  return ['result', placing, ...drops.map(({ target }) => target)];
}
