import { HIDDEN, type Seat } from '../../src/engine/game';
import { range } from '../../src/engine/lists';
import { type ShowSymbol, SYMBOLS } from '../../src/games/meeple-circus/card-types';
import { ROUNDS } from '../../src/games/meeple-circus/state';
import { cardBack, label, seatMark } from '../common/art';
import type { Brush } from '../common/brush';
import { picture } from '../common/picture';
import { type Box, CARD_SHAPE, cardIn, centred, clamp, fan, grid, type Piece } from '../common/scene';
import { CREAM, INK, NIGHT, POMEGRANATE, SAFFRON } from '../common/theme';
import { cardPaint, drawCoin, drawSymbol, RING } from './art';
import { seatOrder, type Table } from './booths';

/** Beats between the judging of one symbol and the next. */
export const JUDGING = 2.2;
/** The part of a small show card's height that holds its name and symbols. */
const FOOT = 0.45;
/** A card this wide is easy to read. */
const READABLE = 80;

function caption(key: string, text: string, box: Box): Piece {
  return { key, ...box, paint: label(text, INK, 700) };
}

const roundPaint = picture((brush: Brush, round: number, text: string) => {
  const { h } = brush;
  for (const i of range(ROUNDS))
    brush.shape('octagram', h * (0.45 + i * 0.85), h / 2, h * 0.4, i < round ? POMEGRANATE : undefined, POMEGRANATE);
  brush.text(text, h * 2.8, h / 2, { size: h * 0.66, align: 'left', width: brush.w - h * 2.8 });
});

const bankPaint = picture((brush: Brush, coins: string, text: string) => {
  const { w, h } = brush;
  drawCoin(brush, w - h / 2, h / 2, h * 0.46, coins);
  brush.text(text, w - h * 1.2, h / 2, { size: h * 0.66, align: 'right' });
});

/** The round marker and the bank. */
function headline({ view, voice }: Table, box: Box): Piece[] {
  const round = Math.max(1, view.round);
  const [left, right] = grid(box, 2, 2, 8);
  const marker = roundPaint(round, voice.t('scene.round', { round, rounds: ROUNDS }));
  const bank = bankPaint(voice.number(view.bank), voice.t('scene.bank'));
  return [
    { key: 'round', ...left, w: left.w * 1.3, paint: marker },
    { key: 'bank', ...right, x: right.x + right.w - box.h * 4, w: box.h * 4, paint: bank },
  ];
}

const bidPaint = picture((brush: Brush, title: string, leader: string, amount: string, seat: Seat | undefined) => {
  const { w, h } = brush;
  const size = clamp(h * 0.09, 13, 20);
  brush.text(title, w / 2, h * 0.14, { size, colour: POMEGRANATE, width: w });
  drawCoin(brush, w / 2, h * 0.47, h * 0.18, amount);
  if (seat !== undefined) seatMark(brush, seat, w / 2 + h * 0.17, h * 0.6, h * 0.06);
  // On a phone the ring's corner cuts into the foot of the board.
  brush.title(leader, w * 0.08, h * 0.68, w * 0.84, h * 0.26, { size });
});

function auction({ set, view, voice }: Table, area: Box): Piece[] {
  const { block, bid } = view;
  if (!block) return [];
  const card = cardIn({ ...area, w: area.w / 2 });
  const box = { ...card, x: area.x + area.w / 2 - card.w - 6 };
  const board = { x: box.x + box.w + 12, y: box.y, w: Math.min(area.w / 2 - 6, 220), h: box.h };
  const leader = bid ? voice.t('scene.leads', { name: voice.name(bid.seat) }) : voice.t('scene.no-bids');
  const paint = bidPaint(voice.t('scene.on-the-block'), leader, bid ? voice.number(bid.amount) : '', bid?.seat);
  return [
    {
      key: `card ${block.card}`,
      ...box,
      paint: cardPaint(set, block, voice),
      face: block.face,
      from: 'round',
      to: 'bank',
      change: 'flip',
    },
    { key: 'bid', ...board, paint, change: 'pop' },
  ];
}

