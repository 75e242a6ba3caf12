import type { Seat } from '../../src/engine/game';
import { range } from '../../src/engine/lists';
import { COLOURS, type Colour } from '../../src/games/lost-cities/cards';
import type { Move } from '../../src/games/lost-cities/state';
import type { Key } from '../../src/games/lost-cities/texts.en';
import type { View } from '../../src/games/lost-cities/view';
import { seatMark } from '../common/art';
import type { Brush } from '../common/brush';
import { darker, lighter } from '../common/colour';
import { picture } from '../common/picture';
import { type Box, CARD_SHAPE, centred, clamp, grid, type Piece, type Setting } from '../common/scene';
import { cartouche } from '../common/scenery/ornament';
import { CREAM, INK, NIGHT, SEAT_MARKS } from '../common/theme';
import { cardPaint } from './cards';
import { LANDS } from './lands';
import { CITY_FOOT, landscape, onRoad } from './landscapes';
import { drawToken, traveller } from './props';

export type Table = Setting<View, Move, Key>;

/** A caravan reaches its city with this many cards. Longer routes are rare. */
const JOURNEY = 8;
/** The share of a landscape's height that one side's cards may take. */
const SIDE = 0.3;
const GAP = 2;
/** How much of a card must show, across and down, for its number to be read. */
const CORNER = 21;

/** The near player, who is the viewer, and then the far one. */
export function sides({ seat }: Table): [Seat, Seat] {
  return seat === 1 ? [1, 0] : [0, 1];
}

/** The land's shape, and the tokens that are left in its city. */
const treasury = picture((brush: Brush, colour: Colour, supply: number) => {
  const { w, h } = brush;
  const { hue, shape } = LANDS[colour];
  const step = Math.min(h * 0.8, (w - h * 0.6) / (supply + 1));
  const width = step * (supply + 1) + h * 0.6;
  const first = (w - step * supply) / 2;
  cartouche(brush, { x: (w - width) / 2, y: 0, w: width, h }, darker(hue[0]));
  brush.mark(shape, first, h / 2, step * 0.38, CREAM);
  for (const i of range(supply, 1)) drawToken(brush, colour, first + i * step, h / 2, step * 0.45);
});

/** Where a route has yet to start: the land's name, and where there is room the mark of the player whose end this is. */
const signpost = picture((brush: Brush, seat: Seat, colour: Colour, name: string) => {
  const { w, h } = brush;
  const [ground, roomy] = [darker(LANDS[colour].hue[0]), w > 110];
  const start = roomy ? h * 1.05 : 3;
  const width = w - start - (roomy ? h / 2 : 3);
  if (roomy) {
    cartouche(brush, { x: 0, y: 0, w, h }, ground, SEAT_MARKS[seat].colour);
    seatMark(brush, seat, h * 0.72, h / 2, h * 0.27);
  } else brush.panel(4, ground, SEAT_MARKS[seat].colour);
  brush.text(name, start + width / 2, h / 2, { size: clamp(width * 0.145, 9, h * 0.6), colour: CREAM, width });
});

/** A route's score and tokens, in its player's colour. */
const tally = picture((brush: Brush, seat: Seat, colour: Colour, score: string, tokens: string) => {
  const { w, h } = brush;
  const own = SEAT_MARKS[seat];
  const split = tokens ? w - Math.min(w * 0.4, h * 1.75) : w;
  const mark = Math.min(h * 0.26, w * 0.06);
  brush.panel(h * 0.3, NIGHT);
  brush.box(0, 0, split, h, h * 0.3, brush.gradient(0, 0, 0, h, lighter(own.colour, 0.35), own.colour), NIGHT);
  brush.mark(own.shape, mark * 1.7, h / 2, mark, INK);
  brush.text(score, split / 2 + mark * 1.2, h / 2, { size: h * 0.76, weight: 800, width: split - mark * 3 - 2 });
  if (!tokens) return;
  const rest = w - split;
  drawToken(brush, colour, split + rest * 0.3, h / 2, Math.min(h * 0.38, rest * 0.25));
  brush.text(tokens, split + rest * 0.75, h / 2, { size: h * 0.68, colour: CREAM, weight: 800 });
});

/** Cards that overlap, in one row or two, with every corner banner in sight. Gives nothing where there is no room for that. */
function overlapping(area: Box, count: number, near: boolean): Box[] | undefined {
  for (const rows of [1, 2]) {
    const columns = Math.ceil(count / rows);
    const w = Math.min(54, area.w - (columns - 1) * CORNER, (area.h - (rows - 1) * CORNER) / CARD_SHAPE);
    if (w < 32) continue;
    const h = w * CARD_SHAPE;
    const step = { x: Math.min(w + GAP, (area.w - w) / Math.max(1, columns - 1)), y: Math.min(h * 0.6, area.h - h) };
    const block = centred(area, w + step.x * (columns - 1), h + step.y * (rows - 1));
    const top = near ? area.y + area.h - block.h : area.y;
    return range(count).map((i) => ({
      x: block.x + (i % columns) * step.x,
      y: top + Math.floor(i / columns) * step.y,
      w,
      h,
    }));
  }
  return undefined;
}

