import type { Seat } from '../../src/engine/game';
import { range } from '../../src/engine/lists';
import { COLOURS } from '../../src/games/lost-cities/cards';
import type { Move } from '../../src/games/lost-cities/state';
import type { Key } from '../../src/games/lost-cities/texts.en';
import type { View } from '../../src/games/lost-cities/view';
import { cardBack, emptyPlace, label, pill, plate, seatMark } from '../common/art';
import type { Brush } from '../common/brush';
import { handPieces, withShades } from '../common/hand';
import { picture } from '../common/picture';
import {
  type Box,
  CARD_SHAPE,
  cardIn,
  centred,
  clamp,
  fan,
  grid,
  type Piece,
  type Setting,
  TOUCH,
} from '../common/scene';
import { CREAM, FAINT, NIGHT, SAFFRON } from '../common/theme';
import { cardPaint, cityPaint, diePaint, lanePaint, tokenPaint } from './art';

export type Table = Setting<View, Move, Key>;

const PAD = 4;
const TRACK = { low: -120, high: 120 };

/** Our routes grow to the left of the cities, and the other player's to the right. */
function sides({ seat }: Table): [Seat, Seat] {
  return seat === 1 ? [1, 0] : [0, 1];
}

function areas({ w, h }: Table): Record<'plates' | 'track' | 'lanes' | 'piles' | 'dice' | 'hand', Box> {
  const upright = w < h * 1.05;
  const handH = Math.min(clamp(h * 0.21, 64, 150), ((w - PAD) / 8) * CARD_SHAPE);
  const hand = { x: 0, y: h - handH - PAD, w, h: handH };
  const sideW = upright ? 0 : clamp(w * 0.2, 104, 200);
  const inner = { x: PAD, w: w - 2 * PAD - sideW };
  const plates = { ...inner, y: PAD, h: clamp(h * 0.075, 28, 50) };
  const track = { ...inner, y: plates.y + plates.h, h: h < 400 ? 14 : 24 };
  const top = track.y + track.h;
  const bottom = hand.y - PAD - 2;
  if (upright) {
    const row = { y: bottom - clamp(h * 0.14, 64, 110), h: clamp(h * 0.14, 64, 110) };
    const piles = { ...row, x: PAD, w: (row.h / CARD_SHAPE) * 2 + 10 };
    const dice = { ...row, x: piles.x + piles.w + 10, w: w - piles.w - 10 - 2 * PAD };
    return { plates, track, hand, piles, dice, lanes: { ...inner, y: top, h: row.y - top - 6 } };
  }
  const side = { x: w - sideW + PAD, w: sideW - 2 * PAD };
  const pilesH = (side.w / 2 - 4) * CARD_SHAPE;
  const diceH = side.w * 0.74;
  const y = Math.max(PAD, (bottom - pilesH - diceH - 24) / 2);
  return {
    plates,
    track,
    hand,
    lanes: { ...inner, y: top, h: bottom - top },
    piles: { ...side, y, h: pilesH },
    dice: { ...side, y: y + pilesH + 24, h: diceH },
  };
}

const platePaint = picture(
  (brush: Brush, seat: Seat, name: string, active: boolean, showsHand: boolean, box: Box, scoreW: number) => {
    plate(brush, active);
    seatMark(brush, seat, box.h * 0.5, box.h / 2, box.h * 0.22);
    const width = box.w - box.h * 0.9 - scoreW - (showsHand ? 154 : 4);
    brush.text(name, box.h * 0.9, box.h / 2, {
      size: Math.min(18, box.h * 0.46),
      colour: CREAM,
      align: 'left',
      width,
    });
  },
);

