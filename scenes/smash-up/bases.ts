import { range } from '../../src/engine/lists';
import { cardName, cardText } from '../../src/games/smash-up/phrases';
import type { BaseView } from '../../src/games/smash-up/view';
import { signed } from '../common/art';
import type { Brush } from '../common/brush';
import { withShades } from '../common/hand';
import { picture } from '../common/picture';
import { type Box, centred, clamp, grid, type Piece, TOUCH } from '../common/scene';
import { NIGHT } from '../common/theme';
import { abilityPaint, headingPaint, standingPaint } from './base-signs';
import { minionPieces, sealPiece } from './minions';
import { paintPlace, type Vantage } from './places';
import type { Table } from './table';

const GAP = 2;
/** The largest that a minion is drawn. */
const MINION = { w: 76, h: 98, inRow: 66 };
/** The least width of a base's heading. */
const HEADING = 71;

interface Parts {
  heading: Box;
  /** Where there is room to write the text out. */
  ability?: Box;
  /** One for each player who has a minion there, best first. */
  standings: Box[];
  field: Box;
  /** Measured from the base's corner. */
  vantage: Vantage;
}

/** Bases one under another: the heading on the left, and the landmark beyond the minions. */
function rowParts({ x, y, w, h }: Box, seats: number, hasText: boolean, count: number): Parts {
  const textH = hasText && h >= 86 ? clamp(h * 0.2, 23, 32) : 0;
  const upper = h - (textH ? textH + 3 : 0);
  const pad = upper > 66 ? 2 : 0;
  // The heading gives way if that keeps the minions large enough for a finger.
  const spare = w - 9 - count * (TOUCH + GAP) + GAP;
  const headingW = Math.min(clamp(upper * 1.2, 100, 116), spare >= HEADING ? spare : Number.POSITIVE_INFINITY);
  const heading = { x: x + 3, y: y + 3, w: headingW, h: clamp(upper - 6, 44, 54) };
  const left = heading.x + heading.w + 3;
  const standingH = clamp(upper - TOUCH - 2 * pad - 1, 12, 19);
  const strip = { x: left, y: y + upper - standingH - pad, w: x + w - left - 3, h: standingH };
  const u = Math.min(upper * 0.76, w * 0.26);
  // A low base has its text where the minions will stand, until the first one comes.
  const vacant = hasText && count === 0 ? { x: left, y: y + (h - 46) / 2, w: w * 0.44, h: 46 } : undefined;
  return {
    heading,
    ability: textH ? { x: x + 3, y: y + upper, w: w - 6, h: textH } : vacant,
    standings: grid({ ...strip, w: Math.min(strip.w, seats * 72) }, seats, seats, GAP),
    field: { ...strip, y: y + pad, h: strip.y - y - pad * 1.5 },
    vantage: { x: w - u * 1.12, y: upper * 0.84, u },
  };
}

/** Bases side by side: the heading in the sky, and the minions gathering from the foot of the landmark. */
function columnParts({ x, y, w, h }: Box, seats: number, hasText: boolean, count: number): Parts {
  const inner = { x: x + 3, w: w - 6 };
  const heading = { ...inner, y: y + 3, h: clamp(h * 0.18, 44, 60) };
  const roomy = h >= 230 && w >= (count <= 2 ? 130 : 160);
  const textH = hasText && roomy ? clamp(9000 / w, 33, 46) : 0;
  const columns = inner.w / seats >= 48 ? seats : Math.min(2, seats);
  const stripH = Math.ceil(seats / columns) * (clamp(h * 0.06, 14, 22) + GAP) - GAP;
  const strip = { ...inner, y: y + h - 3 - (textH ? textH + 3 : 0) - stripH, h: stripH };
  const top = heading.y + heading.h + GAP;
  const field = { ...inner, y: top, h: strip.y - top - 3 };
  const u = Math.min(w * 0.52, (h - heading.h - textH) * 0.54);
  return {
    heading,
    ability: textH ? { ...inner, y: y + h - 3 - textH, h: textH } : undefined,
    standings: grid(centred(strip, Math.min(strip.w, columns * 92), strip.h), seats, columns, GAP),
    field,
    vantage: { x: w / 2, y: Math.max(heading.h * 0.86 + u * 1.02, strip.y - y - MINION.h * 1.05), u },
  };
}

