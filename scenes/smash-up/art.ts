import { type Face, HIDDEN } from '../../src/engine/game';
import type { Voice } from '../../src/games/narrator';
import { type CardSet, factionOf } from '../../src/games/smash-up/cards';
import { cardName, cardText } from '../../src/games/smash-up/phrases';
import type { MinionView } from '../../src/games/smash-up/view';
import { cardBack, cornerOf, type Hue, seatMark } from '../common/art';
import type { Brush } from '../common/brush';
import { type CardFace, drawCard } from '../common/card';
import { type Paint, picture } from '../common/picture';
import { clamp } from '../common/scene';
import { CREAM, INK, NIGHT, SAFFRON, SEAT_MARKS } from '../common/theme';
import type { Key } from './texts.en';

/** By faction. */
export const HUES: readonly Hue[] = [
  ['#2c3550', '#7c8bb8'],
  ['#17559f', '#56b8ee'],
  ['#9c1c35', '#f2785c'],
  ['#0b6a70', '#4fd6cc'],
  ['#8a5200', '#f6bb42'],
  ['#1a6b42', '#6fcf7f'],
  ['#8d2378', '#ee8fd6'],
  ['#4b35a0', '#a898f5'],
];

/** Tilework, brick and stone. These are muted, so that the players' colours stand out on them. */
const BASE_HUES: readonly Hue[] = [
  ['#6e3f1d', '#dba15c'],
  ['#233f7c', '#7fa2e6'],
  ['#70233a', '#dd8595'],
  ['#1c5548', '#76c4a8'],
  ['#4a3270', '#ad93d9'],
];

export function hueOf(set: CardSet, face: Face): Hue {
  return set.cards[face].kind === 'base' ? BASE_HUES[face % BASE_HUES.length] : HUES[factionOf(face)];
}

const cardFace = picture((brush: Brush, face: Omit<CardFace, 'footer'>) => {
  drawCard(brush, face);
  if (face.badge !== undefined) return;
  const radius = Math.max(8, brush.w * 0.13);
  brush.shape('circle', radius + 2, radius + 2, radius, NIGHT, CREAM);
  brush.icon('power-lightning', radius + 2, radius + 2, radius * 1.3, SAFFRON);
});

export function cardPaint(set: CardSet, face: Face, voice: Voice<Key>): Paint {
  if (face === HIDDEN) return cardBack();
  const card = set.cards[face];
  const text = cardText(set, face, voice) ?? undefined;
  const common = { hue: hueOf(set, face), icon: card.icon, title: cardName(set, face, voice), text };
  if (card.kind === 'action') return cardFace(common);
  if (card.kind === 'minion') return cardFace({ ...common, badge: voice.number(card.power) });
  const figures = voice.t('scene.base', { capacity: card.capacity, points: card.points });
  return cardFace({ ...common, text: text ? `${figures}. ${text}` : figures, badge: voice.number(card.points) });
}

const minionTile = picture(
  (brush: Brush, icon: string, name: string, power: string, controller: number, shielded: boolean, laden: boolean) => {
    const { w, h } = brush;
    const size = Math.min(w, h);
    const named = h >= 70;
    const nameH = named ? 22 : 0;
    const middle = (h - nameH) / 2;
    brush.panel(cornerOf(brush) * 1.6, SEAT_MARKS[controller].colour, laden ? CREAM : NIGHT, laden ? 2.5 : 1);
    brush.icon(icon, w * 0.58, middle + size * 0.07, size * 0.66, `${INK}d8`);
    if (named) brush.title(name, 2, h - nameH - 1, w - 4, nameH, { size: clamp(w * 0.14, 11, 16) });
    const radius = Math.max(7.5, size * 0.2);
    brush.shape('circle', radius + 0.5, radius + 0.5, radius * 1.1, NIGHT);
    brush.text(power, radius + 0.5, radius + 0.5, {
      size: radius * 1.5,
      colour: '#fff',
      weight: 800,
      width: radius * 1.8,
    });
    brush.shape(SEAT_MARKS[controller].shape, size * 0.15, h - nameH - size * 0.15, size * 0.1, NIGHT);
    if (shielded) brush.icon('checked-shield', w - size * 0.15, size * 0.16, size * 0.26, NIGHT);
  },
);

/** A minion on a base: its controller's colour and shape, its picture, and its power now. */
export function minionPaint(
  set: CardSet,
  { face, controller, power, shielded, actions }: MinionView,
  voice: Voice<Key>,
): Paint {
  const { icon } = set.cards[face];
  return minionTile(icon, cardName(set, face, voice), voice.number(power), controller, shielded, actions.length > 0);
}

const lastingBadge = picture((brush: Brush, icon: string, colour: string, owner: number) => {
  const { w, h } = brush;
  brush.panel(w / 2, colour, CREAM);
  brush.icon(icon, w / 2, h / 2, w * 0.66, CREAM);
  seatMark(brush, owner, w * 0.8, h * 0.8, w * 0.18);
});

export function lastingPaint(set: CardSet, face: Face, owner: number): Paint {
  return lastingBadge(set.cards[face].icon, hueOf(set, face)[0], owner);
}
