import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { vectors } from './vectors';

test('the worked values in docs/protocol.md are those that the product computes', () => {
  const rows = readFileSync('docs/protocol.md', 'utf8').matchAll(/^\| (.+?) +\| `([0-9a-f]{24,})` *\|$/gm);
  expect([...rows].map(([, name, hex]) => [name, hex])).toEqual(vectors());
});
