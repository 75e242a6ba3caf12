import { type Face, HIDDEN, type Seen } from '../../src/engine/game';
import { cardText } from '../../src/games/meeple-circus/card-text';
import type { CircusCard, ShowCard, ShowType } from '../../src/games/meeple-circus/card-types';
import { type CardSet, priceOf } from '../../src/games/meeple-circus/cards';
import type { Voice } from '../../src/games/narrator';
import { cornerOf, girih, type Hue, moreToRead } from '../common/art';
import { type Brush, SMALLEST_TEXT } from '../common/brush';
import { cardStock, vignette } from '../common/card';
import { darker, lighter } from '../common/colour';
import { lettering } from '../common/lettering';
import { type Paint, picture } from '../common/picture';
import type { Box } from '../common/scene';
import { GOLD } from '../common/scenery/ornament';
import { CREAM, LAPIS, POMEGRANATE } from '../common/theme';
import { illustrationOf } from './illustrations';
import type { Key } from './texts.en';
import { drawCoin, drawPoints, drawSymbol } from './tokens';

const TYPES: Record<ShowType, { hue: Hue; icon: string }> = {
  music: { hue: ['#5f3399', '#b892f2'], icon: 'musical-notes' },
  acrobat: { hue: ['#17559f', '#56b8ee'], icon: 'juggler' },
  animals: { hue: ['#1a6b42', '#6fcf7f'], icon: 'paw-print' },
};
const HELPER: Hue = ['#0b6a70', '#4fd6cc'];
const SPECIAL: Hue = ['#8f4a0c', '#ffd873'];

/** A narrower card has no room for its name. */
export const NAMED = 44;
/** The least width of a special's name, written on a plaque. */
export const PLAQUE = 48;
/** The shares of a card's height that its picture may take, as its text grows. */
const PICTURE_SHARES = [0.54, 0.46, 0.38, 0.3];

function hueOf(card: CircusCard): Hue {
  if (card.kind === 'show') return TYPES[card.type].hue;
  return card.kind === 'helper' ? HELPER : SPECIAL;
}

function drawPicture(brush: Brush, card: CircusCard, box: Box): void {
  vignette(
    brush,
    box,
    { hue: card.kind === 'special' ? [LAPIS, GOLD] : hueOf(card), ...illustrationOf(card.icon) },
    cornerOf(brush) * 0.6,
  );
}

/** A name on one line, or on two that are as even as its words allow, and the height of its ribbon. */
function setName(brush: Brush, name: string): { lines: string[]; size: number; height: number } {
  const size = Math.max(SMALLEST_TEXT + 0.5, brush.w * 0.108);
  const words = name.split(' ');
  const splits = words.slice(1).map((_, i) => [words.slice(0, i + 1).join(' '), words.slice(i + 1).join(' ')]);
  const longest = (lines: string[]): number => Math.max(...lines.map(({ length }) => length));
  const [even] = splits.toSorted((a, b) => longest(a) - longest(b));
  const lines = even && name.length * size * 0.45 > brush.w - 6 ? even : [name];
  return { lines, size, height: size * (lines.length * 1.05 + 0.4) };
}

function drawName(brush: Brush, name: string, y: number, [dark]: Hue): void {
  const { lines, size, height } = setName(brush, name);
  brush.box(1, y, brush.w - 2, height, 1.5, brush.gradient(0, y, 0, y + height, dark, darker(dark)), GOLD, 0.7);
  for (const [i, line] of lines.entries()) {
    const middle = y + height / 2 + (i - (lines.length - 1) / 2) * size * 1.05;
    brush.text(line, brush.w / 2, middle, { size, colour: '#fff', width: brush.w * 0.9 + 2.2 });
  }
}

function drawValue(brush: Brush, value: string): void {
  const w = Math.max(13, brush.w * 0.23);
  drawPoints(brush, { x: brush.w * 0.06, y: 0, w, h: w * 1.3 }, value);
}

const showFace = picture((brush: Brush, card: ShowCard, name: string, value: string) => {
  const { w, h } = brush;
  const { hue, icon } = TYPES[card.type];
  const inner = cardStock(brush, hue);
  const footer = Math.max(13, h * 0.175);
  const foot = h - inner.y - footer;
  const ribbon = foot - (w < NAMED ? 0 : setName(brush, name).height);
  drawPicture(brush, card, { ...inner, h: ribbon - inner.y + 1 });
  if (w >= NAMED) drawName(brush, name, ribbon, hue);
  const radius = Math.min(footer * 0.41, (inner.w - 3) / (card.symbols.length * 2.15));
  for (const [i, symbol] of card.symbols.entries())
    drawSymbol(brush, symbol, w / 2 + (i - (card.symbols.length - 1) / 2) * radius * 2.15, foot + footer / 2, radius);
  drawValue(brush, value);
  const seal = Math.max(5.5, w * 0.1);
  brush.oval(w - seal - 1.5, seal + 1.5, seal, seal, hue[0], GOLD, 0.8);
  brush.icon(icon, w - seal - 1.5, seal + 1.5, seal * 1.4, CREAM);
});

/** A helper or a special, in a box of any shape. Where its text doesn't fit, the picture takes the room. */
const wordyFace = picture((brush: Brush, card: CircusCard, name: string, text: string, points: string) => {
  const { w, h } = brush;
  const inner = cardStock(brush, hueOf(card));
  const { height } = setName(brush, name);
  const pad = inner.x + w * 0.025;
  const fitted = PICTURE_SHARES.slice(w < 80 ? PICTURE_SHARES.length : text.length > 60 ? 1 : 0).find((share) => {
    const top = h * share + height + 1;
    return brush.paragraph(text, pad, top, w - 2 * pad, h - top - inner.y - 2, { size: Math.min(w * 0.1, 19) });
  });
  const ribbon = fitted ? h * fitted : h - height - 1.5;
  drawPicture(brush, card, { ...inner, h: ribbon - inner.y + 1 });
  drawName(brush, name, ribbon, hueOf(card));
  if (!fitted) moreToRead(brush, w - 8, 8, CREAM);
  if (points) drawValue(brush, points);
});

