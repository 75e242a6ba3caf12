import type { Tagged } from '../../src/engine/game';
import { crown, seatMark } from './art';
import type { Brush } from './brush';
import type { Cue, Plaque } from './cue';
import { lettering } from './lettering';
import { picture } from './picture';
import { type AnyScene, type Box, CARD_SHAPE, clamp, type Piece, type Setting } from './scene';
import { GOLD } from './scenery/ornament';
import { CREAM, NIGHT, SAFFRON, TURQUOISE } from './theme';

const GLOW = 9;
const MARGIN = 6;
const ROW = 30;

const plaquePaint = picture((brush: Brush, { title, rows }: Plaque) => {
  const { w } = brush;
  brush.panel(12, '#0d1b3ef2', GOLD, 2);
  lettering(brush, title, { x: 10, y: 6, w: w - 20, h: ROW }, { size: 19, colour: SAFFRON, weight: 800 });
  for (const [i, { seat, text, won }] of rows.entries()) {
    const y = 8 + (i + 1) * ROW;
    if (won) brush.box(6, y, w - 12, ROW - 2, 7, '#2a50b4');
    seatMark(brush, seat, 20, y + ROW / 2 - 1, 7);
    lettering(brush, text, { x: 32, y: y + 1, w: w - 64, h: ROW - 4 }, { size: 15, colour: CREAM });
    if (won) crown(brush, w - 20, y + ROW / 2, 8);
  }
});

/** Pointing right. */
const arrowPaint = picture((brush: Brush) => {
  const { w, h } = brush;
  const [neck, y] = [Math.max(2, w - h), h / 2];
  brush.path(`M1 ${y}L${neck} ${y - 3.5}V1L${w - 1} ${y}L${neck} ${h - 1}V${y + 3.5}Z`, 0, 0, 1, CREAM, NIGHT, 1.5);
});

/** White on dark, so that it shows on any scenery. */
const spotPaint = picture((brush: Brush) => {
  for (const [colour, line] of [
    [`${NIGHT}c0`, GLOW],
    ['#ffffff', 4],
  ] as const)
    brush.box(GLOW / 2, GLOW / 2, brush.w - GLOW, brush.h - GLOW, 10, undefined, colour, line);
});

const dashes = picture((brush: Brush) => {
  const { context, w, h } = brush;
  brush.box(1.5, 1.5, w - 3, h - 3, 7, undefined, NIGHT, 3);
  context.setLineDash([6, 4]);
  brush.box(1.5, 1.5, w - 3, h - 3, 7, undefined, TURQUOISE, 2.2);
});

function grown({ x, y, w, h, angle }: Piece, by: number): Box & Pick<Piece, 'angle' | 'sheer'> {
  return { x: x - by, y: y - by, w: w + 2 * by, h: h + 2 * by, angle, sheer: true };
}

function overlap(a: Box, b: Box): number {
  const across = Math.min(a.x + a.w, b.x + b.w) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.h, b.y + b.h) - Math.max(a.y, b.y);
  return Math.max(0, across) * Math.max(0, down);
}

/** The place nearest the middle of the table that covers least of what must stay in sight. */
function clearOf(avoid: readonly Box[], table: { w: number; h: number }, w: number, h: number): Box {
  const shares = [0, 0.125, 0.25, 0.375, 0.5, 0.625, 0.75, 0.875, 1];
  const places = shares.flatMap((across) =>
    shares.map((down) => {
      const box = {
        x: MARGIN + across * (table.w - w - 2 * MARGIN),
        y: MARGIN + down * (table.h - h - 2 * MARGIN),
        w,
        h,
      };
      const padded = { x: box.x - GLOW, y: box.y - GLOW, w: w + 2 * GLOW, h: h + 2 * GLOW };
      const covered = avoid.reduce((sum, other) => sum + overlap(padded, other) / (other.w * other.h), 0);
      return { box, cost: covered * 100 + Math.hypot(across - 0.5, down - 0.45) };
    }),
  );
  return places.reduce((best, place) => (place.cost < best.cost ? place : best)).box;
}

/** From the edge of one box to the edge of another. */
function arrow(key: string, from: Box, to: Box): Piece[] {
  const [dx, dy] = [to.x + to.w / 2 - from.x - from.w / 2, to.y + to.h / 2 - from.y - from.h / 2];
  const inside = ({ w, h }: Box): number => Math.min(w / 2 / Math.abs(dx), h / 2 / Math.abs(dy));
  const [start, end] = [inside(from), 1 - inside(to)];
  const length = Math.round(Math.hypot(dx, dy) * (end - start));
  const along = (start + end) / 2;
  const middle = { x: from.x + from.w / 2 + dx * along - length / 2, y: from.y + from.h / 2 + dy * along - 9 };
  const angle = (Math.atan2(dy, dx) * 180) / Math.PI;
  return length > 10
    ? [{ key: `${key} ${length}`, ...middle, w: length, h: 18, angle, paint: arrowPaint(), sheer: true }]
    : [];
}

/** What a cue adds over the table: a light on each spot, its arrows, and its card or plaque where they hide none. */
export function cuePieces(
  scene: AnyScene,
  setting: Setting<unknown, Tagged, string>,
  placed: readonly Piece[],
  cue: Cue,
): Piece[] {
  const find = (key: string): Piece[] => placed.filter((piece) => piece.key === key);
  const spots = (cue.spots ?? []).flatMap(find);
  const inSight = [...spots, ...(cue.keepClear ?? []).flatMap(find)];
  const pieces: Piece[] = spots.map((spot) => ({
    key: `spot of ${spot.key}`,
    ...grown(spot, GLOW),
    paint: spotPaint(),
  }));
  if (cue.card !== undefined) {
    const w = clamp(Math.min(setting.w * 0.4, (setting.h * 0.44) / CARD_SHAPE), 112, 190);
    const box = clearOf(inSight, setting, w, w * CARD_SHAPE);
    const paint = scene.card(cue.card, setting.voice);
    pieces.push({ key: `cue card ${cue.card}`, ...box, paint, shadow: true, hides: true, from: cue.spots?.[0] });
  }
  if (cue.plaque) {
    const box = clearOf(inSight, setting, Math.min(300, setting.w - 40), 14 + ROW * (cue.plaque.rows.length + 1));
    pieces.push({ key: 'cue plaque', ...box, paint: plaquePaint(cue.plaque), shadow: true, hides: true });
  }
  const end = (key: string): Piece | undefined => (key === 'cue card' ? pieces.at(-1) : find(key)[0]);
  const arrows = (cue.arrows ?? []).flatMap((keys) => {
    const [from, to] = keys.map(end);
    return from && to ? arrow(`arrow ${keys}`, from, to) : [];
  });
  return [...pieces, ...arrows];
}

/** A dashed line round each piece that has changed since the viewer's last move. */
export function markPieces(placed: readonly Piece[], marks: readonly string[]): Piece[] {
  return placed.flatMap((piece) =>
    marks.includes(piece.key) ? { key: `mark of ${piece.key}`, ...grown(piece, 3), paint: dashes() } : [],
  );
}

/** Lights the pieces of one gesture, with an arrow from each to the next. */
export function hintCue(placed: readonly Piece[], picks: readonly string[]): Cue {
  const spots = picks.flatMap((pick) => placed.findLast((piece) => piece.pick === pick)?.key ?? []);
  return { beats: 0, spots, arrows: spots.slice(1).map((to, i) => [spots[i], to]) };
}
