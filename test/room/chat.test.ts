import fc from 'fast-check';
import { expect, test } from 'vitest';
import { read } from '../../src/crypto/encoding';
import { chatLineSchema, nameSchema, plainLine } from '../../src/dealer/names';
import { range } from '../../src/engine/lists';
import { Chat } from '../../src/room/chat';

const DIRECTION_MARKS = [...'\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069'];
test('Unicode UAX 9: no direction mark gets into a name or the chat', () => {
  for (const text of DIRECTION_MARKS.map((mark) => `Ava${mark}x`)) {
    expect(plainLine(text)).toBe('Avax');
    expect(read(nameSchema, text)).toBeUndefined();
    expect(read(chatLineSchema, text)).toBeUndefined();
  }
});

test.each(['علی\u200cرضا', '👩\u200d👧', '<b>Ava</b>'])('%s stays as it was typed', (text) => {
  expect(read(nameSchema, plainLine(text))).toBe(text);
  expect(read(chatLineSchema, text)).toBe(text);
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

test.each(['\u200b', '\u3164', '\u200c\u200d', '\u2800', '\u115f\u1160', '\ufe0f', '\u0301'])(
  '%j is no name',
  (text) => {
    expect(read(nameSchema, plainLine(text))).toBeUndefined();
  },
);

test('the last 200 lines are shown, each once, and a flood by one person leaves room for the others', () => {
  const chat = new Chat();
  const hear = (person, at) =>
    chat.hear({ person, name: person, lines: [{ at, text: `${person}${at}` }] }, undefined, () => true);
  for (const at of [...range(60), 59]) hear('a', at);
  expect(chat.lines).toHaveLength(60);
  for (const at of range(1000, 100)) hear('b', at);
  expect(chat.lines.map(({ line }) => line.text)).toEqual([
    ...range(50, 10).map((at) => `a${at}`),
    ...range(150, 950).map((at) => `b${at}`),
  ]);
});
