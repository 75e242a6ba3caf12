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
  agreement: [],
  dealer: ['engine', 'bots', 'crypto', 'log', 'agreement'],
  room: ['engine', 'bots', 'crypto', 'dealer'],
  records: ['engine', 'games', 'bots', 'crypto', 'log', 'agreement', 'dealer'],
  view: ['engine', 'bots', 'dealer'],
  local: ['engine', 'games', 'bots', 'crypto', 'records', 'view'],
  online: ['engine', 'bots', 'crypto', 'log', 'net', 'agreement', 'dealer', 'room', 'records', 'view'],
  legacy: ['engine', 'bots', 'crypto', 'log', 'dealer', 'room', 'records', 'view', 'online'],
  simulation: ['engine', 'games', 'bots', 'crypto', 'log', 'net', 'dealer', 'records', 'online', 'legacy'],
  worker: ['engine', 'games', 'bots', 'crypto', 'log', 'net', 'records', 'view', 'local', 'online', 'legacy'],
  cli: ['engine', 'games', 'bots', 'net', 'records', 'simulation', 'legacy'],
  scenes: ['engine', 'games'],
  ui: ['engine', 'games', 'bots', 'log', 'net', 'dealer', 'room', 'view', 'local', 'online', 'worker', 'scenes'],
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

test('no files import each other in a circle, of types or otherwise', () => {
  const files = sources('src', 'scenes');
  const paths = new Set(files.map(({ path }) => path));
  const resolve = (from, name) =>
    ['.ts', '.tsx', '/index.ts'].map((end) => posix.join(from, '..', name) + end).filter((path) => paths.has(path));
  const left = new Map(files.map(({ path, text }) => [path, importsOf(text).flatMap((name) => resolve(path, name))]));
  for (const _ of files)
    for (const [path, targets] of left) {
      const isImported = () => [...left.values()].some((others) => others.includes(path));
      if (!targets.some((target) => left.has(target)) || !isImported()) left.delete(path);
    }
  expect([...left.keys()]).toEqual([]);
});

test('the older formats are reached only by their entry point, and only on demand', () => {
  const mentions = sources('src').flatMap(({ path, text }) =>
    layerOf(path) === 'legacy' ? [] : (text.match(/\S+\/legacy\S*'/g) ?? []),
  );
  expect(new Set(mentions)).toEqual(new Set(["import('../legacy'"]));
});

test('every folder is a layer', () => {
  const folders = new Set(sources('src', 'scenes').map(({ path }) => layerOf(path)));
  expect([...folders].sort()).toEqual([...Object.keys(BELOW), 'limits.ts'].sort());
});

test('an exported name names one type', () => {
  const general = sources('src', 'scenes').filter(
    ({ path }) => !/^(src\/games|scenes)\/(?!common).*\/|legacy/.test(path),
  );
  const names = general.flatMap(({ text }) =>
    [...text.matchAll(/^export (?:interface|type|class) (\w+)/gm)].map(([, name]) => name),
  );
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});

test('the engine, the rules, the cryptography, the agreement and the room have no clock, chance or locale of their own', () => {
  const impure = sources('src/engine', 'src/games', 'src/crypto', 'src/agreement', 'src/room').filter(({ text }) =>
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
