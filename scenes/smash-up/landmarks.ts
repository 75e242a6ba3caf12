import type { Brush } from '../common/brush';
import { darker, lighter } from '../common/colour';
import { arch, type Masonry } from '../common/scenery/buildings';
import { inkFor } from '../common/scenery/scatter';

// Everything here stands on `y`, with its middle at `x`.

/** A shape of stone, lit from the left. */
export function carved(brush: Brush, data: string, x: number, y: number, size: number, colour: string): void {
  const reach = Math.abs(size) * 0.6;
  const fill = brush.gradient(
    x - reach,
    y - reach * 1.5,
    x + reach,
    y,
    lighter(colour, 0.3),
    colour,
    darker(colour, 0.2),
  );
  brush.path(data, x, y, size, fill, darker(colour, 0.55), inkFor(Math.abs(size)));
}

/** A fluted column, with two bulls for a capital unless it is broken. */
export function column(brush: Brush, x: number, y: number, height: number, colour: string, whole: boolean): void {
  carved(brush, 'M-.1 0L-.06 -.08L-.05 -.84L.05 -.82L.06 -.08L.1 0Z', x, y, height, colour);
  brush.path('M-.014 -.1V-.8M.014 -.1V-.8', x, y, height, undefined, darker(colour), 0.5);
  const bulls = 'M-.06 -.8V-.86H-.14V-.91L-.18 -.93L-.12 -1L-.05 -.94H.05L.12 -1L.18 -.93L.14 -.91V-.86H.06V-.8Z';
  if (whole) carved(brush, bulls, x, y, height, colour);
}

/** A dhow under its slanted sail. */
export function dhow(brush: Brush, x: number, y: number, height: number, sail = '#fffaf0'): void {
  brush.path('M0 -.1V-.8', x, y, height, undefined, '#5a3218', Math.max(0.8, height / 30));
  carved(brush, 'M-.5 -.3Q-.1 -.8 .36 -1Q.2 -.6 .34 -.24Z', x, y, height, sail);
  carved(brush, 'M-.62 -.26Q0 -.1 .5 -.24L.4 0H-.34Z', x, y, height, '#9a5a2c');
}

/** An open pavilion: a copper dome on slender columns. */
export function pavilion(brush: Brush, x: number, y: number, height: number, { wall, tile }: Masonry): void {
  for (const dx of [-0.3, -0.12, 0.12, 0.3]) carved(brush, 'M-.02 0V-.58H.02V0Z', x + dx * height, y, height, wall);
  carved(brush, 'M-.5 0V-.05H-.42V-.1H.42V-.05H.5V0ZM-.36 -.55L-.44 -.64H.44L.36 -.55Z', x, y, height, wall);
  carved(brush, 'M-.33 -.64Q-.33 -.92 -.02 -.95L0 -1.04L.02 -.95Q.33 -.92 .33 -.64Z', x, y, height, tile);
  brush.path('M0 -.95Q-.18 -.85 -.17 -.64M0 -.95V-.64M0 -.95Q.18 -.85 .17 -.64', x, y, height, undefined, wall, 0.6);
}

/** A great vault between blind arcades. */
export function vault(brush: Brush, x: number, y: number, height: number, { wall, opening }: Masonry): void {
  carved(brush, 'M-1 0V-.74H-.4Q0 -1.26 .4 -.74H.72L.8 -.52L.94 -.48L1 0Z', x, y, height, wall);
  const depth = brush.gradient(0, y - height, 0, y, opening, darker(wall, 0.3));
  brush.path('M-.36 0C-.36 -1.2 .36 -1.2 .36 0Z', x, y, height, depth, lighter(wall, 0.5), 1);
  for (const [storey, bays] of [
    [-0.88, -0.7, -0.52, 0.52, 0.7, 0.88],
    [-0.88, -0.7, -0.52, 0.52, 0.7],
    [-0.88, -0.7, -0.52, 0.52],
  ].entries())
    for (const dx of bays)
      arch(
        brush,
        x + dx * height,
        y - height * (0.04 + storey * 0.23),
        height * 0.1,
        height * 0.17,
        darker(wall, 0.45),
      );
}

