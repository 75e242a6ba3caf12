import { posix } from 'node:path';
import { expect, test } from 'vitest';
import manifest from '../package.json';
import { sources } from './sources';

/** What each layer may import besides itself and `src/limits.ts`. */
const BELOW = {
  engine: [],
  games: ['engine'],
  bots: ['engine'],
  crypto: ['engine'],
  log: ['crypto'],
  net: ['engine', 'crypto'],
  table: ['engine', 'games', 'bots', 'crypto', 'log', 'net'],
  worker: ['engine', 'games', 'crypto', 'log', 'net', 'table'],
  cli: ['engine', 'games', 'bots', 'net', 'table'],
  scenes: ['engine', 'games'],
  ui: ['engine', 'games', 'bots', 'log', 'net', 'table', 'worker', 'scenes'],
};

const layerOf = (path) => path.replace(/^src\//, '').split('/')[0];
const importsOf = (text) => [...text.matchAll(/(?:from|import|require)[ (]'([^']+)'/g)].map(([, name]) => name);

test('imports run one way', () => {
  const wrong = sources('src', 'scenes').flatMap(({ path, text }) => {
    const allowed = [layerOf(path), 'limits', 'package.json', ...(BELOW[layerOf(path)] ?? [])];
    const targets = importsOf(text).filter((name) => name.startsWith('.'));
    return targets
      .filter((name) => !allowed.includes(layerOf(posix.join(path, '..', name))))
      .map((name) => `${path} → ${name}`);
  });
  expect(wrong).toEqual([]);
});

test('the engine, the rules and the cryptography have no clock, chance or locale of their own', () => {
  const impure = sources('src/engine', 'src/games', 'src/crypto').filter(({ text }) =>
    /Math\.random|\bDate\b|\bIntl\b|[lL]ocale[A-Z]/.test(text),
  );
  expect(impure.map(({ path }) => path)).toEqual([]);
});

test('every dependency is used', () => {
  const tools = ['@biomejs/biome', 'tsx', 'typescript'];
  const text = sources('src', 'scenes', 'build', 'test', 'bench')
    .map((file) => file.text)
    .join('\n');
  const names = Object.keys({ ...manifest.dependencies, ...manifest.devDependencies });
  const unused = names.filter(
    (name) => !tools.includes(name) && !name.startsWith('@types/') && !new RegExp(`'${name}['/]`).test(text),
  );
  expect(unused).toEqual([]);
});
