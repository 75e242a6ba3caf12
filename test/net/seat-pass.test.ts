import { base64urlnopad } from '@scure/base';
import { expect, test } from 'vitest';
import { makeSeatPass, parseSeatPass } from '../../src/records/seat-pass';
import { fuzzBytes, fuzzText, outcomes } from './fuzz';

const author = 'ab'.repeat(32);
const PASSES = [
  { secret: new Uint8Array(32).fill(9), game: null },
  { secret: new Uint8Array(32).fill(9), game: null, consent: { standIns: false, clock: 0 } },
  { author, game: null },
  { author, game: { id: 'cd'.repeat(32), person: 2, seed: new Uint8Array(32).fill(7) } },
];

test.each(PASSES)('a pass is read whole, and never when cut short (%#)', (pass) => {
  const text = makeSeatPass(pass);
  expect(parseSeatPass(text)).toEqual(pass);
  const cut = [...text].map((_, length) => text.slice(0, length));
  expect(outcomes(cut, parseSeatPass)).toEqual(['pass/malformed']);
});

test('fuzz: any text gives a pass or an error code', () => {
  const texts = PASSES.map(makeSeatPass);
  const inside = fuzzBytes(texts.map(base64urlnopad.decode)).map(base64urlnopad.encode);
  expect(outcomes([...fuzzText(texts), ...inside], parseSeatPass)).toEqual(['pass/malformed', 'value']);
});
