export const INK = '#1b1f3b';
export const NIGHT = '#0d1b3e';
export const LAPIS = '#1f3f96';
export const TURQUOISE = '#35c9c0';
export const SAFFRON = '#f6bb42';
export const POMEGRANATE = '#b8263f';
export const CREAM = '#fbf3df';
export const PANEL = 'rgba(7, 16, 42, 0.55)';
export const FAINT = 'rgba(251, 243, 223, 0.22)';
export const FONT = '"Vazirmatn Variable", system-ui, sans-serif';

export type Shape =
  'circle' | 'triangle' | 'square' | 'diamond' | 'star' | 'heart' | 'octagram' | 'hexagon' | 'cross' | 'flame' | 'drop';

/** A colour always comes with a shape. Dark text reads on all of these. */
export const SEAT_MARKS: readonly { colour: string; shape: Shape }[] = [
  { colour: TURQUOISE, shape: 'hexagon' },
  { colour: SAFFRON, shape: 'triangle' },
  { colour: '#ff8d8d', shape: 'square' },
  { colour: '#c5a8ff', shape: 'diamond' },
  { colour: '#a5dc6b', shape: 'cross' },
];

function star(points: number, inner: number, outer = 1): string {
  const corners = Array.from({ length: points * 2 }, (_, i) => {
    const [radius, angle] = [i % 2 ? inner : outer, (Math.PI * i) / points];
    return `${(radius * Math.sin(angle)).toFixed(3)} ${(-radius * Math.cos(angle)).toFixed(3)}`;
  });
  return `M${corners.join('L')}Z`;
}

/** SVG paths about the origin, with a radius of 1. */
export const SHAPES: Readonly<Record<Shape, string>> = {
  circle: 'M.88 0A.88 .88 0 1 1 -.88 0A.88 .88 0 1 1 .88 0Z',
  triangle: 'M0 -.95L1 .8H-1Z',
  square: 'M-.78 -.78H.78V.78H-.78Z',
  diamond: 'M0 -1L.9 0L0 1L-.9 0Z',
  star: star(5, 0.5, 1.08),
  heart: 'M0 .95C-1.5 -.1 -.8 -1.3 0 -.45C.8 -1.3 1.5 -.1 0 .95Z',
  hexagon: star(3, 1),
  cross: 'M-.35 -.95H.35V-.35H.95V.35H.35V.95H-.35V.35H-.95V-.35H-.35Z',
  flame: 'M0 1C-.95 1 -1.05 .1 -.72 -.5L-.38 -.1Q-.4 -.65 0 -1.1Q.4 -.65 .38 -.1L.72 -.5C1.05 .1 .95 1 0 1Z',
  drop: 'M0 -1.05C.3 -.5 .72 -.15 .72 .3A.72 .7 0 0 1 -.72 .3C-.72 -.15 -.3 -.5 0 -1.05Z',
  octagram: star(8, 0.765),
};