export function facePaint(set: CardSet, face: Face, voice: Voice<Key>): Paint {
  const card = set.cards[face];
  const name = voice.t(`card.${card.id}` as Key);
  if (card.kind === 'show') return showFace(card, name, voice.number(card.value));
  return wordyFace(card, name, cardText(card, voice), card.kind === 'special' ? voice.number(card.points) : '');
}

function drawBack(brush: Brush, colour: string): void {
  const { w, h } = brush;
  const edge = Math.max(0.9, w * 0.045);
  brush.panel(cornerOf(brush), CREAM, '#00000059', 0.6);
  brush.within(edge, edge, w - 2 * edge, h - 2 * edge, cornerOf(brush) * 0.6, () => {
    brush.panel(0, brush.gradient(0, 0, w, h, lighter(colour, 0.12), darker(colour)));
    if (w > 22) girih(brush, w / (w > 44 ? 3.2 : 2), '#82ebe166', '#00001e38');
  });
  if (w > 44) brush.box(edge * 2, edge * 2, w - 4 * edge, h - 4 * edge, cornerOf(brush) * 0.4, undefined, GOLD, w / 70);
}

function drawPrice(brush: Brush, price: string, y: number): void {
  drawCoin(brush, brush.w / 2, y, Math.min(brush.w * 0.47, Math.max(7.5, brush.w * 0.31)), price);
}

export const showBack = picture((brush: Brush, price: string, dear: boolean) => {
  drawBack(brush, dear ? '#6a2a86' : LAPIS);
  drawPrice(brush, price, brush.h / 2);
});

/** The back of a rival's helpers, with their number. */
export const helpersBack = picture((brush: Brush, count: string) => {
  const { w, h } = brush;
  drawBack(brush, HELPER[0]);
  if (w > 22) brush.oval(w / 2, h / 2, w * 0.42, w * 0.3, darker(HELPER[0]));
  const size = Math.max(SMALLEST_TEXT + 0.5, w * 0.46);
  brush.text(count, w / 2, h / 2, { size, colour: '#fff', weight: 800, width: w - 3 });
});

/** A back that tells nothing, not even a price. */
export const blankBack = picture((brush: Brush) => {
  drawBack(brush, POMEGRANATE);
  brush.oval(brush.w / 2, brush.h / 2, brush.w * 0.3, brush.w * 0.3, darker(POMEGRANATE, 0.5), GOLD, brush.w / 40);
  brush.figure('drama-masks', brush.w / 2, brush.h / 2, brush.w * 0.44, [CREAM, GOLD]);
});

/** A card's kind and price are on its back, so its handle tells which back to draw. */
export function cardPaint(set: CardSet, { card, face }: Seen, voice: Voice<Key>): Paint {
  if (face !== HIDDEN) return facePaint(set, face, voice);
  const back = set.cards[card];
  if (back.kind === 'show') return showBack(voice.number(back.price), back.price > 1);
  return back.kind === 'helper' ? helpersBack('') : blankBack();
}

const thumbnail = picture((brush: Brush, card: CircusCard, price: string, value: string) => {
  const { w, h } = brush;
  brush.panel(cornerOf(brush), hueOf(card)[1]);
  drawPicture(brush, card, { x: 1, y: 1, w: w - 2, h: h - 2 });
  if (price) drawPrice(brush, price, h - Math.min(w * 0.5, Math.max(8, w * 0.34)));
  if (value) drawPoints(brush, { x: 0, y: 0, w: Math.min(w, 14), h: 16 }, value);
});

/** A special on a shelf too low for a card: its name, and with room its picture. */
const plaque = picture((brush: Brush, card: CircusCard, name: string) => {
  const { w, h } = brush;
  const side = w >= h + PLAQUE ? h : 0;
  const top = !side && h >= 26 ? h - (name.includes(' ') && h > 40 ? 20 : 12) : 0;
  brush.panel(3, brush.gradient(0, 0, 0, h, SPECIAL[0], darker(SPECIAL[0])), SPECIAL[1], 0.8);
  if (side) drawPicture(brush, card, { x: 1, y: 1, w: side - 2, h: h - 2 });
  if (top) drawPicture(brush, card, { x: 1, y: 1, w: w - 2, h: top - 1 });
  const room = { x: side + 1.5, y: top + 0.5, w: w - side - 3, h: h - top - 1 };
  lettering(brush, name, room, { size: top ? 10 : 11, colour: '#fff' });
});

export function plaquePaint(set: CardSet, face: Face, voice: Voice<Key>): Paint {
  const card = set.cards[face];
  return plaque(card, voice.t(`card.${card.id}` as Key));
}

/** A card on a booth's shelf. A known show card carries its price, or its value once the game is over. */
export function shelfPaint(set: CardSet, seen: Seen, voice: Voice<Key>, isOver: boolean): Paint {
  if (seen.face === HIDDEN) return cardPaint(set, seen, voice);
  const card = set.cards[seen.face];
  if (card.kind !== 'show') return thumbnail(card, '', '');
  return isOver
    ? thumbnail(card, '', voice.number(card.value))
    : thumbnail(card, voice.number(priceOf(set, seen.card)), '');
}
