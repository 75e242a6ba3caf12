import { describe, expect, test } from 'vitest';
import { COVERS, coverOf } from '../../scenes';
import { label, pill } from '../../scenes/common/art';
import { flatten } from '../../scenes/common/placing';
import { sceneOf } from '../../scenes/common/presentation';
import { range } from '../../src/engine/lists';
import { findGame, GAMES } from '../../src/games';
import { illegible } from './legibility';
import { CANVASES, momentsOf, settingOf } from './moments';

const SCREENS = Object.keys(CANVASES).flatMap((screen) => ['en', 'fa'].map((language) => ({ screen, language })));
const SEEDS = Number(process.env.SEEDS ?? 2);

for (const cover of COVERS) {
  test(`${cover.id}: no number, name or mark is covered or cut`, async () => {
    const presentation = await cover.load();
    const scene = sceneOf(presentation);
    const playable = findGame(GAMES, cover.id);
    const { min, max } = playable.game.seats;
    // One example of each kind of fault, with the arguments for `npm run shot` that show it.
    const faults = new Map();
    for (const seats of range(max - min + 1, min)) {
      for (const seed of range(SEEDS)) {
        const bot = seed % 2 ? 'random' : 'easy';
        for (const [at, moment] of momentsOf(playable, { seats, seed, bot }).entries()) {
          // Each screen sees every sixth moment and the last, and each moment is seen on two or three screens.
          for (const [i, { screen, language }] of SCREENS.entries()) {
            if ((i + at) % 6 > 0 && moment.moves.length > 0) continue;
            const look = (shown, picks) => {
              const setting = settingOf(presentation, moment, { screen, language, shown, picks });
              const pieces = scene.layout(setting);
              const where = `--seats ${seats} --seed ${seed} --bot ${bot} --at ${at} --screen ${screen} --language ${language}`;
              for (const fault of illegible(pieces, setting, scene.icons)) {
                const kind = `${screen} ${fault.replace(/"[^"]*"|[\d.]+/g, '')}`;
                if (!faults.has(kind))
                  faults.set(kind, `${fault} (${where} --picks ${picks} --shown '${JSON.stringify(shown)}')`);
              }
              return pieces;
            };
            const openers = flatten(look({}, at % 2)).filter(({ sets }) => sets);
            if (openers.length > 0) look(openers[at % openers.length].sets, 0);
          }
        }
      }
    }
    expect([...faults.values()]).toEqual([]);
  });
}

test('the winner’s name is whole beside a crown and a hand that is face up, on every screen', async () => {
  const presentation = await coverOf('lost-cities').load();
  const end = momentsOf(findGame(GAMES, 'lost-cities'), { seats: 2, seed: 0 }).at(-1);
  Object.assign(end.view.players[1], { score: 200, hand: [{ card: 5, face: 5 }] });
  for (const screen of SCREENS) {
    const setting = settingOf(presentation, { ...end, seat: 0 }, screen);
    expect(illegible(presentation.scene.layout(setting), setting, presentation.scene.icons), screen.screen).toEqual([]);
  }
});

test('every value of a twelve-card route can be read, and of an open hand, on every screen', async () => {
  const presentation = await coverOf('lost-cities').load();
  const moment = momentsOf(findGame(GAMES, 'lost-cities'), { seats: 2, seed: 0, options: { tokens: '5' } })[0];
  for (const length of range(12, 1)) {
    for (const [seat, player] of moment.view.players.entries()) {
      player.hand = range(8, 4 + seat * 12).map((face) => ({ card: face, face }));
      player.routes = player.routes.map((_, colour) => {
        const faces = range(length, colour * 12 + (seat ? 12 - length : 0));
        return { cards: faces.map((face) => ({ card: 100 * (seat + 1) + face, face })), score: -38, tokens: 5 };
      });
    }
    for (const screen of [...SCREENS, { screen: '350x420', language: 'en' }, { screen: '500x340', language: 'fa' }]) {
      const setting = settingOf(presentation, moment, screen);
      const faults = illegible(presentation.scene.layout(setting), setting, presentation.scene.icons);
      expect(faults, `${length} cards on ${screen.screen}`).toEqual([]);
    }
  }
});

describe('the check finds', () => {
  const number = { key: 'a', x: 0, y: 0, w: 40, h: 20, paint: label('18') };
  const lid = { key: 'b', x: 22, y: 0, w: 40, h: 20, paint: pill('') };
  test.each([
    ['nothing wrong with neighbours', [number, { ...lid, x: 32 }], []],
    ['half a number covered', [number, lid], ['a: "18" is covered by b']],
    ['a corner that a turn brings over it', [number, { ...lid, x: 0, y: 22, angle: 90 }], ['a: "18" is covered by b']],
    ['a child over it', [{ ...number, children: [lid] }], ['a: "18" is covered by b']],
    ['nothing wrong with a pile', [number, { ...lid, hides: true }], []],
    ['text over text', [number, { ...number, key: 'b', sheer: true }], ['a: "18" is covered by b']],
    [
      'a name cut short',
      [{ ...number, paint: label('Scheherazade the Wise') }],
      [expect.stringContaining('cut short')],
    ],
    ['tiny text', [{ ...number, h: 10 }], ['a: "18" is only 7.4 px']],
    ['text off the canvas', [{ ...number, x: -20 }], ['a: "18" is off the canvas']],
  ])('%s', (_name, pieces, faults) => expect(illegible(pieces, { w: 100, h: 100 }, {})).toEqual(faults));
});