/** The buy deck is spread out, so that everyone sees the prices to come. */
function market({ set, view, voice }: Table, area: Box): Piece[] {
  const title = { ...area, h: clamp(area.h * 0.12, 16, 24) };
  const row = { ...area, y: area.y + title.h + 4, h: area.h - title.h - 4 };
  const width = Math.min(row.h / CARD_SHAPE, row.w / 3.6, 120);
  const cards = view.buyDeck.slice(-5);
  const spread = centred(row, width * 3.4, width * CARD_SHAPE);
  return [
    caption('caption', voice.t('scene.for-sale'), title),
    ...cards.map((card, i): Piece => {
      const behind = cards.length - 1 - i;
      const w = behind === 0 ? width : width * 0.66;
      const box = {
        ...centred(spread, w, w * CARD_SHAPE),
        x: behind === 0 ? spread.x : spread.x + width * (0.55 + behind * 0.55),
      };
      return {
        key: `card ${card}`,
        ...box,
        paint: cardPaint(set, { card, face: HIDDEN }, voice),
        pick: behind === 0 ? 'deck' : undefined,
      };
    }),
  ];
}

const verdictPaint = picture((brush: Brush, symbol: ShowSymbol, text: string, winner: Seat | null | undefined) => {
  const { w, h } = brush;
  brush.panel(h / 2, NIGHT, typeof winner === 'number' ? SAFFRON : undefined, 2);
  drawSymbol(brush, symbol, h * 0.55, h / 2, h * 0.33);
  const width = brush.text(text, w / 2 + h * 0.1, h / 2, { size: h * 0.5, colour: CREAM, width: w - h * 1.7 });
  if (typeof winner === 'number') seatMark(brush, winner, w - h * 0.45, h / 2, h * 0.2);
  else if (winner === undefined && symbol === 'star') drawCoin(brush, w / 2 + h * 0.45 + width / 2, h / 2, h * 0.22);
  else if (winner === undefined)
    brush.shape('octagram', w / 2 + h * 0.45 + width / 2, h / 2, h * 0.24, undefined, SAFFRON);
});

function verdicts({ set, view, voice }: Table, area: Box): Piece[] {
  return grid(centred(area, Math.min(area.w - 16, 560), area.h), SYMBOLS.length, SYMBOLS.length, 4).map((box, i) => {
    const symbol = SYMBOLS[i];
    const winner = view.verdicts.at(i)?.winner;
    const prize = voice.t('scene.prize', { amount: set.prizes[symbol] });
    const text = winner === undefined ? prize : winner === null ? voice.t('scene.tie') : voice.name(winner);
    const paint = verdictPaint(symbol, text, winner);
    return { key: `verdict ${symbol}`, ...box, paint, change: 'flip', delay: 1.5 + i * JUDGING };
  });
}

/** Two cards lie side by side, or one over the other where that is too narrow. Both names and all symbols show. */
function actBoxes(box: Box, count: number): Box[] {
  if (count < 2) return [cardIn(box)];
  const beside = Math.min((box.w - 3) / 2, box.h / CARD_SHAPE);
  const { x, w, h } = cardIn({ ...box, h: box.h / (1 + FOOT) });
  if (beside >= Math.min(w, READABLE)) return fan(box, 2, beside, 3);
  const { y } = centred(box, w, h * (1 + FOOT));
  return [y + h * FOOT, y].map((top) => ({ x, y: top, w, h }));
}

const ownerPaint = picture(
  (brush: Brush, seat: Seat, name: string, extraSymbols: readonly ShowSymbol[], strip: number) => {
    const step = Math.min(strip, brush.w / (extraSymbols.length + 1));
    const style = { size: strip * 0.66, width: brush.w - (extraSymbols.length + 1) * step - 8 };
    const nameW = brush.text(name, brush.w / 2 - ((extraSymbols.length - 1) * step) / 2, strip / 2, style);
    const first = brush.w / 2 - (extraSymbols.length * step + nameW) / 2;
    seatMark(brush, seat, first, strip / 2, strip * 0.36);
    for (const [i, symbol] of extraSymbols.entries())
      drawSymbol(brush, symbol, first + nameW + (i + 1) * step, strip / 2, step * 0.36);
  },
);

