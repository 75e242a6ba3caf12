import { HIDDEN, type Seat, type Seen } from '../../src/engine/game';
import { clockwise } from '../../src/engine/lists';
import { leadingSeats } from '../../src/games/smash-up/view';
import { crown, plate, seatMark } from '../common/art';
import type { Brush } from '../common/brush';
import { picture } from '../common/picture';
import { type Box, grid, type Piece } from '../common/scene';
import { GOLD } from '../common/scenery/ornament';
import { CREAM, NIGHT, SAFFRON } from '../common/theme';
import { factionHue } from './factions';
import { pointsStar } from './points';
import type { Table } from './table';

const PILES = ['hand', 'deck', 'discard'] as const;

interface Plate {
  seat: Seat;
  name: string;
  active: boolean;
  won: boolean;
  factions: { id: string; icon: string }[];
  /** In the order of `PILES`: the bare number, and the number with its word. */
  piles: { count: string; phrase: string }[];
  /** All of this hand is face up. */
  open: boolean;
}

/** A fan for the hand, or an eye if it is face up; a stack for the deck; a crossed card for the discards. */
function pileSign(brush: Brush, pile: (typeof PILES)[number], open: boolean, x: number, y: number): void {
  const card = (dx: number, dy: number, fill: string, line = NIGHT): void =>
    brush.box(x - 4 + dx, y - 5.5 + dy, 8, 11, 1.5, fill, line, 0.8);
  if (pile === 'hand' && open) {
    brush.path('M-7.5 0Q0 -9 7.5 0Q0 9 -7.5 0Z', x, y, 1, SAFFRON);
    brush.oval(x, y, 2.6, 2.6, NIGHT);
  } else if (pile === 'hand') for (const angle of [-26, 0, 26]) brush.turn(x, y + 7, angle, () => card(0, 0, CREAM));
  else if (pile === 'deck') for (const step of [1.5, 0, -1.5]) card(step, step * 0.6, '#3f76d9', CREAM);
  else {
    card(0, 0, '#aab2cc');
    brush.path('M-2 -2L2 2M2 -2L-2 2', x, y, 1, undefined, NIGHT, 1.3);
  }
}

function emblem(brush: Brush, { id, icon }: Plate['factions'][number], x: number, y: number, radius: number): void {
  brush.oval(x, y, radius, radius, factionHue(id)[0], GOLD, 0.8);
  brush.icon(icon, x, y, radius * 1.45, CREAM);
}

function scoreSize(w: number, h: number): number {
  return w >= 150 ? h - 8 : 27;
}

const platePaint = picture((brush: Brush, { seat, name, active, won, factions, piles, open }: Plate) => {
  const { w, h } = brush;
  const wide = w >= 150;
  const end = w - scoreSize(w, h) - 5;
  const top = wide ? h * (piles.length > 0 ? 0.3 : 0.5) : 10;
  plate(brush, active || won);
  // A narrow plate has room for one sign beside the name.
  if (won) crown(brush, wide ? end - 12 : 10.5, top, wide ? 7 : 6);
  const emblems = w >= 110 && !won ? factions : [];
  const radius = wide ? 9 : 7;
  const right = (wide ? end : w - 4) - (won && wide ? 18 : emblems.length * (radius * 2 + 2));
  if (wide || !won) seatMark(brush, seat, wide ? 13 : 10.5, top, wide ? 6.5 : 5);
  const left = wide ? 23 : 18;
  brush.text(name, left, top, { size: wide ? 15 : 12, colour: CREAM, align: 'left', width: right - left - 2 });
  for (const [i, faction] of emblems.entries())
    emblem(brush, faction, right + radius + i * (radius * 2 + 2), top, radius);
  if (piles.length === 0 && w < 110)
    for (const [i, faction] of factions.entries()) emblem(brush, faction, 14 + i * 21, 30, 9.5);
  const step = Math.min(84, (end - 4) / piles.length);
  for (const [i, { count, phrase }] of piles.entries()) {
    const x = 4 + i * step;
    const beside = step >= 30;
    const y = h * 0.74;
    pileSign(brush, PILES[i], open, x + (beside ? 9 : step / 2), beside ? y : 23);
    const style = { size: beside ? 12 : 10.5, colour: CREAM, weight: 600 };
    if (beside) brush.text(step >= 66 ? phrase : count, x + 19, y, { ...style, align: 'left', width: step - 19 });
    else brush.text(count, x + step / 2, h - 8.5, style);
  }
});

const scorePaint = picture((brush: Brush, points: string) =>
  pointsStar(brush, points, brush.w / 2, brush.h / 2, brush.w / 2 - 0.5),
);

/** The cards of another's hand that this seat can see. */
export function faceUp({ view, seat }: Table, holder: Seat): Seen[] {
  return holder === seat ? [] : view.players[holder].hand.filter(({ face }) => face !== HIDDEN);
}

/** Each player's name, factions, points and piles. A tap opens their hand if it is face up, or else their discards. */
export function platePieces(table: Table, area: Box): Piece[] {
  const { set, view, voice, onTurn } = table;
  const order = clockwise(table.seat ?? 0, view.players.length);
  const winners = view.phase === 'over' ? leadingSeats(view) : [];
  return grid(area, order.length, order.length, area.w > 800 ? 7 : 3).flatMap((box, index): Piece[] => {
    const seat = order[index];
    const { factions, deck, hand, discard, points } = view.players[seat];
    const counts = { hand: hand.length, deck, discard: discard.length };
    const open = hand.length > 0 && faceUp(table, seat).length === hand.length;
    const dealt = view.bases.length > 0;
    const paint = platePaint({
      seat,
      name: voice.name(seat),
      active: onTurn.includes(seat),
      won: winners.includes(seat),
      factions: factions.map((faction) => ({ id: set.factions[faction].id, icon: set.factions[faction].icon })),
      piles: (dealt ? PILES : []).map((pile) => ({
        count: voice.number(counts[pile]),
        phrase: voice.t(`scene.${pile}`, { count: counts[pile] }),
      })),
      open,
    });
    const size = scoreSize(box.w, box.h);
    const inset = box.w >= 150 ? 4 : 1.5;
    const score = { x: box.x + box.w - size - inset, y: box.y + box.h - size - inset, w: size, h: size };
    const total = (value: number) => scorePaint(voice.number(value));
    const sets = { pile: open ? 0 : seat + 1, hand: open ? seat + 1 : 0 };
    return [
      { key: `player ${seat}`, ...box, paint, sets: dealt ? sets : undefined },
      { key: `score ${seat}`, ...score, paint: total(points), counter: { value: points, paint: total } },
    ];
  });
}
