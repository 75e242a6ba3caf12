import type { Seat } from '../../src/engine/game';
import { factionName, factionStyle } from '../../src/games/smash-up/phrases';
import type { Brush } from '../common/brush';
import { lettering } from '../common/lettering';
import { picture } from '../common/picture';
import { type Box, clamp, grid, type Piece } from '../common/scene';
import { cartouche } from '../common/scenery/ornament';
import { INK, NIGHT, SEAT_MARKS } from '../common/theme';
import { parchment } from './cards';
import { factionHue, frame, portrait } from './factions';
import type { Table } from './table';

function edgeOf({ w, h }: Pick<Box, 'w' | 'h'>): number {
  return clamp(Math.min(w, h) * 0.045, 4.5, 10);
}

/** The height of the strip at the foot of a banner, which says how the faction plays, or who has it. */
function footOf({ w, h }: Pick<Box, 'w' | 'h'>): number {
  return clamp(h * 0.22, w < 160 ? 38 : 26, 50);
}

const bannerPaint = picture((brush: Brush, id: string, icons: string[], name: string, manner: string | null) => {
  const inner = frame(brush, id, edgeOf(brush));
  const { x, y, w, h } = inner;
  const foot = footOf(brush);
  const nameH = clamp(h * 0.14, 16, 28);
  const art = { ...inner, h: h - foot - nameH / 2 };
  parchment(brush, inner, 2);
  brush.within(x, y, w, art.h, 2, () => {
    portrait(brush, { ...art, h: art.h - nameH * 0.3 }, id, w > art.h * 1.5 ? icons : icons.slice(1, 2));
    if (manner === null) brush.panel(0, `${NIGHT}90`);
  });
  const strip = { x: x - 2, y: y + h - foot - nameH, w: w + 4, h: nameH };
  cartouche(brush, strip, factionHue(id)[0]);
  lettering(brush, name, { ...strip, x: x + 6, w: w - 12 }, { size: nameH * 0.7, colour: '#fff', weight: 800 });
  if (manner !== null) brush.paragraph(manner, x + 3, y + h - foot, w - 6, foot - 2, { size: 14 });
});

const ownerPaint = picture((brush: Brush, seat: Seat, name: string) => {
  const { w, h } = brush;
  brush.panel(h / 2, SEAT_MARKS[seat].colour, NIGHT);
  brush.mark(SEAT_MARKS[seat].shape, h * 0.6, h / 2, h * 0.25, INK);
  brush.text(name, w / 2 + h * 0.25, h / 2, { size: h * 0.6, weight: 800, width: w - h * 1.5 });
});

/** A banner for each faction, with its strongest minion between two others. A tap opens its cards. */
export function draftPieces({ set, view, voice, lit }: Table, area: Box): Piece[] {
  const cells = grid(area, set.factions.length, area.w > area.h * 1.3 ? 4 : 2, area.w > 800 ? 10 : 6);
  return set.factions.flatMap(({ id, cards }, faction): Piece[] => {
    const owner = view.players.findIndex((player) => player.factions.includes(faction));
    const minions = cards.filter((card) => card.kind === 'minion').sort((a, b) => b.power - a.power);
    const [first, second, third] = new Set(minions.map(({ icon }) => icon));
    const manner = owner < 0 ? factionStyle(set, faction, voice) : null;
    const box = cells[faction];
    const banner = {
      key: `faction ${faction}`,
      ...box,
      paint: bannerPaint(id, [second, first, third], factionName(set, faction, voice), manner),
      sets: { faction: faction + 1 },
      beckons: lit.has(`faction ${faction}`),
    };
    if (owner < 0) return [banner];
    const [w, h] = [Math.min(150, box.w - 16), Math.min(28, footOf(box) - 4)];
    const tag = { x: box.x + (box.w - w) / 2, y: box.y + box.h - edgeOf(box) - (footOf(box) + h) / 2, w, h };
    const paint = ownerPaint(owner, voice.name(owner));
    return [banner, { key: `picked ${faction}`, ...tag, paint, from: `player ${owner}` }];
  });
}