function platePieces(table: Table, area: Box): Piece[] {
  const { view, voice, onTurn } = table;
  return grid(area, 2, 2, 8).flatMap((box, side) => {
    const seat = sides(table)[side];
    const { score, hand } = view.players[seat];
    const [name, active] = [voice.name(seat), onTurn.includes(seat)];
    const showsHand = seat !== table.seat && box.w > 300;
    const scoreW = box.h * 1.35;
    const held = { x: box.x + box.w - scoreW - 150, y: box.y + 4, w: 140, h: box.h - 8 };
    const total = (value: number) => label(voice.number(value), SAFFRON, 800);
    const paint = platePaint(seat, name, active, showsHand, box, scoreW);
    const backs = fan(held, hand.length, held.h / CARD_SHAPE, -10);
    return [
      { key: `player ${seat}`, ...box, paint },
      {
        key: `score ${seat}`,
        ...{ x: box.x + box.w - scoreW - 4, y: box.y + box.h * 0.12, w: scoreW, h: box.h * 0.76 },
        paint: total(score),
        counter: { value: score, paint: total },
      },
      ...(showsHand ? hand : []).map(({ card, face }, i): Piece => {
        return { key: `card ${card}`, ...backs[i], paint: cardPaint(face, voice), face, from: 'draw', change: 'flip' };
      }),
    ];
  });
}

function along(box: Box, score: number): number {
  return 12 + ((clamp(score, TRACK.low, TRACK.high) - TRACK.low) / (TRACK.high - TRACK.low)) * (box.w - 24);
}

const rulerPaint = picture((brush: Brush, box: Box, labels: string[]) => {
  const middle = box.h / 2;
  for (let score = TRACK.low; score <= TRACK.high; score += box.w > 600 ? 5 : 20) {
    if (score % (box.w > 600 ? 20 : 40) === 0)
      brush.text(labels[(score - TRACK.low) / 20], along(box, score), middle, {
        size: 10,
        colour: `${CREAM}b0`,
        weight: 500,
      });
    else brush.shape('circle', along(box, score), middle, 1.6, FAINT);
  }
});

const markerPaint = picture((brush: Brush, seat: Seat, size: number) =>
  seatMark(brush, seat, size / 2, size / 2, size * 0.46),
);

function trackPieces({ view, voice }: Table, box: Box): Piece[] {
  const ruler = rulerPaint(
    box,
    range(13).map((i) => voice.number(TRACK.low + i * 20)),
  );
  const size = Math.min(18, box.h);
  const markers = view.players.map(({ score }, seat): Piece => {
    const marker = markerPaint(seat, size);
    return {
      key: `marker ${seat}`,
      ...centred({ ...box, x: box.x + along(box, score) + seat * 4 - 2, w: 0 }, size, size),
      paint: marker,
    };
  });
  return [{ key: 'track', ...box, paint: ruler }, ...markers];
}

function lanePieces(table: Table, area: Box): Piece[] {
  const { view, voice } = table;
  const lanes = grid(area, COLOURS.length, 1, area.h > 300 ? 4 : 2);
  return lanes.flatMap((lane, colour) => {
    const city = centred(lane, Math.min(lane.h * 0.95, lane.w * 0.13), lane.h - 4);
    const tallyW = clamp(lane.w * 0.07, 28, 50);
    const cardW = (lane.h - 4) / CARD_SHAPE;
    const bare = sides(table).map((seat) => view.players[seat].routes[colour].cards.length === 0);
    const pieces: Piece[] = [
      {
        key: `lane ${colour}`,
        ...lane,
        paint: lanePaint(colour, voice.t(`route.${COLOURS[colour]}`), bare),
        pick: `route ${colour}`,
      },
      { key: `city ${colour}`, ...city, paint: cityPaint(colour, view.supply[colour]) },
    ];
    for (const [side, seat] of sides(table).entries()) {
      const { cards, score, tokens } = view.players[seat].routes[colour];
      /** A box at this distance from the city, on this player's side. */
      const out = (distance: number, w: number): Pick<Box, 'x' | 'w'> => ({
        x: side ? city.x + city.w + distance : city.x - distance - w,
        w,
      });
      const room = (lane.w - city.w) / 2 - tallyW - cardW - 6;
      const step = Math.min(cardW + 3, room / Math.max(1, cards.length - 1));
      for (const [i, { card, face }] of cards.entries()) {
        const box = { ...out(tallyW + 2 + i * step, cardW), y: lane.y + 2, h: lane.h - 4 };
        pieces.push({
          key: `card ${card}`,
          ...box,
          paint: cardPaint(face, voice),
          face,
          from: `player ${seat}`,
          change: 'flip',
        });
      }
      if (cards.length === 0) continue;
      const tally = (value: number) => label(voice.number(value), value < 0 ? '#ffd0c8' : '#ffffff', 800);
      const tallyH = clamp(lane.h * 0.38, 17, 26);
      const scoreBox = { ...out(0, tallyW), y: lane.y + lane.h * 0.38 - tallyH / 2, h: tallyH };
      pieces.push({
        key: `route ${seat} ${colour}`,
        ...scoreBox,
        paint: tally(score),
        counter: { value: score, paint: tally },
      });
      const size = clamp(lane.h * 0.24, 11, 18);
      for (const i of range(tokens)) {
        const offset =
          (tallyW - size) / 2 + (i - (tokens - 1) / 2) * Math.min(size, (tallyW - size) / Math.max(1, tokens - 1));
        const box = { ...out(offset, size), y: lane.y + lane.h * 0.76 - size / 2, h: size };
        pieces.push({
          key: `token ${seat} ${colour} ${i}`,
          ...box,
          paint: tokenPaint(colour),
          from: `city ${colour}`,
          delay: 1.6,
        });
      }
    }
    return pieces;
  });
}

