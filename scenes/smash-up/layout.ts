import { HIDDEN, type Seen } from '../../src/engine/game';
import { clockwise } from '../../src/engine/lists';
import type { CardSet } from '../../src/games/smash-up/cards';
import { label, plate, seatMark } from '../common/art';
import type { Brush } from '../common/brush';
import { handPieces, withShades } from '../common/hand';
import { type Paint, picture } from '../common/picture';
import { type Box, centred, clamp, grid, type Piece, TOUCH } from '../common/scene';
import { CREAM, NIGHT, SAFFRON } from '../common/theme';
import { cardPaint } from './art';
import { basePieces, type Table } from './bases';
import { draftPieces, sheetPieces } from './sheets';

const PAD = 4;

const platePaint = picture(
  (
    brush: Brush,
    seat: number,
    name: string,
    active: boolean,
    icons: string[],
    piles: string,
    roomy: boolean,
    scoreW: number,
  ) => {
    const { w, h } = brush;
    plate(brush, active);
    seatMark(brush, seat, 12, h * 0.3, 6);
    const width = roomy ? w - scoreW - 72 : w - 26;
    const end = 22 + brush.text(name, 22, h * 0.3, { size: roomy ? 16 : 13, colour: CREAM, align: 'left', width });
    for (const [i, icon] of icons.entries()) {
      brush.icon(icon, (roomy ? end + 14 : 15) + i * 20, h * (roomy ? 0.3 : 0.72), 17, `${CREAM}d0`);
    }
    if (roomy)
      brush.text(piles, 8, h * 0.73, { size: 12, colour: CREAM, weight: 400, align: 'left', width: w - scoreW - 10 });
  },
);

/** Each player's name, factions, points and piles. A tap opens their discard pile. */
function platePieces(table: Table, area: Box): Piece[] {
  const { set, view, voice, onTurn } = table;
  const order = clockwise(table.seat ?? 0, view.players.length);
  return grid(area, order.length, order.length, 4).flatMap((box, index): Piece[] => {
    const seat = order[index];
    const { factions, deck, hand, discard, points } = view.players[seat];
    const [name, active] = [voice.name(seat), onTurn.includes(seat)];
    const roomy = box.w > 200;
    const scoreW = roomy ? 44 : 30;
    const piles = voice.t('scene.piles', { deck, hand: hand.length, discard: discard.length });
    const paint = platePaint(
      seat,
      name,
      active,
      factions.map((faction) => set.factions[faction].icon),
      piles,
      roomy,
      scoreW,
    );
    const total = (value: number) => label(voice.number(value), SAFFRON, 800);
    const score = {
      x: box.x + box.w - scoreW - 4,
      y: box.y + box.h * (roomy ? 0.16 : 0.45),
      w: scoreW,
      h: box.h * (roomy ? 0.68 : 0.54),
    };
    return [
      { key: `player ${seat}`, ...box, paint, sets: discard.length > 0 ? { pile: seat + 1 } : undefined },
      { key: `score ${seat}`, ...score, paint: total(points), counter: { value: points, paint: total } },
    ];
  });
}

/** Identical cards lie in one stack, which keeps a hand of twenty readable. */
function stacks(set: CardSet, hand: readonly Seen[]): Seen[][] {
  const byId = new Map<string, Seen[]>();
  for (const card of hand) {
    const id = card.face === HIDDEN ? String(card.card) : set.cards[card.face].id;
    byId.set(id, [...(byId.get(id) ?? []), card]);
  }
  return [...byId.values()];
}

const stackPaint = picture((brush: Brush, single: Paint, copies: string) => {
  single.draw(brush);
  if (copies === '') return;
  brush.box(brush.w - 27, 3, 24, 17, 8, NIGHT);
  brush.text(copies, brush.w - 15, 11.5, { size: 12, colour: CREAM });
});

function heldPieces(table: Table, box: Box): Piece[] {
  const { set, view, voice, seat, lit, picked, w } = table;
  const cards = stacks(set, seat === null ? [] : view.players[seat].hand).map((stack) => {
    const isInUse = ({ card }: Seen): boolean => lit.has(`card ${card}`) || picked.includes(`card ${card}`);
    const { card, face } = stack.find(isInUse) ?? stack[0];
    const single = cardPaint(set, face, voice);
    const paint = stackPaint(single, stack.length > 1 ? voice.t('scene.copies', { count: stack.length }) : '');
    return {
      key: `card ${card}`,
      pick: `card ${card}`,
      paint,
      face,
      from: `player ${seat}`,
      to: `player ${seat}`,
    };
  });
  return withShades(handPieces(table, box, cards, w > 700 ? 104 : 60), lit);
}

const invitationPaint = picture((brush: Brush, text: string) => {
  brush.panel(14, `${NIGHT}f0`);
  brush.text(text, brush.w / 2, brush.h / 2, { size: 20, colour: CREAM, width: brush.w - 16 });
});

export function layout(table: Table): Piece[] {
  const { w, h, view, voice, seat, lit } = table;
  const plates = { x: PAD, y: PAD, w: w - 2 * PAD, h: h > 560 ? 52 : TOUCH };
  const below = { ...plates, y: plates.y + plates.h + PAD, h: h - plates.h - 3 * PAD };
  const withSheet = (pieces: Piece[]): Piece[] => {
    const sheet = sheetPieces(table, below);
    const covered = pieces.map((piece) => ({ ...piece, pick: undefined, beckons: false }));
    const stuck = !sheet.some(({ pick }) => lit.has(pick ?? '')) && lit.size > 0;
    const open = sheet.map((piece) => (piece.key === 'sheet close' ? { ...piece, beckons: stuck } : piece));
    return [...platePieces(table, plates), ...(sheet.length > 0 ? [...covered, ...open] : pieces)];
  };
  if (view.phase === 'draft' || view.phase === 'first-player') return withSheet(draftPieces(table, below));

  const handH = seat === null ? 0 : clamp(h * 0.25, 74, 190) * (w < h ? 0.8 : 1);
  const hand = { ...plates, y: h - handH - PAD, h: handH };
  const tally = { ...plates, y: hand.y - (h > 560 ? 22 : 15), h: h > 560 ? 19 : 14 };
  const field = { ...below, h: tally.y - below.y - 1 };
  const progress = voice.t('scene.captures', { made: view.captures.length, needed: view.capturesToEnd });
  const invitation = invitationPaint(voice.t('scene.play-here'));
  return withSheet([
    ...basePieces(table, field),
    { key: 'tally', ...tally, paint: label(progress, CREAM, 500) },
    ...heldPieces(table, hand),
    ...(lit.has('table')
      ? [{ key: 'invitation', ...centred(field, Math.min(280, w * 0.7), 84), paint: invitation, pick: 'table' }]
      : []),
  ]);
}
