import { createRequire } from 'node:module';
import { sodium } from '../src/crypto/sodium';
import { range, sum } from '../src/engine/lists';
import { setUp } from './seats';
import { cpu, median, sized } from './statistics';

/** Milliseconds of CPU for one. */
export function multiplication(count = 500) {
  const [point, scalar] = [sodium.crypto_core_ristretto255_random(), sodium.crypto_core_ristretto255_scalar_random()];
  const started = cpu();
  for (let i = 0; i < count; i++) sodium.crypto_scalarmult_ristretto255(scalar, point);
  return (cpu() - started) / count;
}

/** Two players key, shuffle and deal 16 of 52 cards, by the steps that the toolkit documents. */
async function toolkit() {
  const { createPlayer, EncodedDeck, encodeStandardCard, getStandard52Deck } = createRequire(import.meta.url)(
    'mental-poker-toolkit',
  );
  const started = cpu();
  const deck = new EncodedDeck(getStandard52Deck().map((card) => BigInt(encodeStandardCard(card))));
  const first = await createPlayer({ cards: 52, bits: sized(1024, 64) });
  const second = await createPlayer({ cards: 52, bits: sized(1024, 64), publicKey: first.publicKey });
  const shuffled = second.encryptAndShuffle(first.encryptAndShuffle(deck));
  const { cards } = second.decryptAndEncryptIndividually(first.decryptAndEncryptIndividually(shuffled));
  const dealt = range(16).map((i) => second.getIndividualKey(i).decrypt(first.getIndividualKey(i).decrypt(cards[i])));
  if (!dealt.every((card) => deck.cards.includes(card))) throw new Error('The toolkit dealt something that is no card');
  return cpu() - started;
}

/** A shared machine changes speed within a second, so the yardstick is taken before and after each longer piece of work. */
function setUpCost(id, seats, seed) {
  const costs = range(seats).map(() => ({ time: 0, value: 0 }));
  let unit = multiplication(50);
  setUp(id, seats, seed, (seat, work) => {
    const started = cpu();
    const result = work();
    const [time, before] = [cpu() - started, unit];
    if (time > 5) unit = multiplication(50);
    costs[seat].time += time;
    costs[seat].value += time / ((before + unit) / 2);
    return result;
  });
  return costs;
}

const together = (costs) => ({ time: sum(costs.map(({ time }) => time)), value: sum(costs.map(({ value }) => value)) });
const busiest = (costs) => costs.reduce((a, b) => (a.value >= b.value ? a : b));

/** The first run warms up. */
function runs(count, cost) {
  const all = range(count + 1)
    .map(cost)
    .slice(1);
  const middle = median(all.map(({ value }) => value));
  const { time, value } = all.find((run) => run.value === middle);
  return { time, value, from: `${time.toFixed(0)} ms; one is ${(time / value).toFixed(3)} ms` };
}

export async function* measure() {
  const { time, ...cities } = runs(sized(15, 1), (seed) => together(setUpCost('lost-cities', 2, seed)));
  const times = [];
  for (const _ of range(sized(3, 1))) times.push(await toolkit());
  const theirs = median(times);
  const from = `${time.toFixed(0)} ms; the toolkit ${(theirs / 1000).toFixed(1)} s`;
  yield {
    what: 'Lost Cities set-up, both seats: times faster than mental-poker-toolkit',
    value: theirs / time,
    atLeast: 100,
    from,
  };
  yield { what: 'The same, in ristretto255 multiplications', ...cities, atMost: 3000 };
  const { time: _, ...smash } = runs(sized(11, 1), (seed) => busiest(setUpCost('smash-up', 4, seed)));
  yield { what: 'Four-player Smash Up set-up, busiest seat, in multiplications', ...smash, atMost: 9000 };
}
