import { COLOURED_DICE } from '../../src/games/lost-cities/turn';
import { cardBack, emptyPlace, pill } from '../common/art';
import { type Box, CARD_SHAPE, cardIn, centred, fan, grid, type Piece } from '../common/scene';
import { CREAM, NIGHT } from '../common/theme';
import { cardPaint } from './cards';
import { die, tray } from './props';
import type { Table } from './routes';

export function pilePieces({ view, voice }: Table, area: Box): Piece[] {
  const [draw, discard] = grid(area, 2, 2, area.w > 150 ? 10 : 4).map(cardIn);
  const countH = Math.max(17, draw.h * 0.17);
  const count = { ...centred(draw, countH * 1.9, countH), y: draw.y + draw.h - countH * 1.2 };
  const left = view.drawPile > 0;
  const top = view.discardPile.slice(-2);
  return [
    ...(view.drawPile > 1 ? [{ key: 'draw under', ...draw, angle: -3, paint: cardBack(), shadow: true }] : []),
    { key: 'draw', ...draw, paint: left ? cardBack() : emptyPlace(), pick: 'draw', shadow: left },
    { key: 'draw count', ...count, paint: pill(voice.number(view.drawPile), NIGHT, CREAM) },
    { key: 'discard', ...discard, paint: emptyPlace(top.length > 0 ? '' : voice.t('scene.discard')), pick: 'discard' },
    ...top.map(({ card, face }): Piece => {
      const lying = { angle: (card % 3) * 2 - 2, shadow: true, hides: true };
      return { key: `card ${card}`, ...discard, ...lying, paint: cardPaint(face, voice), face, change: 'flip' };
    }),
  ];
}

export function dicePieces({ view }: Table, area: Box): Piece[] {
  const floor = centred(area, area.w - Math.min(22, area.h * 0.22), area.h - Math.min(22, area.h * 0.22));
  const [inRow, inTwo] = [Math.min(floor.w / 5, floor.h), Math.min(floor.w / 3, floor.h / 2)];
  const cell = Math.min(54, Math.max(inRow, inTwo));
  const cells =
    inRow > inTwo ? grid(centred(floor, cell * 5, cell), 5, 5, 0) : grid(centred(floor, cell * 3, cell * 2), 5, 3, 0);
  const dice = view.dice.length > 0 ? view.dice : [1, 2, 3, 4, 5];
  return [
    { key: 'dice', ...area, paint: tray(), pick: 'dice', shadow: true },
    ...dice.map((value, i): Piece => {
      const place = { ...centred(cells[i], cell * 0.86, cell * 0.86), angle: ((value * 3 + i * 2) % 5) * 4 - 8 };
      return {
        key: `die ${i}`,
        ...place,
        paint: die(value, i < COLOURED_DICE, view.dice.join()),
        change: 'tumble',
        blur: [3, 1, 4, 2, 5].map((face) => die(1 + ((face + i) % 5), i < COLOURED_DICE)),
        delay: i * 0.08,
      };
    }),
  ];
}

/** The two cards that are being looked at. They take the place of the dice, so that every route stays in sight. */
export function offerPieces({ view, voice }: Table, area: Box): Piece[] {
  const boxes = fan(area, view.offer.length, Math.min(area.w / 2 - 4, area.h / CARD_SHAPE), 8);
  return view.offer.map(({ card, face }, i): Piece => {
    const flight = { from: 'draw', to: `player ${view.turn}`, change: 'flip' } as const;
    return {
      key: `card ${card}`,
      ...boxes[i],
      paint: cardPaint(face, voice),
      face,
      pick: `card ${card}`,
      shadow: true,
      ...flight,
    };
  });
}
