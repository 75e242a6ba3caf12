import { arrow, cornerOf } from './art';
import type { Brush } from './brush';
import { picture } from './picture';
import { type Box, CARD_SHAPE, clamp, fan, type Piece, type Setting, TOUCH } from './scene';

type Held = Omit<Piece, keyof Box>;

const SHADE = picture((brush: Brush) => brush.panel(cornerOf(brush), 'rgba(7, 16, 42, .38)'))();

/** Darkens the cards that can't be played while others can. In a tight hand, their neighbours' glow would hide that. */
export function withShades(hand: Piece[], lit: ReadonlySet<string>): Piece[] {
  if (!hand.some(({ pick }) => lit.has(pick ?? ''))) return hand;
  const idle = hand.filter(({ pick }) => pick !== undefined && !lit.has(pick));
  return [...hand, ...idle.map(({ key, x, y, w, h }) => ({ key: `shade ${key}`, x, y, w, h, paint: SHADE }))];
}

/** A hand of cards, none narrower than `least`. One that is too long for that is shown a page at a time. */
export function handPieces(
  { shown: { page = 0 }, lit, voice }: Pick<Setting<unknown, unknown, never>, 'shown' | 'lit' | 'voice'>,
  box: Box,
  cards: Held[],
  least: number,
): Piece[] {
  const gap = box.w > 600 ? 6 : 1;
  const widest = box.h / CARD_SHAPE;
  const fitting = (width: number): number => Math.max(1, Math.floor((width + gap) / (Math.min(widest, least) + gap)));
  const place = (area: Box, shown: Held[], slots: number): Piece[] => {
    const boxes = fan(area, shown.length, Math.min(widest, (area.w + gap) / slots - gap), gap);
    return shown.map((card, i) => ({ ...card, ...boxes[i] }));
  };
  if (cards.length <= fitting(box.w)) return place(box, cards, cards.length);

  const inner = { ...box, x: box.x + TOUCH + 2, w: box.w - TOUCH - 2 };
  const perPage = fitting(inner.w);
  const pages = Math.ceil(cards.length / perPage);
  const current = clamp(page, 0, pages - 1);
  const first = Math.min(current * perPage, cards.length - perPage);
  const inSight = cards.slice(first, first + perPage);
  const isLit = ({ pick }: Held): boolean => lit.has(pick ?? '');
  const more: Piece = {
    key: 'more-cards',
    x: box.x + box.w - TOUCH,
    y: box.y + box.h * 0.15,
    w: TOUCH,
    h: box.h * 0.7,
    paint: arrow(current === pages - 1 ? -1 : 1, `\u200e+${voice.number(cards.length - perPage)}`),
    beckons: cards.some(isLit) && !inSight.some(isLit),
    sets: { page: (current + 1) % pages },
  };
  return [...place({ ...inner, x: box.x }, inSight, perPage), more];
}
