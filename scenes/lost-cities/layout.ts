import type { Brush } from '../common/brush';
import { handPieces, withShades } from '../common/hand';
import { picture } from '../common/picture';
import { type Box, CARD_SHAPE, clamp, type Piece } from '../common/scene';
import { carpet } from '../common/scenery/ornament';
import { cardPaint } from './cards';
import { dicePieces, offerPieces, pilePieces } from './piles';
import { platePieces, trackPiece } from './players';
import { landPieces, sides, type Table } from './routes';

/** The share of each card in the hand that stays in sight. */
const SHOWING = 0.7;
const TRACK = 38;

type Areas = Record<'near' | 'far' | 'lands' | 'piles' | 'dice' | 'hand', Box> & { track?: Box };

const ground = picture((brush: Brush, border: number) => {
  const spill = border > 0 ? 0 : 12;
  carpet(
    brush,
    { x: -spill, y: -spill, w: brush.w + 2 * spill, h: brush.h + 2 * spill },
    '#5a1530',
    border || 8,
    '#16307f',
  );
});

/** From the top: the other player, the lands, a row of piles, dice and our plate, and our hand. */
function upright(room: Box): Areas {
  const { x, w, h } = room;
  const handH = Math.min(h * 0.178, w * 0.27);
  const hand = { x, w, y: room.y + h - handH, h: handH };
  const rowH = clamp(h * 0.125, 63, w * 0.21);
  const row = { y: hand.y - rowH - 3, h: rowH };
  const piles = { ...row, x, w: (rowH / CARD_SHAPE) * 2 + 4 };
  const near = { ...row, x: x + w * 0.74, w: w * 0.26 };
  const far = { ...room, h: clamp(h * 0.06, 27, 44) };
  const track = h > 600 ? { x, w, y: far.y + far.h + 3, h: TRACK - 4 } : undefined;
  const top = (track ?? far).y + (track ?? far).h + 3;
  const dice = { ...row, x: x + piles.w + 6, w: w - piles.w - near.w - 11 };
  return { hand, piles, near, far, track, dice, lands: { x, w, y: top, h: row.y - top - 5 } };
}

/** The lands over our hand, and beside them a column with a player at each end. */
function sideways(room: Box): Areas {
  const { x, y, w, h } = room;
  const gap = clamp(h * 0.018, 4, 12);
  const column = { w: clamp(w * 0.185, 112, 220), x: 0 };
  column.x = x + w - column.w;
  const main = { x, w: w - column.w - gap - 2 };
  const handH = clamp(h * 0.235, 76, Math.min(160, main.w * 0.26));
  const plateH = clamp(h * 0.135, 50, 78);
  const trackH = h > 440 ? TRACK + gap : 0;
  const free = h - 2 * plateH - trackH - 3 * gap;
  const cardH = Math.min((column.w / 2 - 4) * CARD_SHAPE, free / 2);
  const spare = (free - 2 * cardH) / 3;
  const piles = { ...column, y: y + plateH + gap + spare, h: cardH };
  return {
    lands: { ...main, y, h: h - handH - 3 },
    hand: { ...main, y: y + h - handH, h: handH },
    far: { ...column, y, h: plateH },
    piles,
    dice: { ...column, y: piles.y + cardH + gap + spare, h: cardH },
    track: trackH > 0 ? { ...column, y: y + h - plateH - trackH, h: TRACK } : undefined,
    near: { ...column, y: y + h - plateH, h: plateH },
  };
}

export function layout(table: Table): Piece[] {
  const { w, h, view, voice, seat } = table;
  const border = Math.min(w, h) > 500 ? 11 : 0;
  const margin = border > 0 ? border + 5 : 3;
  const room = { x: margin, y: margin, w: w - 2 * margin, h: h - 2 * margin };
  const { near, far, track, lands, piles, dice, hand } = w < h * 1.15 ? upright(room) : sideways(room);
  const [us, them] = sides(table);
  const held = (seat === null ? [] : view.players[seat].hand).map(({ card, face }) => {
    const key = `card ${card}`;
    return { key, pick: key, paint: cardPaint(face, voice), face, from: 'draw', change: 'flip' as const };
  });
  return [
    { key: 'table', x: 0, y: 0, w, h, paint: ground(border) },
    ...platePieces(table, far, them),
    ...platePieces(table, near, us),
    ...(track ? [trackPiece(table, track)] : []),
    ...landPieces(table, lands),
    ...pilePieces(table, piles),
    ...(view.offer.length > 0 ? offerPieces(table, dice) : dicePieces(table, dice)),
    ...withShades(handPieces(table, hand, held, 0, SHOWING), table.lit),
  ];
}
