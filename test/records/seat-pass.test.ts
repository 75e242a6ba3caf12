import { base64urlnopad } from '@scure/base';
import { expect, test } from 'vitest';
import { makeSeatPass, parseSeatPass } from '../../src/records/seat-pass';
import { fuzzBytes, fuzzText } from '../net/fuzz';

const older = () => import('../../src/legacy');
const secret = new Uint8Array(32).fill(9);
const PASSES = [
  { secret },
  { secret, floor: { joined: 0, game: null, drops: 0, ballot: 0, step: 0, running: '' } },
  {
    secret,
    floor: {
      joined: 1_800_000_000_000,
      game: 'cd'.repeat(32),
      drops: 1,
      ballot: 1,
      step: 300,
      running: 'ab'.repeat(12),
    },
  },
];

async function outcomes(texts) {
  const read = await Promise.all(texts.map((text) => parseSeatPass(text, older)));
  return [...new Set(read.map((one) => (typeof one === 'string' ? one : 'value')))].sort();
}

test.each(PASSES)('a pass is read whole, and never when cut short (%#)', async (pass) => {
  const text = makeSeatPass(pass);
  expect(await parseSeatPass(text, () => Promise.reject(new Error('An older format was loaded')))).toEqual(pass);
  expect(await outcomes([...text].map((_, length) => text.slice(0, length)))).toEqual(['pass/malformed']);
});

test('fuzz: any text gives a pass or an error code', async () => {
  const texts = PASSES.map(makeSeatPass);
  const inside = fuzzBytes(texts.map(base64urlnopad.decode)).map(base64urlnopad.encode);
  expect(await outcomes([...fuzzText(texts), ...inside])).toEqual(['pass/malformed', 'value']);
});
