import { range } from '../../src/engine/lists';
import type { Brush } from '../common/brush';
import { darker } from '../common/colour';
import { picture } from '../common/picture';
import { type Box, clamp } from '../common/scene';
import { arch } from '../common/scenery/buildings';
import { GOLD, gilt } from '../common/scenery/ornament';
import { type Scatter, scatter } from '../common/scenery/scatter';
import { CREAM, LAPIS, POMEGRANATE, SAFFRON, TURQUOISE } from '../common/theme';

const ROBES = ['#d8435a', '#2fb0a8', '#eaa93a', '#7d5cc6', '#3f7fd6', '#58a85c', '#e77a45'];
const SKINS = ['#f3cfa4', '#e0ad7c', '#c68c5c'];
const SHOULDERS = 'M-.5 .3C-.52 -.3 -.3 -.48 0 -.48S.52 -.3 .5 .3Z';
const ARMS = 'M-.36 -.25L-.6 -.62L-.52 -1.02M.36 -.25L.6 -.62L.52 -1.02';
const HATS = [
  'M-.33 -.78C-.46 -1.12 -.15 -1.2 0 -1.2S.46 -1.12 .33 -.78Q0 -.92 -.33 -.78Z',
  'M-.26 -.84L-.19 -1.24H.19L.26 -.84Z',
  'M-.36 -.36C-.44 -.9 -.24 -1.06 0 -1.06S.44 -.9 .36 -.36L.22 -.5Q.28 -.84 0 -.88Q-.28 -.84 -.22 -.5Z',
];
const PENNANT = 'M-.5 0H.5L0 1.15Z';

function oneOf<T>(items: readonly T[], random: Scatter): T {
  return items[Math.floor(random(0, items.length))];
}

function spectator(brush: Brush, x: number, y: number, size: number, shade: number, random: Scatter): void {
  const [robe, skin, hat] = [ROBES, SKINS, [CREAM, ...ROBES]].map((colours) => darker(oneOf(colours, random), shade));
  const ink = '#1a0f33b0';
  if (random() < 0.22) {
    brush.path(ARMS, x, y, size, undefined, robe, size * 0.17);
    for (const side of [-1, 1]) brush.oval(x + side * size * 0.52, y - size * 1.06, size * 0.1, size * 0.1, skin);
  }
  brush.path(SHOULDERS, x, y, size, robe, ink, 0.6);
  brush.oval(x, y - size * 0.68, size * 0.26, size * 0.28, skin, ink, 0.5);
  brush.path(oneOf(HATS, random), x, y, size, hat, ink, 0.5);
  for (const side of [-1, 1]) brush.oval(x + side * size * 0.1, y - size * 0.69, size * 0.03, size * 0.035, ink);
}

/** The height of a line that runs round the tent, and so dips towards us at both sides. */
function round({ w, h }: Brush, level: number, x: number): number {
  return h * (level + 0.1 * ((2 * x) / w - 1) ** 2);
}

/** Fills all that lies under such a line. */
function below(brush: Brush, level: number, fill: string, stroke?: string): void {
  const { context, w, h } = brush;
  context.beginPath();
  context.moveTo(-2, round(brush, level, 0));
  context.quadraticCurveTo(w / 2, h * (level - 0.1), w + 2, round(brush, level, w));
  context.lineTo(w + 2, h + 2);
  context.lineTo(-2, h + 2);
  brush.finish(fill, stroke, 1.2);
}

function canopy(brush: Brush): void {
  const { context, w, h } = brush;
  const stripes = 2 * Math.round(w / 60) + 7;
  for (const i of range(stripes)) {
    context.beginPath();
    context.moveTo(w / 2, -h * 0.22);
    for (const edge of [i, i + 1]) context.lineTo(w * ((edge / stripes) * 2.4 - 0.7), h * 0.42);
    brush.finish(i % 2 ? '#ffe2a6' : '#cf2f4a');
  }
  brush.box(0, 0, w, h * 0.42, 0, brush.gradient(0, 0, 0, h * 0.36, '#4a0b2210', '#4a0b2298'));
}

function stands(brush: Brush): void {
  const { w, h } = brush;
  const random = scatter(4);
  const size = clamp(h * 0.062, 12, 27);
  below(brush, 0.21, '#18205a', GOLD);
  const bay = size * 1.9;
  for (let x = (w / 2) % bay; x < w + bay; x += bay) {
    const top = round(brush, 0.225, x);
    arch(brush, x, top + h * 0.2, bay * 0.78, h * 0.2, '#0d0f33', `${TURQUOISE}70`, 1);
    brush.glow(x, top + size * 0.7, size * 0.6, SAFFRON);
    brush.oval(x, top + size * 0.7, size * 0.08, size * 0.12, '#fff2b8');
  }
  for (const [tier, level] of [0.385, 0.465, 0.545].entries()) {
    const own = size * (0.82 + tier * 0.1);
    for (let x = random(0, own); x < w; x += own * random(1, 1.25))
      spectator(brush, x, round(brush, level, x) - own * random(0, 0.12), own, 0.52 - tier * 0.14, random);
    below(brush, level, tier < 2 ? '#241a52' : darker(LAPIS, 0.2), tier < 2 ? `${GOLD}60` : GOLD);
  }
  for (let [x, i] = [0, 0]; x < w; x += h * 0.045, i++)
    brush.shape('octagram', x, round(brush, 0.572, x), h * (i % 2 ? 0.009 : 0.017), i % 2 ? CREAM : TURQUOISE);
  below(brush, 0.6, '#3a1630', GOLD);
}