const spotPaint = picture((brush: Brush) => brush.panel(8, 'rgba(120, 60, 0, .14)'));

/** Each player's act: face down once it is chosen, and turned up when all are. */
function stage(table: Table, area: Box): Piece[] {
  const { set, view, voice } = table;
  const order = seatOrder(table);
  const prizesH = clamp(Math.min(area.h * 0.16, area.w / 14), 22, 34);
  const prizes = { ...area, y: area.y + area.h - prizesH, h: prizesH };
  const floorH = area.h - prizes.h - 4;
  const widest = Math.max(1, ...view.players.map(({ performed }) => performed.length));
  const actW = Math.max(220, (widest * floorH) / CARD_SHAPE);
  const floor = centred({ ...area, h: floorH }, Math.min(area.w, order.length * actW), floorH);
  const acts = grid(floor, order.length, order.length, 2).flatMap((box, index): Piece[] => {
    const seat = order[index];
    const { performed: cards, round, extraSymbols } = view.players[seat];
    const strip = clamp(box.h * 0.13, 16, 24);
    const boxes = actBoxes({ ...box, h: box.h - strip - 2 }, cards.length);
    const name = box.w > 110 ? voice.name(seat) : '';
    const owner = ownerPaint(seat, name, extraSymbols, strip);
    const waiting = round.chosen && view.phase === 'perform' && cards.length === 0;
    const spotlight = spotPaint();
    return [
      { key: `spot ${seat}`, ...boxes[0], paint: spotlight },
      { key: `owner ${seat}`, ...box, y: boxes[0].y + boxes[0].h + 2, h: strip, paint: owner },
      // Acts share one key and one back until the reveal, so that no animation tells which card was chosen.
      ...(waiting ? [{ key: `act ${seat} 0`, ...boxes[0], paint: cardBack(POMEGRANATE), from: `player ${seat}` }] : []),
      ...cards.map((card, i): Piece => {
        const paint = cardPaint(set, card, voice);
        return {
          key: `act ${seat} ${i}`,
          ...boxes[i],
          paint,
          face: card.face,
          change: 'flip',
          from: `player ${seat}`,
          to: `player ${seat}`,
        };
      }),
    ];
  });
  return [...acts, ...verdicts(table, prizes)];
}

const invitationPaint = picture((brush: Brush, invitation: string) => {
  brush.panel(brush.h / 2, NIGHT, SAFFRON, 2);
  brush.text(invitation, brush.w / 2, brush.h / 2, { size: 16, colour: CREAM, width: brush.w - 20 });
});

export function ringPieces(table: Table, box: Box): Piece[] {
  const { view, voice, lit, picked } = table;
  const margin = clamp(box.h * 0.07, 12, 26);
  const top = { x: box.x + margin * 2.4, y: box.y + margin, w: box.w - margin * 4.8, h: clamp(box.h * 0.08, 18, 26) };
  const floor = {
    x: box.x + margin * 1.2,
    y: top.y + top.h + 4,
    w: box.w - margin * 2.4,
    h: box.h - top.h - margin * 2 - 4,
  };
  const acts = { auction, 'turn-up': auction, buy: market, perform: stage, clear: stage, count: stage, over: stage };
  const act = view.phase in acts ? acts[view.phase as keyof typeof acts] : undefined;
  const isHelper = view.players.some(({ helpers }) => helpers.some(({ card }) => picked.includes(`card ${card}`)));
  const invitation = voice.t(isHelper ? 'scene.play-helper' : 'scene.choose');
  const banner = invitationPaint(invitation);
  return [
    { key: 'ring', ...box, paint: RING, pick: 'ring' },
    ...headline(table, top),
    ...(act?.(table, floor) ?? []),
    ...(lit.has('ring') ? [{ key: 'invitation', ...centred(box, 210, 38), paint: banner }] : []),
  ];
}
