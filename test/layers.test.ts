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
  dealer: ['engine', 'bots', 'crypto', 'log'],
  lobby: ['engine', 'games', 'bots', 'crypto', 'log', 'dealer'],
  records: ['engine', 'games', 'bots', 'crypto', 'log', 'dealer', 'lobby'],
  play: ['engine', 'games', 'bots', 'crypto', 'log', 'net', 'dealer', 'lobby', 'records'],
  simulation: ['engine', 'games', 'bots', 'crypto', 'log', 'net', 'dealer', 'lobby', 'records', 'play'],
  worker: ['engine', 'games', 'crypto', 'log', 'net', 'records', 'play'],
  cli: ['engine', 'games', 'bots', 'net', 'records', 'simulation'],
  scenes: ['engine', 'games'],
  ui: ['engine', 'games', 'bots', 'log', 'net', 'lobby', 'play', 'worker', 'scenes'],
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

test('every folder is a layer', () => {
  const folders = new Set(sources('src', 'scenes').map(({ path }) => layerOf(path)));
  expect([...folders].sort()).toEqual([...Object.keys(BELOW), 'limits.ts'].sort());
});

test('an exported name names one type', () => {
  const general = sources('src', 'scenes').filter(
    ({ path }) => !/^(src\/games|scenes)\/(?!common).*\/|format-1/.test(path),
  );
  const names = general.flatMap(({ text }) =>
    [...text.matchAll(/^export (?:interface|type|class) (\w+)/gm)].map(([, name]) => name),
  );
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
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
