import type { Seen } from '../../src/engine/game';
import { arc, withShades } from '../common/hand';
import { type Box, CARD_SHAPE, centred, clamp, grid, type Piece } from '../common/scene';
import { boothPieces } from './booths';
import { cardPaint, NAMED } from './cards';
import { ringPieces } from './ring';
import { seatOrder, type Table } from './table';
import { CLOTH } from './tent';

const GAP = 4;
/** The least room for one card that keeps its name and can be tapped. */
const SLOT = NAMED + 2;
/** The least width of a booth with a name and seven prices. */
const BOOTH = 156;

/** Where everything goes. Without a box of their own, the helpers join the fan. */
interface Plan {
  /** In the order of `seatOrder`. */
  booths: Box[];
  ring: Box;
  fan: Box;
  helpers?: Box;
}

/** Rivals above the ring. Under it, our booth beside our helpers, and then our show cards. */
function upright({ w, h, seat, view }: Table, helpers: number): Plan {
  const across = { x: GAP, w: w - 2 * GAP };
  const rivals = view.players.length - (seat === null ? 0 : 1);
  const rows = Math.ceil(rivals / 2);
  const boothH = clamp(h * (rows > 1 ? 0.105 : 0.125), 48, 100);
  const top = { ...across, y: GAP + 1, h: rows * (boothH + GAP) - GAP };
  const stalls = centred(top, Math.min(top.w, rivals * 400), top.h);
  const booths = grid(stalls, rivals, Math.min(2, rivals), GAP).map((booth, i) =>
    i === rivals - 1 && i % 2 === 0 ? { ...booth, x: stalls.x, w: stalls.w } : booth,
  );
  const fanH = seat === null ? 0 : clamp(h * 0.19, 84, w * 0.3);
  const fan = { ...across, y: h - fanH - 2, h: fanH };
  const rowH = seat === null ? 0 : clamp(h * 0.25 - 66, 48, w * 0.25);
  const row = { ...across, y: fan.y - rowH - 2, h: rowH };
  const y = top.y + top.h + GAP;
  const ring = { ...across, y, h: row.y - y - GAP };
  if (seat === null) return { booths, ring, fan };
  const taken = Math.max(helpers * SLOT, Math.min(helpers * Math.max(68, rowH / CARD_SHAPE + 2), row.w - BOOTH - GAP));
  const own = { ...row, w: row.w - taken - (helpers > 0 ? GAP : 0) };
  return { booths: [own, ...booths], ring, fan, helpers: { ...row, x: row.x + row.w - taken, w: taken } };
}

/** Booths down the side, with ours at the foot, next to our hand. */
function sideways({ w, h, seat, view }: Table, cards: number): Plan {
  const gap = w > 900 ? 8 : GAP;
  const count = view.players.length;
  const column = { x: gap, y: gap + 1, w: clamp(w * 0.23, BOOTH, 270), h: h - 2 * gap - 1 };
  const across = { x: column.w + 2 * gap, w: w - column.w - 3 * gap };
  const fanH = seat === null ? 0 : clamp(h * 0.28, 84, 200) - (across.w < 400 ? 10 : 0);
  const fan = { ...across, y: h - fanH - 2, h: fanH };
  const fits = across.w >= Math.max(400, (cards + 0.3) * SLOT);
  const helpers = seat === null || fits ? undefined : { ...across, y: fan.y - 48, h: 46 };
  const ring = { ...across, y: gap, h: (helpers ?? fan).y - gap - GAP };
  if (seat === null) return { booths: grid(column, count, 1, gap), ring, fan };
  const ownH = Math.max(column.h * 0.26, (column.h + gap) / count - gap);
  const rivals = grid({ ...column, h: column.h - ownH - gap }, count - 1, 1, gap);
  return { booths: [{ ...column, y: column.y + column.h - ownH, h: ownH }, ...rivals], ring, fan, helpers };
}

/** Helpers side by side. In a low row they are wider than a card, so that their names fit. */
function helperBoxes(row: Box, count: number): Box[] {
  const w = Math.min(row.w, count * Math.max(80, row.h / CARD_SHAPE + 2));
  return count === 0 ? [] : grid(centred(row, w, row.h), count, count, 2);
}

/** No card is ever on a second page: all of a hand is in sight, at any size. */
export function layout(table: Table): Piece[] {
  const { set, w, h, view, voice, seat, secret } = table;
  const { shows = [], helpers = [] } = seat === null ? {} : view.players[seat];
  const chosen = secret?.kind === 'perform' ? secret.cards : [];
  const plan =
    w > h * 1.1 && w >= 500 ? sideways(table, shows.length + helpers.length) : upright(table, helpers.length);
  const fanned = [...shows.filter(({ card }) => !chosen.includes(card)), ...(plan.helpers ? [] : helpers)];
  const inHand = (cards: Seen[], boxes: Box[]): Piece[] =>
    cards.map((card, i) => {
      const key = `card ${card.card}`;
      const paint = cardPaint(set, card, voice);
      return {
        key,
        ...boxes[i],
        pick: key,
        paint,
        face: card.face,
        shadow: true,
        from: 'ring',
        to: 'ring',
        change: 'flip',
      };
    });
  const hand = [
    ...(plan.helpers ? inHand(helpers, helperBoxes(plan.helpers, helpers.length)) : []),
    ...inHand(fanned, arc(plan.fan, fanned.length, plan.fan.w > 600 ? 5 : 1)),
  ];
  // Only helpers darken one another: a bidder still has to read their show cards.
  const shaded = withShades(
    hand.filter(({ key }) => helpers.some(({ card }) => key === `card ${card}`)),
    table.lit,
  );
  const ring = ringPieces(table, plan.ring);
  // A card that is lifted from the hand must not cover the words that say what to do with it.
  const isInvitation = ({ key }: Piece): boolean => key === 'invitation';
  return [
    { key: 'cloth', x: 0, y: 0, w, h, paint: CLOTH },
    ...ring.filter((piece) => !isInvitation(piece)),
    ...seatOrder(table).flatMap((owner, i) => boothPieces(table, owner, plan.booths[i])),
    ...hand.map((card) => shaded.find(({ key }) => key === card.key) ?? card),
    ...ring.filter(isInvitation),
  ];
}
