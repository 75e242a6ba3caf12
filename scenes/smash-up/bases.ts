import { range } from '../../src/engine/lists';
import type { CardSet } from '../../src/games/smash-up/cards';
import { cardName, cardText } from '../../src/games/smash-up/phrases';
import type { Move } from '../../src/games/smash-up/state';
import type { BaseView, View } from '../../src/games/smash-up/view';
import { type Hue, moreToRead, signed } from '../common/art';
import type { Brush } from '../common/brush';
import { picture } from '../common/picture';
import { type Box, clamp, grid, type Piece, type Setting, TOUCH } from '../common/scene';
import { CREAM, FAINT, INK, NIGHT, PANEL, POMEGRANATE, SAFFRON, SEAT_MARKS } from '../common/theme';
import { hueOf, lastingPaint, minionPaint } from './art';
import type { Key } from './texts.en';

export type Table = Setting<View, Move, Key> & { set: CardSet };

/** The number of columns that makes `count` squares largest in a box. */
export function bestColumns(box: Box, count: number, shape = 1): number {
  const size = (columns: number): number => Math.min(box.w / columns, box.h / Math.ceil(count / columns) / shape);
  return range(count, 1).reduce((best, columns) => (size(columns) > size(best) ? columns : best), 1);
}

interface Header {
  hue: Hue;
  icon: string;
  name: string;
  text: string | null;
  points: string;
  left: number;
  leftText: string;
}

const headerPaint = picture((brush: Brush, { hue, icon, name, text, points, left, leftText }: Header) => {
  const { w, h } = brush;
  const line = clamp(h * 0.5, 15, 32);
  const [dark, light] = hue;
  brush.panel(8, brush.gradient(0, 0, 0, h, `${light}80`, dark, dark));
  if (h > 60) brush.icon(icon, w / 2, h * 0.52, h * 0.9, 'rgba(251, 243, 223, .13)');
  const wide = h < 30;
  const tagW = clamp(w * 0.3, 44, 62);
  const tagH = Math.min(19, wide ? h - 2 : h - line - 1);
  const tag = wide ? { x: w - tagW - 2, y: (h - tagH) / 2 } : { x: (w - tagW) / 2, y: h - tagH - 2 };
  const middle = wide ? h / 2 : line / 2 + 2;
  const radius = Math.min(line * 0.52, middle);
  brush.shape('octagram', radius + 2, middle, radius, SAFFRON, INK, 0.8);
  brush.text(points, radius + 2, middle, { size: radius * 1.15, weight: 800 });
  const room = w - radius * 2 - 8 - (wide ? tagW : 0);
  const style = { size: clamp(line * 0.55, 12, 16), colour: '#fff' };
  brush.title(name, radius * 2 + 5, 0, room, middle * 2, style);
  brush.box(tag.x, tag.y, tagW, tagH, tagH / 2, left <= 2 ? POMEGRANATE : NIGHT, left <= 2 ? CREAM : undefined);
  brush.text(leftText, tag.x + tagW / 2, tag.y + tagH / 2, { size: tagH * 0.68, colour: '#fff', width: tagW - 6 });
  if (text && !wide && !brush.paragraph(text, 5, line + 3, w - 10, h - line - tagH - 7, { size: 12.5, colour: CREAM }))
    moreToRead(brush, w - 11, tag.y + tagH / 2, CREAM);
});

/** Each player's power at a base and what it would score. The leader's tag is filled with their colour. */
const standingsPaint = picture(
  (brush: Brush, standings: BaseView['standings'], figures: string[][], columns: number) => {
    const ranked = standings.flatMap((standing, seat) => (standing.place === null ? [] : { ...standing, seat }));
    ranked.sort((a, b) => b.power - a.power);
    const cells = grid(
      { x: 0, y: 0, w: brush.w, h: brush.h },
      Math.ceil(standings.length / columns) * columns,
      columns,
      2,
    );
    for (const [i, { seat, place }] of ranked.entries()) {
      const { x, y, w, h } = cells[i];
      const { colour, shape } = SEAT_MARKS[seat];
      const ink = place === 0 ? INK : CREAM;
      const size = Math.min(h * 0.74, w * 0.27);
      brush.box(x, y, w, h, 5, place === 0 ? colour : NIGHT, colour);
      brush.shape(shape, x + size * 0.6, y + h / 2, size * 0.34, place === 0 ? INK : colour);
      brush.text(figures[seat][0], x + size * 1.1, y + h / 2, { size, colour: ink, weight: 800, align: 'left' });
      brush.text(figures[seat][1], x + w - 3, y + h / 2, {
        size: Math.max(9, size * 0.8),
        colour: ink,
        weight: 500,
        align: 'right',
      });
    }
  },
);

