import { range } from '../../src/engine/lists';
import { arrow, cornerOf } from './art';
import type { Brush } from './brush';
import { picture } from './picture';
import { type Box, CARD_SHAPE, clamp, fan, type Piece, type Setting, TOUCH } from './scene';

type Held = Omit<Piece, keyof Box>;

const shade = picture((brush: Brush) => brush.panel(cornerOf(brush), 'rgba(7, 16, 42, .3)'));

/** Darkens the cards that can't be played while others can. In a tight hand, their neighbours' glow would hide that. */
export function withShades(hand: Piece[], lit: ReadonlySet<string>): Piece[] {
  if (!hand.some(({ pick }) => lit.has(pick ?? ''))) return hand;
  return hand.map((card) => {
    if (card.pick === undefined || lit.has(card.pick)) return card;
    const over = { key: `shade ${card.key}`, x: 0, y: 0, w: card.w, h: card.h, paint: shade(), sheer: true };
    return { ...card, children: [...(card.children ?? []), over] };
  });
}

/** The most that the outermost card of a hand leans, and that one card leans against the next, in degrees. */
const LEAN = { most: 7, each: 2 };
/** The share of a hand's height that its arc takes. */
const ARC = 0.11;

/** Cards on an arc, as a hand holds them, all inside the box. `showing` is the share of each that stays in sight. */
export function arc(box: Box, count: number, gap: number, showing = 1): (Box & { angle: number })[] {
  const lean = Math.min(LEAN.most, (LEAN.each * (count - 1)) / 2);
  const sway = Math.sin((lean * Math.PI) / 180);
  const across = 1 + (count - 1) * showing + sway * CARD_SHAPE;
  const w = Math.min((box.h * (1 - ARC)) / CARD_SHAPE, (box.w - gap * (count - 1)) / across);
  const inset = (sway * w * CARD_SHAPE) / 2;
  const drop = Math.max(0, Math.min(box.h - w * CARD_SHAPE - (sway * w) / 2, (w * lean) / 40));
  return fan({ ...box, x: box.x + inset, w: box.w - 2 * inset }, count, w, gap - w * (1 - showing) * 0.4).map(
    (card, i) => {
      const side = count > 1 ? (2 * i) / (count - 1) - 1 : 0;
      return { ...card, y: card.y - (drop + (sway * w) / 2) / 2 + drop * side * side, angle: lean * side };
    },
  );
}

/**
 * A fanned hand, with no card narrower than `least`. One that is too long for that is shown a page at a time,
 * and opens at a card that can be played until its arrow is tapped.
 * With `showing` under 1, each card may cover the right of the one before it; keep it over 0.5.
 */
export function handPieces(
  { shown, lit, picked, voice }: Pick<Setting<unknown, unknown, never>, 'shown' | 'lit' | 'picked' | 'voice'>,
  box: Box,
  cards: Held[],
  least: number,
  showing = 1,
): Piece[] {
  const gap = box.w > 600 ? 6 : 1;
  const narrowest = Math.min((box.h * (1 - ARC)) / CARD_SHAPE, least);
  const fitting = (width: number): number =>
    Math.max(1, 1 + Math.floor((width - narrowest * 1.18) / (narrowest * showing + gap)));
  const place = (area: Box, held: Held[]): Piece[] => {
    const boxes = arc(area, held.length, gap, showing);
    return held.map((card, i) => ({ shadow: true, ...card, ...boxes[i] }));
  };
  if (cards.length <= fitting(box.w)) return place(box, cards);

  const inner = { ...box, w: box.w - TOUCH - 2 };
  const perPage = fitting(inner.w);
  const pages = Math.ceil(cards.length / perPage);
  const onPage = (page: number): Held[] => cards.slice(0, (page + 1) * perPage).slice(-perPage);
  const isLit = ({ pick }: Held): boolean => lit.has(pick ?? '');
  const isInUse = (card: Held): boolean => isLit(card) || picked.includes(card.pick ?? '');
  const last = clamp(shown.page ?? 0, 0, pages - 1);
  const current = shown.turned ? last : ([last, ...range(pages)].find((page) => onPage(page).some(isInUse)) ?? last);
  const inSight = onPage(current);
  const more: Piece = {
    key: 'more-cards',
    x: box.x + box.w - TOUCH,
    y: box.y + box.h * 0.15,
    w: TOUCH,
    h: box.h * 0.7,
    paint: arrow(current === pages - 1 ? -1 : 1, `\u200e+${voice.number(cards.length - perPage)}`),
    beckons: cards.some(isLit) && !inSight.some(isLit),
    sets: { page: (current + 1) % pages, turned: 1 },
  };
  return [...place(inner, inSight), more];
}
