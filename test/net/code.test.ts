import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../src/engine/lists';
import { makeCode, makeFragment, parseInvitation } from '../../src/net/code';
import { fuzzText, outcomes } from './fuzz';

const code = 'K7QM-20PD-1RFA';

test.each([
  ['lower case', 'k7qm-20pd-1rfa'],
  ['spaces', ' K7QM 20PD 1RFA\n'],
  ['no dashes', 'K7QM20PD1RFA'],
  ['long dashes', 'K7QM–20PD—1RFA'],
  ['tatweels', 'K7QMـ20PDـ1RFA'],
  ['O and I', 'K7QM-2OPD-IRFA'],
  ['o and l', 'k7qm-2opd-lrfa'],
  ['Persian digits', 'K۷QM-۲۰PD-۱RFA'],
  ['Arabic digits', 'K٧QM-٢٠PD-١RFA'],
  ['wide letters', 'Ｋ７ＱＭ-20PD-1RFA'],
  ['direction marks', '\u200f\u2066K7QM\u200e-20PD-1RFA\u2069'],
  ['quotes', '«K7QM-20PD-1RFA»'],
  ['a link and a full stop', `https://example.org/play/#${code}.`],
  ['a link in a sentence', `Come and play (http://192.168.1.5:8080/#${code}) tonight!`],
  ['a link without its scheme in a sentence', `example.org/#${code} بیا`],
  ['an escaped link', 'https://example.org/%23K7QM%2020PD%201RFA%E2%80%8F'],
])('a code is read with %s', (_, text) => {
  expect(parseInvitation(text)).toEqual({ code });
});

test.each([
  ['', 'code/length'],
  ['K7QM-20PD-1RF', 'code/length'],
  ['K7QM-20PD-1RFAA', 'code/length'],
  ['http://a.example/', 'code/length'],
  ['K7QM-20PD-1RFU', 'code/character'],
  ['K7QM-20PD-1RFش', 'code/character'],
])('%j is not taken for some other table', (text, error) => {
  expect(parseInvitation(text)).toBe(error);
});

test('every code and seat survives its link, with a full stop after it', () => {
  const seats = fc.stringMatching(/^[\w-]{1,150}$/);
  const property = fc.property(fc.uint8Array({ minLength: 12, maxLength: 12 }), seats, (random, seat) => {
    const invitation = { code: makeCode(random), seat };
    expect(parseInvitation(`https://example.org/${makeFragment(invitation)}.`)).toEqual(invitation);
  });
  fc.assert(property, { seed: 4 });
});

test('all 32 characters are equally likely in a code', () => {
  const counts = {};
  for (const [first] of range(256).map((byte) => makeCode(new Uint8Array(12).fill(byte))))
    counts[first] = (counts[first] ?? 0) + 1;
  expect(Object.values(counts)).toEqual(Array(32).fill(8));
});

test('fuzz: any text gives an invitation or an error code', () => {
  const texts = [...fuzzText([code, `https://example.org/%23${code}/seat/abc`]), '%'.repeat(1e6), '\ud800#'];
  expect(outcomes(texts, parseInvitation)).toEqual(['code/character', 'code/length', 'value']);
});
