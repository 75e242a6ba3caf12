import type { Phase } from '../../src/games/meeple-circus/state';
import { type Box, clamp, type Piece } from '../common/scene';
import { acts, finale } from './acts';
import { auction, market } from './market';
import { footlights, prizeBoard } from './signs';
import type { Table } from './table';
import { BIG_TOP } from './tent';

const ON_THE_FLOOR: Partial<Record<Phase, (table: Table, ring: Box, floor: Box) => Piece[]>> = {
  'turn-up': auction,
  auction,
  buy: market,
  perform: acts,
  clear: acts,
  count: acts,
  over: finale,
};

/** The tent, with the prizes above, the round and the bank in front, and the business of the moment between them. */
export function ringPieces(table: Table, ring: Box): Piece[] {
  const unit = Math.min(ring.h, ring.w * 0.7);
  const margin = clamp(unit * 0.03 - 2, 3, 10);
  const across = { x: ring.x + margin + 2, w: ring.w - 2 * margin - 4 };
  const head = { ...across, y: ring.y + margin, h: clamp(unit * 0.115, 25, 36) };
  const footH = clamp(unit * 0.08, 19, 28);
  const foot = { ...across, y: ring.y + ring.h - margin - footH, h: footH };
  const top = head.y + head.h + margin;
  const floor = { ...across, y: top, h: foot.y - top - margin / 2 };
  return [
    { key: 'ring', ...ring, paint: BIG_TOP, pick: 'ring' },
    ...(ON_THE_FLOOR[table.view.phase]?.(table, ring, floor) ?? []),
    ...prizeBoard(table, head),
    ...footlights(table, foot),
  ];
}
