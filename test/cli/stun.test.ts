import { expect, test } from 'vitest';
import { bindingResponse } from '../../src/cli/stun';
import { fuzzBytes, outcomes } from '../net/fuzz';

const COOKIE_AND_ID = '2112a442b7e7a701bc34d686fa87dfae';
const request = Buffer.from(`00010000${COOKIE_AND_ID}`, 'hex');
const answer = (data) => bindingResponse(Buffer.from(data), '192.0.2.1', 32853);

test('RFC 5769 2.2: the mapped address of the sample response', () => {
  expect(answer(request).toString('hex')).toBe(`0101000c${COOKIE_AND_ID}002000080001a147e112a643`);
});

test('an answer gets no answer, so two servers cannot be set talking', () => {
  expect(answer(answer(request))).toBeUndefined();
});

test('fuzz: any packet gets 32 bytes or silence', () => {
  expect(outcomes(fuzzBytes([request]), (data) => answer(data)?.length)).toEqual([32, undefined]);
});
