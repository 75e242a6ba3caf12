import type { Voice } from '../../src/games/narrator';
import { Brush } from '../common/brush';
import { type Paint, picture } from '../common/picture';
import type { Exhibit } from '../common/scene';
import { helpersBack, showBack } from './cards';
import type { Key } from './texts.en';
import { coinPaint, openPointsPaint, pointsPaint } from './tokens';

/** The height of a sign on a booth, at which it is drawn before it is enlarged. */
const SIZE = 24;

/** A sign in the middle of a square. `shape` is its width over its height. */
const enlarged = picture((brush: Brush, sign: Paint, shape: number) => {
  const scale = (brush.w * 0.9) / (SIZE * Math.max(1, shape));
  brush.context.translate((brush.w - SIZE * shape * scale) / 2, (brush.h - SIZE * scale) / 2);
  brush.context.scale(scale, scale);
  sign.draw(new Brush(brush.context, SIZE * shape, SIZE, {}));
});

/** What the signs on a booth mean, for the rules page. */
export function exhibits({ t, number }: Voice<Key>): Exhibit[] {
  const items = [
    { paint: enlarged(coinPaint(number(3)), 1), caption: t('legend.coins') },
    { paint: enlarged(pointsPaint(number(12)), 1.3), caption: t('legend.points') },
    { paint: enlarged(openPointsPaint(number(7), t('scene.unknown')), 1.7), caption: t('legend.open-points') },
    { paint: enlarged(showBack(number(1), false), 0.75), caption: t('legend.price') },
    { paint: enlarged(helpersBack(`\u200e×${number(3)}`), 0.9), caption: t('legend.helpers') },
  ];
  return [{ heading: t('legend.heading'), shape: 1, items }];
}
