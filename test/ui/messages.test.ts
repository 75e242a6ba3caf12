import { describe, expect, test } from 'vitest';
import { COVERS } from '../../scenes';
import { GAMES } from '../../src/games';
import { en } from '../../src/ui/texts.en';
import { fa } from '../../src/ui/texts.fa';
import { makeVoice } from '../../src/ui/voice';
import { sources } from '../sources';

const presentations = await Promise.all(COVERS.map((cover) => cover.load()));
const CATALOGUES = [
  [
    'the page',
    { en, fa },
    ['src/ui', 'src/worker', 'src/dealer', 'src/room', 'src/online', 'src/view', 'src/local', 'src/records', 'src/net'],
  ],
  ...COVERS.map(({ id }, i) => [id, presentations[i].texts, [`src/games/${id}`, `scenes/${id}`]]),
];

const parameters = (message) => [...new Set([...message.matchAll(/\{(\w+)\}/g)].map(([, name]) => name))].sort();

describe.each(CATALOGUES)('%s', (_name, texts, folders) => {
  test('Persian has every message that English has, and no other, with the same parameters', () => {
    const shape = (messages) =>
      Object.fromEntries(Object.entries(messages).map(([key, text]) => [key, parameters(text)]));
    expect(shape(texts.fa)).toEqual(shape(texts.en));
  });

  test('no Persian message is left in English, or has Arabic letters or Latin digits', () => {
    const words = (message) =>
      message.replace(/\{[^}]*\}|K7QM\S+|config\.json|TURN|QR|game-icons\.net|CC BY 3\.0/g, '');
    expect(Object.values(texts.fa).filter((message) => /[A-Za-z0-9يك]/.test(words(message)))).toEqual([]);
  });

  test('every message is used', () => {
    const code = sources(...folders)
      .filter(({ path }) => !/texts\.(en|fa)/.test(path))
      .map(({ text }) => text)
      .join('\n');
    // A key is spelled out whole, or built by a template from words that the code spells out.
    const templates = [...code.matchAll(/`([a-z][\w.-]*\$\{[^`]*)`/g)].map(
      ([, template]) => new RegExp(`^${template.replaceAll('.', '\\.').replace(/\$\{[^}]*\}/g, '(.+?)')}$`),
    );
    const isSpelled = (word) => code.includes(`'${word}'`) || new RegExp(`\\b${word}[:,\\]]`).test(code);
    const isUsed = (key) =>
      code.includes(`'${key}'`) || templates.some((template) => template.exec(key)?.slice(1).every(isSpelled));
    expect(Object.keys(texts.en).filter((key) => !key.startsWith('option.') && !isUsed(key))).toEqual([]);
  });
});

test.each(GAMES.map(({ game }) => [game.id, game]))(
  'the cover and the option labels of %s agree with its rules',
  (id, game) => {
    const index = COVERS.findIndex((cover) => cover.id === id);
    const labels = Object.entries(game.options).flatMap(([name, values]) => [
      `option.${name}`,
      ...values.map((value) => `option.${name}.${value}`),
    ]);
    expect(Object.keys(presentations[index].texts.en).filter((key) => key.startsWith('option.'))).toEqual(labels);
    expect(COVERS[index].players).toMatchObject(game.seats);
  },
);

test('numbers are Persian in Persian, and a name can neither reorder nor fill in the sentence around it', () => {
  const messages = { won: '{name}: {count} {count|point|points}' };
  const { t, name } = makeVoice('en', messages, ['{count} سارا']);
  expect(t('won', { name: name(0), count: 1 })).toBe('\u2068{count} سارا\u2069: 1 point');
  expect(makeVoice('fa', messages).number(-120)).toBe('\u200e−۱۲۰');
});

test('a language may have any plural forms, and a message with too few is an error', () => {
  const { t } = makeVoice('ar', { all: '{n|zero|one|two|few|many|other}', two: '{n|one|other}' });
  expect([0, 1, 2, 3, 11, 100].map((n) => t('all', { n }))).toEqual(['zero', 'one', 'two', 'few', 'many', 'other']);
  expect(() => t('two', { n: 1 })).toThrow('needs the forms zero|one|two|few|many|other');
});
