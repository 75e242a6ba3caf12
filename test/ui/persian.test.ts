import { expect, test } from 'vitest';
import { makeVoice } from '../../src/ui/voice';

test('a Persian list has no comma before its last item', () => {
  const { list, either } = makeVoice('fa', {});
  const plain = (text) => text.replaceAll('\u200f', '');
  expect(plain(list(['زرد', 'زرد', 'قرمز']))).toBe('زرد، زرد و قرمز');
  expect(plain(either(['زرد', 'آبی', 'سبز', 'قرمز']))).toBe('زرد، آبی، سبز یا قرمز');
  expect(plain(list(['زرد', 'قرمز']))).toBe('زرد و قرمز');
});
