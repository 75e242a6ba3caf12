import type { Brush } from './brush';
import { darker, lighter } from './colour';
import { picture } from './picture';
import type { Flourish } from './scene';
import { CREAM, SAFFRON, TURQUOISE } from './theme';

const spark = picture((brush: Brush, colour: string) =>
  brush.shape('octagram', brush.w / 2, brush.h / 2, brush.w * 0.46, lighter(colour, 0.2), darker(colour), 0.6),
);

const petal = picture((brush: Brush, colour: string) =>
  brush.path('M0 -1C.9 -.4 .6 .6 0 1C-.6 .6 -.9 -.4 0 -1Z', brush.w / 2, brush.h / 2, brush.w / 2, colour),
);

/** A handful of stars from a piece, for a prize or a capture. */
export function sparks(from: string, colour: string = SAFFRON, delay = 0): Flourish[] {
  return [{ paint: spark(colour), w: 16, h: 16, from, burst: 14, delay }];
}

/** Petals and stars from a piece, in several waves, for a win. */
export function confetti(from: string, delay = 0): Flourish[] {
  return [SAFFRON, '#ff6f8b', TURQUOISE, CREAM, SAFFRON, '#ff6f8b'].map((colour, i) => {
    return { paint: i % 2 ? petal(colour) : spark(colour), w: 26, h: 26, from, burst: 26, delay: delay + i * 0.45 };
  });
}