function folds(brush: Brush, { x, y, w, h }: Box, fold: number): void {
  for (let at = x; at < x + w; at += fold)
    brush.box(at, y, fold + 0.5, h, 0, brush.gradient(at, 0, at + fold, 0, '#5c0f28', '#cf2f4a', '#86172f'));
}

/** The performers' gate: a tiled arch, with its curtain drawn. */
function gate(brush: Brush): void {
  const { context, w, h } = brush;
  const [width, height, foot] = [Math.min(h * 0.42, w * 0.3), h * 0.44, h * 0.64];
  arch(brush, w / 2, foot, width * 1.18, height * 1.09, darker(TURQUOISE, 0.35), GOLD, 1.5);
  context.save();
  arch(brush, w / 2, foot, width, height, undefined, GOLD, 3);
  context.clip();
  folds(brush, { x: (w - width) / 2, y: foot - height, w: width, h: height }, width / 8);
  brush.box(w / 2 - 0.6, foot - height, 1.2, height, 0, GOLD);
  context.restore();
}

function sawdust(brush: Brush): void {
  const { context, w, h } = brush;
  const [y, rx, ry] = [h * 0.86, w * 0.55, h * 0.235];
  const kerb = clamp(h * 0.03, 6, 14);
  brush.oval(w / 2, y, rx, ry, brush.gradient(0, y - ry, 0, h, '#b9793c', '#e6b96c', '#d9a055'));
  const random = scatter(9);
  for (const i of range(Math.round(w / 2))) {
    const [angle, reach] = [random(0, 2 * Math.PI), Math.sqrt(random())];
    const [dx, dy] = [Math.cos(angle) * rx * reach, Math.sin(angle) * ry * reach];
    brush.oval(w / 2 + dx, y + dy, 1.3, 0.6, i % 2 ? '#fff0c060' : '#7a431a48');
  }
  context.save();
  context.translate(w / 2, y);
  context.scale(1, ry / rx);
  brush.shape('octagram', 0, 0, rx * 0.62, '#b8263f22', '#b8263f50', 5);
  brush.oval(0, 0, rx * 0.68, rx * 0.68, undefined, '#b8263f38', 5);
  context.restore();
  for (const [drop, shade] of [
    [kerb * 0.55, 0.45],
    [0, 0],
  ]) {
    brush.oval(w / 2, y + drop, rx, ry, undefined, darker(CREAM, shade), kerb * 0.8);
    context.setLineDash([kerb * 2.6, kerb * 2.6]);
    brush.oval(w / 2, y + drop, rx, ry, undefined, darker(POMEGRANATE, shade), kerb * 0.8);
    context.setLineDash([]);
  }
}

function bunting(brush: Brush): void {
  const { w, h } = brush;
  const size = clamp(h * 0.034, 7, 15);
  const count = Math.round(w / 2 / (size * 1.35));
  for (const side of [-1, 1]) {
    const points = range(count + 1).map((i) => {
      const t = i / count;
      return [w / 2 + (side * t * w) / 2, h * (0.03 + 0.3 * t - 0.2 * t * t)];
    });
    brush.context.beginPath();
    for (const [x, y] of points) brush.context.lineTo(x, y);
    brush.finish(undefined, GOLD, 1);
    for (const [i, [x, y]] of points.entries())
      brush.path(PENNANT, x, y, size, [TURQUOISE, SAFFRON, '#3f7fd6', CREAM][i % 4], '#1a0f3380', 0.6);
  }
}

/** The great curtain, tied back at both sides. */
function drapes(brush: Brush): void {
  const { context, w, h } = brush;
  const [width, tie] = [Math.min(w * 0.1, h * 0.26), h * 0.62];
  for (const side of [1, -1]) {
    context.save();
    context.translate(side > 0 ? 0 : w, 0);
    context.scale(side, 1);
    for (const i of range(5)) {
      const reach = width * (1 - i / 5);
      context.beginPath();
      context.moveTo(-2, -2);
      context.lineTo(reach, -2);
      context.bezierCurveTo(reach, tie * 0.5, reach * 0.7, tie * 0.85, reach * 0.3, tie);
      context.quadraticCurveTo(reach * 0.58, tie * 1.2, reach * 0.55, h + 2);
      context.lineTo(-2, h + 2);
      const velvet = brush.gradient(reach - width * 0.45, 0, reach, 0, '#6d122c', '#a81f3a', '#dc3a54');
      brush.finish(velvet, i ? '#4a0b22' : GOLD, i ? 0.8 : 2);
    }
    brush.box(-3, tie - width * 0.05, width * 0.36 + 3, width * 0.1, 3, GOLD, darker(GOLD, 0.5), 0.7);
    brush.shape('drop', width * 0.33, tie + width * 0.17, width * 0.13, GOLD, darker(GOLD, 0.5), 0.7);
    context.restore();
  }
}

/** The inside of the tent, from the best seat. */
export const BIG_TOP = picture((brush: Brush) => {
  const { w, h } = brush;
  brush.within(0, 0, w, h, 10, () => {
    for (const layer of [canopy, stands, gate, sawdust, bunting, drapes]) layer(brush);
  });
  brush.panel(10, undefined, gilt(brush, { x: 0, y: 0, w, h }), 2);
})();

/** The dark cloth behind everything. */
export const CLOTH = picture((brush: Brush) => {
  const { w, h } = brush;
  for (let x = 0; x < w; x += 44) {
    brush.box(x, 0, 22.5, h, 0, '#1b1747');
    brush.box(x + 22, 0, 22.5, h, 0, '#261c58');
    for (let y = 14; y < h; y += 34) brush.shape('octagram', x + 33, y, 4, `${GOLD}26`);
  }
  brush.panel(0, brush.gradient(0, 0, 0, h, '#0a082470', '#0a082400', '#6d142c60'));
})();