function pilePieces({ view, voice }: Table, area: Box): Piece[] {
  const [draw, discard] = grid(area, 2, 2, 8).map(cardIn);
  const count = { ...centred(draw, 34, 18), y: draw.y + draw.h - 19 };
  return [
    { key: 'draw', ...draw, paint: view.drawPile > 0 ? cardBack() : emptyPlace(voice.t('scene.draw')), pick: 'draw' },
    { key: 'draw count', ...count, paint: pill(voice.number(view.drawPile), NIGHT, CREAM) },
    { key: 'discard', ...discard, paint: emptyPlace(voice.t('scene.discard')), pick: 'discard' },
    ...view.discardPile.slice(-2).map(({ card, face }): Piece => {
      return { key: `card ${card}`, ...discard, paint: cardPaint(face, voice), face, change: 'flip' };
    }),
  ];
}

const trayPaint = picture((brush: Brush) => plate(brush, false));

function dicePieces({ view }: Table, area: Box): Piece[] {
  const inRow = area.w > area.h * 2;
  const size = Math.min(52, inRow ? (area.w - 16) / 5 - 5 : (area.w - 12) / 3 - 5);
  const tray = centred(area, inRow ? size * 5 + 36 : area.w, Math.max(TOUCH, inRow ? size + 16 : area.h));
  const cells = grid(centred(tray, tray.w - 12, inRow ? size : size * 2 + 12), 5, inRow ? 5 : 3, 4);
  const dice = view.dice.length > 0 ? view.dice : [1, 2, 3, 4, 5];
  return [
    { key: 'dice', ...tray, paint: trayPaint(), pick: 'dice' },
    ...dice.map((value, i): Piece => {
      const paint = diePaint(value, i < 3, view.dice.join());
      return { key: `die ${i}`, ...centred(cells[i], size, size), paint, change: 'tumble', delay: i * 0.08 };
    }),
  ];
}

/** The two cards that are being looked at. They take the place of the dice, so that every route stays in sight. */
function offerPieces({ view, voice }: Table, area: Box): Piece[] {
  const boxes = fan(area, view.offer.length, Math.min(area.w / 2 - 3, area.h / CARD_SHAPE), 6);
  return view.offer.map(({ card, face }, i): Piece => {
    return {
      key: `card ${card}`,
      ...boxes[i],
      paint: cardPaint(face, voice),
      face,
      pick: `card ${card}`,
      from: 'draw',
      to: `player ${view.turn}`,
      change: 'flip',
    };
  });
}

export function layout(table: Table): Piece[] {
  const { view, voice, seat } = table;
  const { plates, track, lanes, piles, dice, hand } = areas(table);
  const held = (seat === null ? [] : view.players[seat].hand).map(({ card, face }) => {
    return {
      key: `card ${card}`,
      paint: cardPaint(face, voice),
      face,
      pick: `card ${card}`,
      from: 'draw',
      change: 'flip' as const,
    };
  });
  return [
    ...platePieces(table, plates),
    ...trackPieces(table, track),
    ...lanePieces(table, lanes),
    ...pilePieces(table, piles),
    ...(view.offer.length > 0 ? offerPieces(table, dice) : dicePieces(table, dice)),
    ...withShades(handPieces(table, hand, held, 0, 0.8), table.lit),
  ];
}
