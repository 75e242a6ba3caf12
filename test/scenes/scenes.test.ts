import { describe, expect, test } from 'vitest';
import { COVERS, coverOf } from '../../scenes';
import { Picker } from '../../scenes/common/picker';
import { flatten } from '../../scenes/common/placing';
import { sceneOf } from '../../scenes/common/presentation';
import { range } from '../../src/engine/lists';
import { legalMoves } from '../../src/engine/position';
import { findGame, GAMES } from '../../src/games';
import { makeVoice } from '../../src/ui/voice';
import { playRandomly } from '../games/random-play';

/** The canvas on a desktop, and on the smallest phone, upright and sideways. */
const SIZES = [
  [1008, 686],
  [360, 487],
  [505, 360],
];

describe.each(await Promise.all(COVERS.map(async (cover) => [cover.id, await cover.load()])))(
  '%s',
  (id, presentation) => {
    const { texts, tutorial } = presentation;
    const scene = sceneOf(presentation);
    const { game } = findGame(GAMES, id);
    const voice = makeVoice('en', texts.en, ['A', 'B', 'C', 'D', 'E']);

    /** Whether a pick is on the table, or on a page or sheet that a tap opens. */
    function canReach(setting, pick, depth = 0) {
      const pieces = flatten(scene.layout(setting));
      if (pieces.some((piece) => piece.pick === pick)) return true;
      const onward = pieces.filter(({ sets }) => sets && (depth === 0 || sets.page > 0));
      return onward.some(({ sets }) => canReach({ ...setting, shown: sets }, pick, depth + 1));
    }

    test('at every moment and size, the pieces lie on the canvas, and each legal move has a button or can be picked', () => {
      const faults = new Set();
      const check = (dealer) => {
        const [seat = 0] = dealer.onTurn;
        const view = game.view(dealer.position.state, dealer.sight(seat));
        const moves = legalMoves(game, dealer.position, seat, dealer.sight(seat));
        const [w, h] = SIZES[dealer.position.moves % SIZES.length];
        const setting = {
          w,
          h,
          view,
          seat,
          onTurn: dealer.onTurn,
          secret: null,
          voice,
          lit: new Set(),
          picked: [],
          shown: {},
        };
        const pieces = flatten(scene.layout(setting));
        if (flatten(scene.layout(setting)).some(({ paint }, i) => paint.id !== pieces[i].paint.id))
          faults.add('a picture is made anew');
        if (new Set(pieces.map(({ key }) => key)).size < pieces.length) faults.add('two pieces share a key');
        for (const box of pieces) {
          if (!(box.x > -1 && box.y > -1 && box.x + box.w < w + 1 && box.y + box.h < h + 1))
            faults.add(`${box.key} is off ${w}×${h}`);
        }
        for (const move of moves.slice(0, 1).concat(moves.slice(-1))) {
          const [picks] = scene.gestures(move, view);
          if (!picks && !scene.hasButton(move, view) && move.kind !== 'bid') faults.add(`no way to ${move.kind}`);
          for (const [i, pick] of (picks ?? []).entries()) {
            const during = { ...setting, lit: new Set([pick]), picked: picks.slice(0, i) };
            if (!canReach(during, pick)) faults.add(`${pick.split(' ')[0]} can't be picked at ${w}×${h}`);
          }
        }
      };
      for (const seed of range(12))
        playRandomly(game, { seats: seed % 2 ? game.seats.max : game.seats.min, seed, check });
      expect([...faults]).toEqual([]);
    });

    test('the cover knows whether there is a tutorial', () => {
      expect(coverOf(id).hasTutorial === true).toBe(tutorial !== undefined);
    });
  },
);

test('a choice can be switched or cancelled, and is named as soon as it can mean only one move', () => {
  const picker = new Picker();
  picker.offer(['a x', 'a y', 'b x', 'c'], (move) => [move.split(' ')]);
  const after = (pick) => {
    picker.choose(pick);
    return [picker.chosen, [...picker.lit].join('')];
  };
  expect(after('a')).toEqual([undefined, 'xy']);
  expect(after('b')).toEqual(['b x', 'x']);
  expect(after('y')).toEqual([undefined, 'abc']);
  expect(after('a')).toEqual([undefined, 'xy']);
  expect(after('a')).toEqual([undefined, 'abc']);
  picker.choose('a');
  expect(after('y')).toEqual(['a y', '']);
  expect(after('x')).toEqual(['a x', '']);
  expect(after('x')).toEqual([undefined, 'xy']);
});
