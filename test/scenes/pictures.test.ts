import { expect, test } from 'vitest';
import { icons } from '../../build/icons';
import { COVERS } from '../../scenes';
import { pill } from '../../scenes/common/art';
import { Brush } from '../../scenes/common/brush';
import { picture } from '../../scenes/common/picture';
import { sceneOf } from '../../scenes/common/presentation';
import { range } from '../../src/engine/lists';
import { findGame, GAMES } from '../../src/games';
import { makeVoice } from '../../src/ui/voice';

test('paints share an id only when their drawing function and all its arguments are the same', () => {
  const [a, b] = [picture(() => {}), picture(() => {})];
  const paints = [a(), b(), a(null), a(undefined), a(Number.NaN), a(1), a('1'), a('x', 'y'), a('x,y'), a(b()), a(b(1))];
  expect(new Set(paints.map(({ id }) => id)).size).toBe(paints.length);
  expect(a({ x: [1] }).id).toBe(a({ x: [1] }).id);
  expect(pill('3', 'red', 'black').id).not.toBe(pill('3', 'red', 'white').id);
});

test('a picture refuses an argument that its id could not tell apart', () => {
  for (const hidden of [() => 1, new Set([1]), { voice: { t: () => '' } }])
    expect(() => picture(() => {})(hidden)).toThrow('plain data');
});

test('an unknown icon fails the build', () => {
  expect(icons().load('\0virtual:icon/camel')).toMatch(/^export default "M/);
  expect(() => icons().load('\0virtual:icon/camell')).toThrow('camell');
});

test.each(COVERS)('the scene of $id imports the icon of every card', async (cover) => {
  const presentation = await cover.load();
  const scene = sceneOf(presentation);
  const voice = makeVoice('en', presentation.texts.en);
  const asked = new Set();
  const ask = (name) => asked.add(name);
  const gradient = () => ({ addColorStop() {} });
  const context = { measureText: () => ({ width: 1 }), createLinearGradient: gradient, createRadialGradient: gradient };
  const nothing = new Proxy(context, { get: (own, name) => own[name] ?? (() => {}) });
  const brush = Object.assign(new Brush(nothing, 160, 227, {}), { path() {}, icon: ask, figure: ask });
  for (const face of range(findGame(GAMES, cover.id).game.cards)) scene.card(face, voice).draw(brush);
  expect(asked.size).toBeGreaterThan(10);
  expect([...asked].filter((name) => !scene.icons[name])).toEqual([]);
});
