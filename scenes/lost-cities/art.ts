import { type Face, HIDDEN } from '../../src/engine/game';
import { type Colour, cardValue, colourOf, isWager } from '../../src/games/lost-cities/cards';
import type { Key } from '../../src/games/lost-cities/texts.en';
import type { Voice } from '../../src/games/narrator';
import { archedPicture, cardBack, cornerOf, type Hue } from '../common/art';
import type { Brush } from '../common/brush';
import { type Paint, picture } from '../common/picture';
import { CREAM, INK, NIGHT, SAFFRON, type Shape } from '../common/theme';

interface Land {
  hue: Hue;
  shape: Shape;
  /** The journey's pictures, from the 2 to the city on the 10. */
  journey: string[];
}

export const LANDS: readonly Land[] = [
  {
    hue: ['#a8203a', '#f2785c'],
    shape: 'triangle',
    journey: [
      'campfire',
      'mountains',
      'stone-bridge',
      'mountain-cave',
      'lava',
      'fire-gem',
      'smoking-volcano',
      'dragon-head',
      'volcano',
    ],
  },
  {
    hue: ['#17559f', '#56b8ee'],
    shape: 'circle',
    journey: [
      'anchor',
      'sailboat',
      'dolphin',
      'big-wave',
      'jellyfish',
      'whale-tail',
      'island',
      'oyster-pearl',
      'lighthouse',
    ],
  },
  {
    hue: ['#1a6b42', '#6fcf7f'],
    shape: 'square',
    journey: [
      'pine-tree',
      'mushroom-gills',
      'frog',
      'butterfly',
      'deer',
      'forest',
      'waterfall',
      'holy-oak',
      'ancient-ruins',
    ],
  },
  {
    hue: ['#956000', '#f9cf4e'],
    shape: 'diamond',
    journey: [
      'compass',
      'camel',
      'desert',
      'scorpion',
      'snake',
      'palm-tree',
      'oasis',
      'arabic-door',
      'egyptian-temple',
    ],
  },
  {
    hue: ['#5f3399', '#b892f2'],
    shape: 'star',
    journey: [
      'lantern',
      'owl',
      'moon',
      'night-sky',
      'telescope',
      'crystal-ball',
      'magic-lamp',
      'tower-flag',
      'indian-palace',
    ],
  },
];

const cardFace = picture((brush: Brush, colour: Colour, icon: string, text: string) => {
  const { hue, shape } = LANDS[colour];
  const { w, h } = brush;
  const size = Math.max(13, w * 0.27);
  const top = size * 1.2;
  brush.panel(cornerOf(brush), CREAM, hue[0], Math.max(1, w * 0.03));
  archedPicture(brush, icon, hue, w * 0.08, top * 0.8, w * 0.84, h * 0.84 - top * 0.8);
  // Routes fan out to both sides, so either corner may be the one that shows.
  for (const x of [w * 0.23, w * 0.77])
    brush.text(text, x, top * 0.62, {
      size: text.length > 1 ? Math.min(size, w * 0.35) : size,
      colour: hue[0],
      weight: 800,
    });
  brush.shape(shape, w / 2, h * 0.86, w * 0.125, hue[1], hue[0], Math.max(1, w * 0.025));
});

export function cardPaint(face: Face, voice: Voice<Key>): Paint {
  if (face === HIDDEN) return cardBack();
  const colour = colourOf(face);
  if (isWager(face)) return cardFace(colour, 'shaking-hands', voice.t('scene.wager'));
  return cardFace(colour, LANDS[colour].journey[cardValue(face) - 2], voice.number(cardValue(face)));
}

export function drawToken(brush: Brush, colour: Colour, x: number, y: number, radius: number): void {
  const { hue, shape } = LANDS[colour];
  brush.shape('circle', x, y, radius * 1.08, hue[0], SAFFRON, Math.max(1, radius / 6));
  brush.shape(shape, x, y, radius * 0.52, CREAM);
}

export const tokenPaint = picture((brush: Brush, colour: Colour) =>
  drawToken(brush, colour, brush.w / 2, brush.h / 2, brush.w * 0.45),
);

const PIPS = [[], [4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8]];

/** `roll` tells one throw from the next, so that a die which lands the same way still tumbles. */
export const diePaint = picture((brush: Brush, value: number, coloured: boolean, _roll: string) => {
  const { w } = brush;
  const land = coloured ? LANDS[value - 1] : undefined;
  const [dark, light] = land?.hue ?? (coloured ? ['#39436b', '#66719f'] : ['#e6dcc3', '#ffffff']);
  brush.panel(w * 0.22, brush.gradient(0, 0, w, w, light, dark, dark), coloured ? CREAM : NIGHT, 1.2);
  if (land) brush.shape(land.shape, w / 2, w / 2, w * 0.28, CREAM);
  if (coloured) return;
  for (const pip of PIPS[value])
    brush.shape('circle', w * (0.27 + 0.23 * (pip % 3)), w * (0.27 + 0.23 * Math.floor(pip / 3)), w * 0.1, INK);
});

/** The land's name shows on each side that has no cards yet. */
export const lanePaint = picture((brush: Brush, colour: Colour, name: string, bare: readonly boolean[]) => {
  const { hue } = LANDS[colour];
  const { w, h } = brush;
  brush.panel(10, brush.gradient(0, 0, w, 0, `${hue[0]}40`, `${hue[0]}d0`, `${hue[0]}40`), `${hue[1]}66`);
  const style = { size: w > 520 ? 15 : 12, colour: `${CREAM}d0`, weight: 600, width: w * 0.38 };
  for (const [side, x] of [w * 0.22, w * 0.78].entries()) if (bare[side]) brush.text(name, x, h / 2, style);
});

/** The city in the middle of a lane, with the tokens that are left under it. */
export const cityPaint = picture((brush: Brush, colour: Colour, supply: number) => {
  const { hue, journey } = LANDS[colour];
  const { w, h } = brush;
  const radius = Math.min(w * 0.46, h * 0.39);
  brush.shape('octagram', w / 2, radius + 1, radius, hue[0], hue[1], 1.5);
  brush.icon(journey[journey.length - 1], w / 2, radius + 1, radius * 1.15, CREAM);
  const token = Math.min(h * 0.11, w / (supply * 2.1));
  for (let i = 0; i < supply; i++)
    drawToken(brush, colour, w / 2 + (i - (supply - 1) / 2) * token * 2.1, h - token - 1, token * 0.92);
});
