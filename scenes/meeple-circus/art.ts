import { type Face, HIDDEN, type Seen } from '../../src/engine/game';
import { cardText } from '../../src/games/meeple-circus/card-text';
import type { CircusCard, ShowSymbol, ShowType } from '../../src/games/meeple-circus/card-types';
import type { CardSet } from '../../src/games/meeple-circus/cards';
import type { Voice } from '../../src/games/narrator';
import { cardBack, type Hue } from '../common/art';
import type { Brush } from '../common/brush';
import { drawCard } from '../common/card';
import { type Paint, picture } from '../common/picture';
import { CREAM, INK, LAPIS, POMEGRANATE, SAFFRON } from '../common/theme';
import type { Key } from './texts.en';

const TYPES: Record<ShowType, { hue: Hue; icon: string }> = {
  music: { hue: ['#5f3399', '#b892f2'], icon: 'musical-notes' },
  acrobat: { hue: ['#17559f', '#56b8ee'], icon: 'acrobatic' },
  animals: { hue: ['#1a6b42', '#6fcf7f'], icon: 'paw-print' },
};
const HELPER: Hue = ['#0b6a70', '#4fd6cc'];
const SPECIAL: Hue = ['#9c1c35', '#f6a04a'];
const SYMBOL_COLOURS: Record<ShowSymbol, string> = { star: '#f5a900', heart: '#dc2f4e', circle: '#2a8fe0' };

export function drawSymbol(brush: Brush, symbol: ShowSymbol, x: number, y: number, radius: number): void {
  brush.shape(symbol, x, y, radius, SYMBOL_COLOURS[symbol], INK, Math.max(0.7, radius / 10));
}

export function drawCoin(brush: Brush, x: number, y: number, radius: number, text = ''): void {
  brush.shape('circle', x, y, radius * 1.08, SAFFRON, '#9a6400', Math.max(1, radius / 7));
  if (text) brush.text(text, x, y, { size: radius * 1.3, weight: 800, width: radius * 1.7 });
  else brush.shape('octagram', x, y, radius * 0.55, '#d99514');
}

export const coinPaint = picture((brush: Brush, text: string = '') =>
  drawCoin(brush, brush.w / 2, brush.h / 2, brush.w * 0.46, text),
);

const cardFace = picture((brush: Brush, card: CircusCard, title: string, text: string, badge: string) => {
  if (card.kind !== 'show') {
    const own = card.kind === 'special' ? { hue: SPECIAL, badge } : { hue: HELPER };
    drawCard(brush, { icon: card.icon, title, text, ...own });
    return;
  }
  const { hue, icon } = TYPES[card.type];
  const footer = (_: Brush, y: number, h: number): void => {
    const radius = Math.min(h * 0.44, brush.w / (card.symbols.length * 2.35));
    for (const [i, symbol] of card.symbols.entries()) {
      drawSymbol(brush, symbol, brush.w / 2 + (i - (card.symbols.length - 1) / 2) * radius * 2.15, y + h / 2, radius);
    }
  };
  drawCard(brush, { hue, icon: card.icon, title, badge, footer });
  brush.icon(icon, brush.w * 0.86, brush.w * 0.135, brush.w * 0.17, hue[0]);
});

export function facePaint(set: CardSet, face: Face, voice: Voice<Key>): Paint {
  const card = set.cards[face];
  const title = voice.t(`card.${card.id}` as Key);
  if (card.kind === 'show') return cardFace(card, title, '', voice.number(card.value));
  return cardFace(card, title, cardText(card, voice), card.kind === 'special' ? voice.number(card.points) : '');
}

/** A card's kind and price are on its back, so its handle tells which back to draw. */
export function cardPaint(set: CardSet, { card, face }: Seen, voice: Voice<Key>): Paint {
  if (face !== HIDDEN) return facePaint(set, face, voice);
  const back = set.cards[card];
  return back.kind === 'show'
    ? cardBack(LAPIS, voice.number(back.price))
    : cardBack(back.kind === 'helper' ? HELPER[0] : POMEGRANATE);
}

/** Sawdust inside a striped kerb. */
export const RING = picture((brush: Brush) => {
  const { context, w, h } = brush;
  const kerb = Math.min(12, h * 0.045);
  const radius = Math.min(w, h) * 0.3;
  const floor = context.createRadialGradient(w / 2, h * 0.45, 10, w / 2, h / 2, Math.max(w, h) * 0.6);
  floor.addColorStop(0, '#f7e3b0');
  floor.addColorStop(1, '#d7a75a');
  brush.panel(radius, floor, CREAM, kerb);
  context.setLineDash([kerb * 2, kerb * 2]);
  brush.panel(radius, undefined, POMEGRANATE, kerb);
  brush.shape('octagram', w / 2, h / 2, Math.min(w, h) * 0.38, 'rgba(184, 38, 63, .07)');
})();