function partsOf(
  box: Box,
  seats: number,
  inRow: boolean,
): { header: Box; standings: Box; field: Box; columns: number } {
  const inner = { x: box.x + 3, y: box.y + 3, w: box.w - 6, h: box.h - 6 };
  const w = inRow ? inner.w * 0.46 : inner.w;
  const columns = w / seats >= 70 ? seats : 2;
  const rows = Math.ceil(seats / columns);
  if (inRow) {
    const standingsH = Math.min(rows * 20, inner.h * (rows > 1 ? 0.6 : 0.4));
    return {
      header: { ...inner, w, h: inner.h - standingsH - 2 },
      standings: { ...inner, y: inner.y + inner.h - standingsH, w, h: standingsH },
      field: { ...inner, x: inner.x + w + 3, w: inner.w - w - 3 },
      columns,
    };
  }
  const header = { ...inner, h: clamp(inner.h * 0.27, 36, 120) };
  const standings = { ...inner, y: header.y + header.h + 3, h: rows * clamp(inner.h * 0.07, 15, 25) };
  const top = standings.y + standings.h + 3;
  return { header, standings, field: { ...inner, y: top, h: inner.y + inner.h - top }, columns };
}

const placesPaint = picture((brush: Brush, cells: Box[]) => {
  for (const { x, y, w, h } of cells) brush.box(x, y, w, h, 6, 'rgba(255,255,255,.05)', FAINT);
});

const groundPaint = picture((brush: Brush) => brush.panel(10, PANEL, FAINT));

export function basePieces(table: Table, area: Box): Piece[] {
  const { set, view, voice, lit } = table;
  const inRow = area.w < area.h * 1.25;
  const boxes = grid(area, view.bases.length, inRow ? 1 : view.bases.length, area.w > 700 ? 8 : 3);
  return view.bases.flatMap((base, place) => {
    const { header, standings, field, columns } = partsOf(boxes[place], view.players.length, inRow);
    const slots = Math.max(base.capacity, base.minions.length) + base.actions.length;
    const across = bestColumns(field, slots);
    const cells = grid({ x: 0, y: 0, w: field.w, h: field.h }, across * Math.ceil(slots / across), across, 2);
    const at = (i: number): Box => ({ ...cells[i], x: field.x + cells[i].x, y: field.y + cells[i].y });
    // Minions too small for a finger are chosen from an enlarged copy of their base.
    const crowded = Math.min(cells[0].w, cells[0].h) < TOUCH;
    const zooms = crowded && base.minions.length + base.actions.length > 0;
    const places = placesPaint(cells.slice(0, base.capacity));
    const left = base.capacity - base.minions.length;
    const figures = base.standings.map(({ power, award }) => [voice.number(power), signed(voice.number(award), award)]);
    const pieces: Piece[] = [
      {
        key: `base ${place}`,
        ...boxes[place],
        paint: groundPaint(),
        pick: `base ${place}`,
        sets: zooms ? { zoom: place + 1 } : undefined,
        beckons: zooms && base.minions.some(({ card }) => lit.has(`minion ${card}`)),
      },
      {
        key: `header ${base.card}`,
        ...header,
        paint: headerPaint({
          hue: hueOf(set, base.face),
          icon: set.cards[base.face].icon,
          name: cardName(set, base.face, voice),
          text: cardText(set, base.face, voice),
          points: voice.number(base.points),
          left,
          leftText: voice.t('scene.left', { count: left }),
        }),
        face: base.face,
        from: 'tally',
      },
      { key: `places ${place}`, ...field, paint: places },
      {
        key: `standings ${place}`,
        ...standings,
        paint: standingsPaint(base.standings, figures, columns),
      },
    ];
    for (const [i, minion] of base.minions.toSorted((a, b) => a.controller - b.controller).entries()) {
      const box = at(i);
      const owner = `player ${minion.controller}`;
      const pick = crowded ? undefined : `minion ${minion.card}`;
      pieces.push({
        key: `card ${minion.card}`,
        ...box,
        paint: minionPaint(set, minion, voice),
        face: minion.face,
        pick,
        from: owner,
        to: owner,
        change: 'pop',
      });
      const size = Math.min(box.w, box.h) * 0.4;
      for (const [j, { card, face, owner: by }] of minion.actions.entries()) {
        const corner = {
          x: box.x + box.w - size - j * size * 0.5,
          y: box.y + box.h * 0.62 - size / 2,
          w: size,
          h: size,
        };
        pieces.push({
          key: `card ${card}`,
          ...corner,
          paint: lastingPaint(set, face, by),
          face,
          from: `player ${by}`,
          to: `player ${by}`,
        });
      }
    }
    for (const [i, { card, face, owner }] of base.actions.entries()) {
      const cell = at(slots - 1 - i);
      const size = Math.min(cell.w, cell.h);
      pieces.push({
        key: `card ${card}`,
        ...cell,
        w: size,
        h: size,
        paint: lastingPaint(set, face, owner),
        face,
        from: `player ${owner}`,
        to: `player ${owner}`,
      });
    }
    return pieces;
  });
}