/** The largest places for so many figures, from the foot of the field up. Big enough for a finger comes first. */
function ranks(field: Box, count: number, fromLeft: boolean): Box[] {
  const sizes = range(count, 1).map((columns) => {
    const rows = Math.ceil(count / columns);
    const [across, down] = [(field.w + GAP) / columns - GAP, (field.h + GAP) / rows - GAP];
    const widest = down >= TOUCH && down < 62 ? down * 1.45 : Math.max(down * 0.95, Math.min(TOUCH, down * 1.5));
    const w = Math.min(across, widest, fromLeft ? MINION.inRow : MINION.w);
    const h = Math.min(down, Math.max(w * 1.36, TOUCH), MINION.h);
    // Each further row hides more of the place.
    return { columns, w, h, worth: (Math.min(w, h) >= TOUCH ? 100 : 0) + w ** 0.7 * h ** 0.3 * 0.86 ** (rows - 1) };
  });
  const { columns, w, h } = sizes.reduce((best, size) => (size.worth > best.worth ? size : best));
  return range(count).map((i) => {
    const row = Math.floor(i / columns);
    const inRow = Math.min(columns, count - row * columns);
    const start = fromLeft ? 0 : (field.w + GAP - inRow * (w + GAP)) / 2;
    return { x: field.x + start + (i % columns) * (w + GAP), y: field.y + field.h - h - row * (h + GAP), w, h };
  });
}

const placePaint = picture((brush: Brush, id: string, vantage: Vantage) => {
  const box = { x: 0, y: 0, w: brush.w, h: brush.h };
  brush.within(0, 0, box.w, box.h, 8, () => paintPlace(brush, box, id, vantage));
  brush.panel(8, undefined, NIGHT, 1.6);
});

function standingPieces({ voice }: Table, { card, standings }: BaseView, boxes: Box[]): Piece[] {
  return standings
    .flatMap((standing, seat) => (standing.place === null ? [] : { ...standing, seat }))
    .sort((a, b) => b.power - a.power)
    .map(({ seat, place, power, award }, i) => ({
      key: `standing ${card} ${seat}`,
      ...boxes[i],
      paint: standingPaint(seat, place === 0, voice.number(power), signed(voice.number(award), award)),
      change: 'pop',
    }));
}

function onePlace(table: Table, place: number, box: Box, inRow: boolean): Piece[] {
  const { set, view, voice, lit } = table;
  const base = view.bases[place];
  const { card, face, capacity, minions, actions } = base;
  const text = cardText(set, face, voice);
  const present = base.standings.filter((standing) => standing.place !== null).length;
  const count = minions.length + actions.length;
  const { heading, ability, standings, field, vantage } = (inRow ? rowParts : columnParts)(
    box,
    Math.max(1, present),
    text !== null,
    count,
  );
  const cells = count > 0 ? ranks(field, count, inRow) : [];
  // Minions too small for a finger are read, and chosen, in a list of all that is at their base.
  const crowded = cells.some(({ w, h }) => Math.min(w, h) < TOUCH);
  const sealIn = (cell: Box): Box => centred(cell, Math.min(cell.w, cell.h, 56), Math.min(cell.w, cell.h, 56));
  return [
    {
      key: `base ${place}`,
      ...box,
      paint: placePaint(set.cards[face].id, vantage),
      pick: `base ${place}`,
      sets: crowded ? { zoom: place + 1 } : undefined,
      beckons: crowded && minions.some((minion) => lit.has(`minion ${minion.card}`)),
      change: 'flip',
    },
    {
      key: `header ${card}`,
      ...heading,
      paint: headingPaint({
        order: voice.number(place + 1),
        name: cardName(set, face, voice),
        points: voice.number(base.points),
        capacity,
        filled: minions.length,
        left: voice.t('scene.left', { count: Math.max(0, capacity - minions.length) }),
        unread: text !== null && !ability,
      }),
      face,
      from: `base ${place}`,
      to: 'tally',
    },
    ...(text && ability ? [{ key: `ability ${card}`, ...ability, paint: abilityPaint(text), face }] : []),
    ...minions
      .toSorted((a, b) => a.controller - b.controller)
      .flatMap((minion, i) => minionPieces(table, minion, cells[i], !crowded)),
    ...actions.map((action, i) => sealPiece(table, action, sealIn(cells[minions.length + i]), true)),
    ...standingPieces(table, base, standings),
  ];
}

export function basePieces(table: Table, area: Box): Piece[] {
  const { length } = table.view.bases;
  const inRow = area.w < 480 || area.w < area.h;
  const boxes = grid(area, length, inRow ? 1 : length, area.w > 800 ? 7 : area.h / length < 62 && inRow ? 2 : 4);
  const pieces = boxes.flatMap((box, place) => onePlace(table, place, box, inRow));
  // Against bright scenery a glow alone is easy to miss, so what can't be chosen is darkened.
  const shaded = withShades(
    pieces.filter(({ pick }) => pick?.startsWith('base')),
    table.lit,
  );
  return pieces.map((piece) => shaded.find(({ key }) => key === piece.key) ?? piece);
}