/** A square tomb of white stone on a stepped plinth. */
export function tomb(brush: Brush, x: number, y: number, height: number, { wall, opening }: Masonry): void {
  carved(brush, 'M-.34 -.2V-.8H-.39V-.87H-.24V-1H.24V-.87H.39V-.8H.34V-.2Z', x, y, height, wall);
  for (const step of [0, 1, 2])
    carved(brush, `M-${0.75 - step * 0.14} 0V-.08H${0.75 - step * 0.14}V0Z`, x, y - step * height * 0.08, height, wall);
  brush.path('M-.24 -.26V-.74H.24V-.26Z', x, y, height, darker(wall, 0.25));
  brush.path('M-.07 -.26V-.55H.07V-.26Z', x, y, height, opening);
  for (const dx of [-0.16, 0.16]) column(brush, x + dx * height, y - height * 0.25, height * 0.5, wall, true);
}

/** A tall lattice of crossing ribs. */
export function lattice(brush: Brush, x: number, y: number, height: number, { wall, tile }: Masonry): void {
  carved(brush, 'M-.3 0Q-.36 -.7 0 -1Q.36 -.7 .3 0L.16 -.3L0 -.08L-.16 -.3Z', x, y, height, tile);
  const ribs =
    'M-.3 0Q-.36 -.7 0 -1Q.36 -.7 .3 0L-.28 -.58L.14 -.86M-.3 0L.28 -.58L-.14 -.86M0 0L-.31 -.3L.22 -.74M0 0L.31 -.3L-.22 -.74';
  brush.path(ribs, x, y, height, undefined, wall, Math.max(1, height / 32));
}

/** A cliff with a procession cut into it. */
export function relief(brush: Brush, x: number, y: number, height: number, colour: string): void {
  carved(
    brush,
    'M-1 0L-.84 -.5L-.66 -.58L-.56 -.92L-.2 -1.04L.1 -.9L.44 -1L.66 -.66L.84 -.56L1 0Z',
    x,
    y,
    height,
    colour,
  );
  brush.path('M-.52 -.26V-.74H.52V-.26Z', x, y, height, darker(colour, 0.35), darker(colour, 0.55), 0.7);
  const walker = 'M-.16 0L-.1 -.66H.1L.16 0ZM.13 -.84A.13 .13 0 1 1 -.13 -.84A.13 .13 0 1 1 .13 -.84Z';
  for (const [i, dx] of [-0.38, -0.14, 0, 0.14, 0.28, 0.42].entries())
    brush.path(walker, x + dx * height, y - height * 0.28, height * (i ? 0.28 : 0.42), lighter(colour, 0.5));
  brush.path('M-.08 -.67L.14 -.7L.36 -.67L.14 -.61Z', x, y, height, lighter(colour, 0.5));
}

/** Ridges that the wind has cut from the desert floor. */
export function kalut(brush: Brush, x: number, y: number, height: number, colour: string): void {
  carved(brush, 'M-.7 0L-.42 -.3L-.38 -.8L-.2 -.84L-.14 -1H.14L.2 -.62L.38 -.58L.44 -.26L.7 0Z', x, y, height, colour);
  brush.path('M-.4 -.5H.39M-.38 -.68H.18M-.44 -.28H.43', x, y, height, undefined, darker(colour, 0.25), 0.7);
}

export function lighthouse(brush: Brush, x: number, y: number, height: number, { wall, opening }: Masonry): void {
  brush.glow(x, y - height * 0.86, height * 0.5, '#ffe49a');
  carved(brush, 'M-.15 0L-.09 -.72H-.14V-.78H.14V-.72H.09L.15 0Z', x, y, height, wall);
  brush.path('M-.08 -.78V-.92H.08V-.78Z', x, y, height, '#fff3b0', opening, 0.7);
  carved(brush, 'M-.13 -.92L0 -1.04L.13 -.92ZM-.125 -.3L-.115 -.42H.115L.125 -.3Z', x, y, height, '#c4394a');
}
