import fc from 'fast-check';
import { expect, test } from 'vitest';
import { read } from '../../src/crypto/encoding';
import { range } from '../../src/engine/lists';
import { ChatRate, readChat } from '../../src/lobby/chat';
import { chatLineSchema, nameSchema, plainLine } from '../../src/lobby/names';

const DIRECTION_MARKS = [...'\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069'];
const say = (text) => ({ kind: 'say', text });

function shown(bodies) {
  const entries = bodies.map((body, seq) => ({ author: 'a', seq, step: seq, hash: `${seq}`, body }));
  return readChat(entries, new Map(), 'a').map((line) => line.text);
}

test('Unicode UAX 9: no direction mark gets into a name or the chat', () => {
  for (const text of DIRECTION_MARKS.map((mark) => `Ava${mark}x`)) {
    expect(plainLine(text)).toBe('Avax');
    expect(read(nameSchema, text)).toBeUndefined();
    expect(shown([say(text)])).toEqual([]);
  }
});

test.each(['علی\u200cرضا', '👩\u200d👧', '<b>Ava</b>'])('%s stays as it was typed', (text) => {
  expect(read(nameSchema, plainLine(text))).toBe(text);
  expect(shown([say(text)])).toEqual([text]);
});

test('whatever is typed becomes one line that the other players accept', () => {
  const odd = fc.constantFrom(...DIRECTION_MARKS, ...' \n\r\t\0\x1b\x85\u2028\ufeff', '\ud800', '\udc00');
  const typed = fc.string({ unit: fc.oneof(odd, fc.string({ unit: 'binary', maxLength: 1 })) });
  const property = fc.property(typed, (text) => {
    const line = plainLine(text);
    expect(line).not.toMatch(/[\p{Cc}\p{Cs}\p{Bidi_Control}\u2028]/u);
    expect(read(chatLineSchema, line) ?? '').toBe(line);
  });
  fc.assert(property, { seed: 5, numRuns: 500 });
});

test.each([
  [32, nameSchema],
  [500, chatLineSchema],
])('the limit of %i counts characters, not code units', (most, schema) => {
  const lengths = [0, 1, most, most + 1];
  expect(lengths.filter((length) => read(schema, '🎲'.repeat(length)) !== undefined)).toEqual([1, most]);
});

test('the last 200 lines are shown, and unreadable entries push none out', () => {
  const texts = range(250).map(String);
  expect(shown([...texts.map(say), ...Array(200).fill(null)])).toEqual(texts.slice(50));
});

test('a flood is held to five lines a second, and silences nobody else', () => {
  const rate = new ChatRate(2);
  expect(range(30).filter((now) => rate.allows('a', now))).toHaveLength(10);
  expect(rate.allows('b', 30)).toBe(true);
  expect(rate.allows('a', 2000)).toBe(true);
});
