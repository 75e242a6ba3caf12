import { hash } from '../../src/crypto/hash';
import { personFrom } from '../../src/crypto/person';
import { attest } from '../../src/dealer/attest';
import { gameId } from '../../src/dealer/proposal';

export const TABLE = 'ab'.repeat(32);
const people = new Map();
export const personOf = (number) =>
  people.get(number) ?? people.set(number, personFrom(hash('made up', number))).get(number);

/** The signed result of a game that was never played, between the people with these numbers. The first has won. */
export function madeUp(numbers, serial, table = TABLE, at = serial, amend = (proposal) => proposal) {
  const signers = numbers.map(personOf);
  const proposal = amend({
    format: 3,
    settings: { game: 'lost-cities', version: 1, options: {}, standIns: false, clock: 0 },
    people: signers.map(({ key }, index) => ({
      key,
      name: `Person ${numbers[index]}`,
      nonce: hash('nonce', serial).slice(0, 16),
    })),
    seats: numbers.map((_, person) => ({ person, bot: null })),
    series: null,
    at,
  });
  const id = gameId(table, proposal);
  const placing = { scores: numbers.map((_, seat) => 50 - seat), winners: [0], places: [...numbers.keys()] };
  const signed = (...pledge) => signers.map((signer) => attest(signer, id, ...pledge));
  return {
    proposal,
    accepted: signed('accept'),
    drops: [],
    end: { kind: 'played', placing, signatures: signed('result', placing) },
  };
}