/** Numbered tiles in rows, as large as fit. */
function tiled(area: Box, count: number, near: boolean): Box[] {
  const options = range(5, 2).map((columns) => {
    const rows = Math.ceil(count / columns);
    const [across, down] = [(area.w + GAP) / columns - GAP, (area.h + GAP) / rows - GAP];
    const size = { w: Math.min(across, 29), h: Math.min(down, across * 1.15, 29) };
    return { columns: Math.min(columns, count), rows, ...size };
  });
  const worth = ({ w, h }: (typeof options)[number]): number => Math.min(w, h * 1.15);
  const { columns, rows, w, h } = options.reduce((best, option) => (worth(option) > worth(best) ? option : best));
  const block = centred(area, columns * (w + GAP) - GAP, rows * (h + GAP) - GAP);
  const top = near ? area.y + area.h - block.h : area.y;
  return range(count).map((i) => ({
    x: block.x + (i % columns) * (w + GAP),
    y: top + Math.floor(i / columns) * (h + GAP),
    w,
    h,
  }));
}

/** A caravan lengthens, and goes further along its road, with every card. */
function caravan(land: Box, colour: Colour, seat: Seat, near: boolean, cards: number): Piece[] {
  const size = Math.min(land.w * 0.33, land.h * 0.105) * (near ? 1 : 0.85);
  const length = size / land.w;
  const [start, end] = [length * 0.6, 1 - length * 0.6];
  const lead = start + ((end - start) * (Math.min(cards, JOURNEY) - 1)) / (JOURNEY - 1);
  const afloat = LANDS[colour].backdrop === 'sea';
  const count = afloat ? 1 : Math.min(3, Math.ceil(cards / 2));
  const pace = Math.min(length * 0.82, (lead - length * 0.45) / Math.max(1, count - 1));
  return range(count)
    .reverse()
    .map((i) => {
      const { x, y } = onRoad(near, lead - i * pace);
      const box = { x: land.x + x * land.w - size / 2, y: land.y + y * land.h - size * 0.93, w: size, h: size };
      const paint = traveller(seat, afloat, i === 0, near ? 1 : -1);
      return { key: `traveller ${seat} ${colour} ${i}`, ...box, paint, sheer: true, from: `route ${seat} ${colour}` };
    });
}

function routePieces({ view, voice }: Table, land: Box, colour: Colour, seat: Seat, near: boolean): Piece[] {
  const { cards, score, tokens } = view.players[seat].routes[colour];
  const margin = land.w > 100 ? 7 : 3;
  const inner = { x: land.x + margin, w: land.w - 2 * margin };
  /** A box at a distance from this player's edge of the landscape. */
  const fromEdge = (distance: number, h: number): Box => ({
    ...inner,
    y: near ? land.y + land.h - distance - h : land.y + distance,
    h,
  });
  const foot = fromEdge(margin, clamp(land.h * 0.058, 16, 24));
  const key = `route ${seat} ${colour}`;
  if (cards.length === 0)
    return [
      {
        key,
        ...centred(foot, Math.min(foot.w, 144), foot.h),
        paint: signpost(seat, colour, voice.t(`route.${COLOURS[colour]}`)),
      },
    ];

  const paint = (value: number) => tally(seat, colour, voice.number(value), tokens > 0 ? voice.number(tokens) : '');
  const used = margin + foot.h + GAP + 1;
  const area = fromEdge(used, land.h * (cards.length > 6 ? SIDE + 0.03 : SIDE - 0.025) - used);
  const boxes = overlapping(area, cards.length, near) ?? tiled(area, cards.length, near);
  return [
    ...caravan(land, colour, seat, near, cards.length),
    { key, ...centred(foot, Math.min(foot.w, 104), foot.h), paint: paint(score), counter: { value: score, paint } },
    ...cards.map(({ card, face }, i): Piece => {
      const flight = { from: `player ${seat}`, change: 'flip' } as const;
      return {
        key: `card ${card}`,
        ...boxes[i],
        paint: cardPaint(face, voice, i),
        face,
        shadow: true,
        ...flight,
      };
    }),
  ];
}

/** While a card is held, this falls on the lands where it can't go. */
const dusk = picture((brush: Brush) => brush.panel(Math.min(10, brush.w * 0.09), `${NIGHT}78`));

/** Five landscapes side by side. Our routes lie at their foot, and the other player's at their head. */
export function landPieces(table: Table, area: Box): Piece[] {
  const lands = grid(area, COLOURS.length, COLOURS.length, area.w > 600 ? 6 : 2);
  const aiming = lands.some((_, colour) => table.lit.has(`route ${colour}`));
  const scenery = lands.map((land, colour): Piece => {
    const pick = `route ${colour}`;
    const opacity = aiming && !table.lit.has(pick) ? 1 : 0;
    const children = [{ ...land, key: `dusk ${colour}`, x: 0, y: 0, paint: dusk(), opacity }];
    return { key: `land ${colour}`, ...land, paint: landscape(colour), pick, children };
  });
  const standing = lands.flatMap((land, colour): Piece[] => {
    const h = clamp(land.h * 0.052, 15, 22);
    const city = { x: land.x + 2, y: land.y + land.h * CITY_FOOT - h * 0.15, w: land.w - 4, h };
    return [
      { key: `city ${colour}`, ...city, paint: treasury(colour, table.view.supply[colour]) },
      ...sides(table).flatMap((seat, side) => routePieces(table, land, colour, seat, side === 0)),
    ];
  });
  return [...scenery, ...standing];
}
