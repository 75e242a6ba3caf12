import type { Face, Seen } from '../../src/engine/game';
import { cardName, cardText } from '../../src/games/smash-up/phrases';
import type { ActionView, BaseView } from '../../src/games/smash-up/view';
import { moreToRead } from '../common/art';
import type { Brush } from '../common/brush';
import { lettering } from '../common/lettering';
import { type Paint, picture } from '../common/picture';
import { type Box, CARD_SHAPE, clamp, grid, type Piece, TOUCH } from '../common/scene';
import { CREAM, SAFFRON } from '../common/theme';
import { cardPaint, parchment } from './cards';
import { isAble, minionPaint, sealPaint } from './minions';
import type { Table } from './table';

const GAP = 4;
/** The least in which the longest text can be read. */
const READABLE = { w: 157, h: 57 };

/** A name and a text, with room on the left for a picture. */
const entryPaint = picture((brush: Brush, name: string, text: string | null, indent: number, played: boolean) => {
  const { w, h } = brush;
  if (played) brush.panel(6, '#ffe9a8', SAFFRON, 2);
  else parchment(brush, { x: 0, y: 0, w, h }, 6);
  const room = { x: indent + 2, y: 1, w: w - indent - 4, h: h - 2 };
  const line = clamp(h * 0.24, played ? 15 : 13, 18);
  const read =
    text !== null &&
    brush.paragraph(text, room.x, line + 1, room.w, h - line - 1.5, { size: played || w < 220 ? 11 : 13 });
  lettering(brush, name, read ? { ...room, h: line } : room, { size: read ? line * 0.85 : 13, weight: 800 });
  if (text !== null && !read) moreToRead(brush, w - 7, h - 7, CREAM);
});

interface Entry {
  key: string;
  face: Face;
  name: string;
  sign: Paint;
  pick?: string;
}

export function entryPiece({ set, voice }: Table, { name, sign, ...entry }: Entry, box: Box, played = false): Piece {
  const h = Math.min(box.h - 4, 54);
  const w = Math.min(h * (played ? 1 / CARD_SHAPE : 0.8), 40);
  const paint = entryPaint(name, cardText(set, entry.face, voice), w + 2, played);
  const picture = { key: `${entry.key} sign`, x: 2, y: (box.h - h) / 2, w, h, paint: sign };
  return { ...entry, ...box, paint, children: [picture] };
}

/** Each minion with the actions on it, and the actions on the base. What has a lasting effect comes first. */
function entriesAt(table: Table, base: BaseView): Entry[] {
  const { set, voice } = table;
  const entry = ({ card, face }: Seen, sign: Paint): Entry => {
    return { key: `sheet ${card}`, face, name: cardName(set, face, voice), sign };
  };
  const lasting = (action: ActionView): Entry => entry(action, sealPaint(table, action, true));
  const minions = base.minions.toSorted((a, b) => a.controller - b.controller);
  const active = minions.filter(({ face, actions }) => actions.length > 0 || isAble(set, face));
  return [
    ...base.actions.map(lasting),
    ...[...new Set([...active, ...minions])].flatMap((minion) => [
      { ...entry(minion, minionPaint(table, minion)), pick: `minion ${minion.card}` },
      ...minion.actions.map(lasting),
    ]),
  ];
}

function listed(table: Table, entries: Entry[], box: Box, columns: number): Piece[] {
  const h = Math.min(box.h, Math.ceil(entries.length / columns) * 76);
  return grid({ ...box, h }, entries.length, columns, GAP).map((cell, i) => entryPiece(table, entries[i], cell));
}

function fitting(length: number, each: number): number {
  return Math.max(1, Math.floor((length + GAP) / (each + GAP)));
}

/** The minions at a base that can be chosen, all at once, and each large enough for a finger. */
export function targetPieces(table: Table, base: BaseView, box: Box): Piece[] {
  const targets = entriesAt(table, base).filter(({ pick }) => (table.offered ?? table.lit).has(pick ?? ''));
  const columns = Math.max(Math.ceil(targets.length / fitting(box.h, TOUCH)), fitting(box.w, 240));
  return listed(table, targets, box, columns);
}

/** A base and everything there, with their texts, in as many leaves as that takes. */
export function leavesOf(table: Table, base: BaseView, box: Box): Piece[][] {
  const { set, voice } = table;
  const { card, face } = base;
  const itself = { key: `sheet ${card}`, face, name: cardName(set, face, voice), sign: cardPaint(set, face, voice) };
  const entries = [itself, ...entriesAt(table, base)];
  const columns = Math.min(4, fitting(box.w, READABLE.w));
  const perLeaf = columns * fitting(box.h, READABLE.h);
  return Array.from({ length: Math.ceil(entries.length / perLeaf) }, (_, leaf) =>
    listed(table, entries.slice(leaf * perLeaf, (leaf + 1) * perLeaf), box, columns),
  );
}
