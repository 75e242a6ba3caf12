// "Dice and secret choices": the rolls.
import { Fn, H, isBytes, need, same, W } from './encoding.ts';
import { needBody } from './keys.ts';
import { slotsOf } from './steps.ts';

const MAX_BLOCKS = 4096;

function* words(seed) {
  for (let block = 0; block < MAX_BLOCKS; block++) {
    const bytes = W('stream', seed, block);
    const view = new DataView(bytes.buffer, bytes.byteOffset);
    for (let at = 0; at < 64; at += 4) yield view.getUint32(at);
  }
}

function draw(seed, sides) {
  const stream = words(seed);
  return sides.map((k) => {
    let word = stream.next().value;
    while (word >= 2 ** 32 - (2 ** 32 % k)) word = stream.next().value;
    need(word !== undefined, 'too many dice');
    return word % k;
  });
}

export class Dice {
  count = 0;

  /** `derived` collects the values that must follow from a card secret, to check once that is public. */
  constructor(steps, keys, ask, derived) {
    Object.assign(this, { steps, keys, ask, derived, promises: [...keys.promises] });
  }

  roll(sides) {
    const { steps, keys, promises } = this;
    const n = this.count++;
    const binding = [steps.saved.table, steps.saved.game, 'roll', n];
    const derive = (secret) => H('roll value', Fn.toBytes(secret), n);
    const check = (body, { person }) => {
      needBody(body, 'roll', 'value', 'next');
      need(isBytes(body.value) && isBytes(body.next), 'a malformed roll');
      need(same(H('roll commitment', [...binding, person], body.value), promises[person]), 'not the promised value');
    };
    const values = new Map();
    for (const { person, body } of this.ask('roll', () => slotsOf(steps.keyholders), check, true)) {
      values.set(person, body.value);
      promises[person] = body.next;
      this.derived.push({ step: steps.step - 1, person, value: body.value, derive });
    }
    const all = steps.people.map((person) => values.get(person) ?? derive(keys.recovered.get(person)));
    return draw(H('roll', binding, all), sides);
  }
}
