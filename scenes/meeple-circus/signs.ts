import type { Seat } from '../../src/engine/game';
import { type ShowSymbol, SYMBOLS } from '../../src/games/meeple-circus/card-types';
import { ROUNDS } from '../../src/games/meeple-circus/state';
import { seatMark } from '../common/art';
import type { Brush } from '../common/brush';
import { lettering } from '../common/lettering';
import { picture } from '../common/picture';
import { type Box, centred, grid, type Piece } from '../common/scene';
import { cartouche, GOLD } from '../common/scenery/ornament';
import { CREAM, INK, NIGHT, SAFFRON, SEAT_MARKS } from '../common/theme';
import { drawBoard } from './props';
import type { Table } from './table';
import { drawCoin, drawPrize, drawSymbol } from './tokens';

const boardPaint = picture((brush: Brush, heading: string, width: number) => {
  const { w, h } = brush;
  drawBoard(brush, h > 32);
  lettering(brush, heading, { x: 8, y: 2, w: width - 11, h: h - 4 }, { size: h * 0.36, colour: SAFFRON, weight: 800 });
  for (const i of SYMBOLS.keys())
    brush.box(width + (i * (w - width - 4)) / SYMBOLS.length, h * 0.22, 1, h * 0.56, 0, `${GOLD}80`);
});

/** A symbol and what it pays. Once it is judged, also who took it, or that nobody did. */
const prizePaint = picture(
  (brush: Brush, symbol: ShowSymbol, amount: string, winner: Seat | null | undefined, outcome: string) => {
    const { w, h } = brush;
    const [y, size] = [h / 2, h * 0.68];
    const named = w - size * 3.85 > 64;
    const left = winner === undefined ? w / 2 - size * 1.3 : named ? 6 : w / 2 - size * 1.85;
    drawSymbol(brush, symbol, left + size * 0.45, y, size * 0.45, CREAM);
    if (winner === null && !named) {
      brush.text(outcome, left + size * 2.4, y, { size: h * 0.42, colour: CREAM, weight: 500, width: size * 2.7 });
      return;
    }
    brush.text('=', left + size * 1.25, y, { size: h * 0.42, colour: CREAM });
    drawPrize(brush, symbol, amount, left + size * 2.1, y, size);
    if (winner === undefined) return;
    if (winner !== null) {
      brush.oval(left + size * 3.2, y, size * 0.48, size * 0.48, NIGHT, SEAT_MARKS[winner].colour, 1.2);
      seatMark(brush, winner, left + size * 3.2, y, size * 0.3);
    }
    const x = left + size * (winner === null ? 2.9 : 3.85);
    if (named) brush.text(outcome, x, y, { size: h * 0.38, colour: CREAM, align: 'left', width: w - x - 3 });
  },
);

/** One board over the ring for all three prizes, far from any player's place. */
export function prizeBoard({ set, view, voice }: Table, area: Box): Piece[] {
  const box = centred(area, Math.min(area.w, area.h * 16.5), area.h);
  const heading = area.h * 2;
  const cells = grid({ ...box, x: box.x + heading, w: box.w - heading - 4 }, SYMBOLS.length, SYMBOLS.length, 0);
  return [
    { key: 'prizes', ...box, paint: boardPaint(voice.t('scene.most'), heading), shadow: true },
    ...SYMBOLS.map((symbol, i): Piece => {
      const winner = view.phase === 'over' ? undefined : view.verdicts.at(i)?.winner;
      const outcome = typeof winner === 'number' ? voice.name(winner) : voice.t('scene.tie');
      const paint = prizePaint(symbol, voice.number(set.prizes[symbol]), winner, outcome);
      return {
        key: `verdict ${symbol}`,
        ...cells[i],
        paint,
        change: 'flip',
      };
    }),
  ];
}

const signPaint = picture((brush: Brush, text: string, coins: string) => {
  const { w, h } = brush;
  const room = coins ? w - h : w;
  drawBoard(brush, false);
  brush.text(text, room / 2 + (coins ? 2 : 0), h / 2, { size: h * 0.56, colour: CREAM, width: room - 8 });
  if (coins) drawCoin(brush, w - h / 2, h / 2, h * 0.47, coins);
});

const invitationPaint = picture((brush: Brush, text: string) => {
  const { w, h } = brush;
  cartouche(brush, { x: 0, y: 0, w, h }, SAFFRON, INK);
  brush.text(text, w / 2, h / 2, { size: h * 0.62, weight: 800, width: w - h });
});

/** Along the front of the ring: the round, the bank, and between them what dropping a card on the ring would do. */
export function footlights({ view, voice, lit, picked }: Table, box: Box): Piece[] {
  const [left, right] = [box.h * 4, box.h * 3.2];
  const round = voice.t('scene.round', { round: Math.max(1, view.round), rounds: ROUNDS });
  const signs = [
    { key: 'round', ...box, w: left, paint: signPaint(round, '') },
    {
      key: 'bank',
      ...box,
      x: box.x + box.w - right,
      w: right,
      paint: signPaint(voice.t('scene.bank'), voice.number(view.bank)),
    },
  ];
  if (!lit.has('ring')) return signs;
  const isHelper = view.players.some(({ helpers }) => helpers.some(({ card }) => picked.includes(`card ${card}`)));
  const paint = invitationPaint(voice.t(isHelper ? 'scene.play-helper' : 'scene.choose'));
  return [...signs, { key: 'invitation', ...centred(box, Math.min(box.h * 10, box.w - 2 * left - 4), box.h), paint }];
}
