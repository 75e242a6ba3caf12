import { type Face, HIDDEN } from '../../src/engine/game';
import { COLOURS, type Colour, cardValue, colourOf, isWager, WAGER } from '../../src/games/lost-cities/cards';
import type { Key } from '../../src/games/lost-cities/texts.en';
import type { Voice } from '../../src/games/narrator';
import { cardBack, cornerOf } from '../common/art';
import type { Brush } from '../common/brush';
import { vignette } from '../common/card';
import { darker } from '../common/colour';
import { type Paint, picture } from '../common/picture';
import type { Box } from '../common/scene';
import { backdrop } from '../common/scenery/backdrops';
import { cartouche, GOLD, gilt } from '../common/scenery/ornament';
import { CREAM } from '../common/theme';
import { drawCity } from './cities';
import { LANDS } from './lands';

interface Printing {
  colour: Colour;
  value: number;
  index: string;
  /** The land's name, or the word for a wager. */
  name: string;
  /** What a wager does. */
  text?: string;
  /** "×2", on the one wager that doubles its route. */
  doubling?: string;
  /** There its land tells its colour. */
  onRoute: boolean;
}

/** Too small for a picture: only its number, and away from its land its shape. */
function drawTile(brush: Brush, { colour, value, index, doubling, onRoute }: Printing): void {
  const { w, h } = brush;
  const [dark] = LANDS[colour].hue;
  const ink = darker(dark, 0.25);
  brush.panel(3, value === WAGER ? gilt(brush, { x: 0, y: 0, w, h }) : CREAM, ink, 1);
  const top = onRoute ? h : h * 0.6;
  const style = { size: Math.min(top * 0.84, w * 0.76), colour: ink, weight: 800, width: w - 2 };
  brush.text(doubling ?? index, w / 2, top / 2, style);
  if (!onRoute) brush.mark(LANDS[colour].shape, w / 2, h * 0.75, Math.min(w * 0.3, h * 0.17), dark);
}

function drawPicture(brush: Brush, box: Box, { colour, value }: Printing, radius: number): void {
  const { hue, journey, backdrop: place } = LANDS[colour];
  const { x, y, w, h } = box;
  const [icon, tones] = journey[value - 2] ?? [];
  if (value === WAGER)
    vignette(
      brush,
      box,
      { hue, icon: 'shaking-hands', backdrop: place, tones: ['#ffd9a8', '#d98a4c', '#f5c451'] },
      radius,
    );
  else if (icon) vignette(brush, box, { hue, icon, tones, backdrop: place }, radius);
  else {
    brush.within(x, y, w, h, radius, () => {
      backdrop(brush, box, place, 10);
      drawCity(brush, colour, x + w / 2, y + h * 0.88, w * 0.66);
    });
  }
}

const card = picture((brush: Brush, printing: Printing) => {
  const { w, h } = brush;
  if (w < 30 || h < w * 1.2) {
    drawTile(brush, printing);
    return;
  }
  const { colour, value, index, name, text, doubling, onRoute } = printing;
  const { hue, shape } = LANDS[colour];
  const wager = value === WAGER;
  const edge = Math.max(2, w * 0.04);
  const inner = { x: edge, y: edge, w: w - 2 * edge, h: h - 2 * edge };
  const radius = cornerOf(brush) * 0.6;
  // A pale edge parts the card from the landscape of its own colour that it lies on.
  brush.panel(cornerOf(brush), wager ? gilt(brush, inner) : CREAM, darker(hue[0], 0.5), 0.7);
  if (wager) brush.box(inner.x, inner.y, inner.w, inner.h, radius, CREAM);
  const wordy = text !== undefined && w > 125;
  const foot = wordy ? h * 0.7 : inner.y + inner.h;
  drawPicture(brush, { ...inner, h: foot - inner.y }, printing, radius);
  if (wordy) brush.paragraph(text, w * 0.08, foot + h * 0.05, w * 0.84, h * 0.21, { size: w * 0.075 });

  brush.box(inner.x, inner.y, inner.w, foot - inner.y, radius, undefined, hue[0], Math.max(1, w / 55));

  // A banner in the corner that a fanned hand or route leaves in sight.
  const size = Math.max(15, w * 0.25);
  const short = w < 43 || onRoute;
  const flag = { x: edge - 1, y: edge - 1, w: size * 1.24, h: size * (short ? 1.12 : 1.86) };
  const [middle, ink] = [flag.x + flag.w / 2, darker(hue[0], wager ? 0.4 : 0.1)];
  brush.box(
    flag.x,
    flag.y,
    flag.w,
    flag.h,
    radius + 1,
    wager ? gilt(brush, flag) : CREAM,
    hue[0],
    Math.max(0.8, w / 90),
  );
  brush.text(doubling ?? index, middle, edge + size * 0.54, { size, colour: ink, weight: 800, width: flag.w - 2 });
  if (!short) brush.mark(shape, middle, edge + size * 1.32, size * 0.31, ink);

  if (w <= 125 && !(wager && w > 42 && !onRoute)) return;
  const ribbonH = Math.max(13, h * 0.11);
  const ribbon = { x: w * 0.06, y: foot - ribbonH * (wordy ? 0.6 : 1.08), w: w * 0.88, h: ribbonH };
  cartouche(brush, ribbon, wager ? '#ffe29a' : hue[0], wager ? hue[0] : GOLD);
  const style = { size: ribbonH * 0.68, colour: wager ? ink : '#fff', weight: 800, width: w * 0.74 };
  brush.spare(() => brush.text(name, w / 2, ribbon.y + ribbonH / 2, style));
});

/** Every wager counts 1. Only the one that opens a route is marked as doubling it. */
export function cardPaint(face: Face, voice: Voice<Key>, placeOnRoute?: number): Paint {
  if (face === HIDDEN) return cardBack();
  const [colour, value] = [colourOf(face), cardValue(face)];
  const common = { colour, value, index: voice.number(value), onRoute: placeOnRoute !== undefined };
  if (!isWager(face)) return card({ ...common, name: voice.t(`route.${COLOURS[colour]}`) });
  const doubling = placeOnRoute === 0 ? voice.t('scene.doubled') : undefined;
  return card({ ...common, name: voice.t('scene.wager'), text: voice.t('scene.wager.text'), doubling });
}
