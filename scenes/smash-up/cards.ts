import { type Face, HIDDEN, type Seen } from '../../src/engine/game';
import type { Voice } from '../../src/games/narrator';
import { type CardSet, factionOf } from '../../src/games/smash-up/cards';
import { cardName, cardText } from '../../src/games/smash-up/phrases';
import { cardBack, moreToRead } from '../common/art';
import type { Brush } from '../common/brush';
import { darker } from '../common/colour';
import { lettering } from '../common/lettering';
import { type Paint, picture } from '../common/picture';
import type { Box } from '../common/scene';
import { cartouche, GOLD, gilt, tileBorder } from '../common/scenery/ornament';
import { CREAM, LAPIS, NIGHT, SAFFRON } from '../common/theme';
import { factionHue, frame, portrait } from './factions';
import { paintPlace } from './places';
import { pointsStar } from './points';
import type { Key } from './texts.en';

/** A card narrower than this has no room for its name. */
const NAMED = 46;

export function factionId(set: CardSet, face: Face): string {
  return set.factions[factionOf(face)].id;
}

export function parchment(brush: Brush, { x, y, w, h }: Box, radius: number): void {
  brush.box(x, y, w, h, radius, brush.gradient(0, y, 0, y + h, '#fffaec', CREAM, '#efdfb8'));
}

/** A picture, a name and a text inside a frame. The picture gives up room to a long text, and takes that of one that won't fit. */
function cardFace(brush: Brush, inner: Box, dark: string, name: string, text: string | null, art: (box: Box) => void) {
  const { x, y, w, h } = inner;
  const large = brush.w >= 80;
  const nameH = brush.w < NAMED ? 0 : large ? Math.max(15, h * 0.11) : 20;
  const pad = w * 0.035;
  const size = Math.min(17, w * 0.095);
  parchment(brush, inner, 2);
  const fits = (share: number): boolean => {
    const top = h * share + nameH;
    return brush.paragraph(text ?? '', x + pad, y + top, w - 2 * pad, h - top - 1, { size });
  };
  const wanted = text === null || !large ? [] : text.length < 45 ? [0.56, 0.44, 0.36] : [0.46, 0.36, 0.29, 0.22];
  const share = wanted.find(fits);
  const window = { ...inner, h: share ? h * share : h - nameH };
  brush.within(x, y, w, window.h + 1, 2, () => art({ ...window, h: window.h + 1 }));
  brush.box(x - 0.5, y - 0.5, w + 1, h + 1, 2, undefined, gilt(brush, inner), Math.max(0.8, w / 100));
  if (nameH === 0) return;
  const strip = { x, y: y + window.h, w, h: nameH };
  if (large) cartouche(brush, { ...strip, x: x - pad, w: w + 2 * pad, y: strip.y - 0.5, h: nameH + 1 }, dark);
  const room = large ? { ...strip, x: x + pad, w: w - 2 * pad } : strip;
  lettering(brush, name, room, { size: Math.max(10.5, w * 0.115), weight: 800, colour: large ? '#fff' : dark });
  if (text !== null && !share) moreToRead(brush, x + w - 7, strip.y - 7, CREAM);
}

/** A minion has its power in the corner, and an action a bolt. */
const factionCard = picture(
  (brush: Brush, faction: string, icon: string, name: string, text: string | null, power: string | null) => {
    const [dark, light] = factionHue(faction);
    const inner = frame(brush, faction, Math.max(3.2, brush.w * 0.062));
    cardFace(brush, inner, dark, name, text, (box) => portrait(brush, box, faction, [icon]));
    const radius = Math.max(8.5, brush.w * 0.125);
    const at = radius + 1;
    const rim = gilt(brush, { x: 0, y: 0, w: at * 2, h: at * 2 });
    if (power === null) {
      brush.box(1, 1, radius * 1.6, radius * 2, radius * 0.4, NIGHT, light, radius / 9);
      brush.path('M.25 -1L-.6 .15H-.08L-.25 1L.6 -.2H.08Z', 1 + radius * 0.8, at, radius * 0.76, SAFFRON);
      return;
    }
    brush.oval(at, at, radius, radius, darker(dark, 0.35), rim, radius / 6);
    brush.text(power, at, at, { size: radius * 1.45, colour: '#fff', weight: 800 });
  },
);

const baseCard = picture((brush: Brush, id: string, name: string, text: string, points: string) => {
  const { w, h } = brush;
  const edge = Math.max(3.2, w * 0.062);
  brush.panel(edge, LAPIS, GOLD);
  tileBorder(brush, { x: 0, y: 0, w, h }, edge);
  cardFace(brush, { x: edge, y: edge, w: w - 2 * edge, h: h - 2 * edge }, LAPIS, name, text, (box) =>
    paintPlace(brush, box, id, { x: w / 2, y: box.y + box.h * 0.84, u: Math.min(box.h * 0.72, box.w * 0.52) }),
  );
  const radius = Math.max(10, w * 0.14);
  pointsStar(brush, points, radius + 1, radius + 1, radius);
});

export function cardPaint(set: CardSet, face: Face, voice: Voice<Key>): Paint {
  if (face === HIDDEN) return cardBack();
  const card = set.cards[face];
  const [name, text] = [cardName(set, face, voice), cardText(set, face, voice)];
  if (card.kind !== 'base')
    return factionCard(
      factionId(set, face),
      card.icon,
      name,
      text,
      card.kind === 'minion' ? voice.number(card.power) : null,
    );
  const figures = voice.t('scene.base', { capacity: card.capacity, points: card.points });
  return baseCard(card.id, name, text ? `${figures}. ${text}` : figures, voice.number(card.points));
}

/** Identical cards lie in one stack, which keeps a hand of twenty readable. */
export function stacks(set: CardSet, cards: readonly Seen[]): Seen[][] {
  const byId = new Map<string, Seen[]>();
  for (const card of cards) {
    const id = card.face === HIDDEN ? String(card.card) : set.cards[card.face].id;
    byId.set(id, [...(byId.get(id) ?? []), card]);
  }
  return [...byId.values()];
}

const counted = picture((brush: Brush, single: Paint, copies: string) => {
  single.draw(brush);
  const h = Math.max(13, brush.w * 0.17);
  brush.box(brush.w - h * 1.45 - 1, 1, h * 1.45, h, h / 2, CREAM, NIGHT);
  brush.text(copies, brush.w - h * 0.725 - 1, 1 + h / 2, { size: h * 0.76, weight: 800 });
});

export function stackPaint(set: CardSet, stack: readonly Seen[], voice: Voice<Key>): Paint {
  const single = cardPaint(set, stack[0].face, voice);
  return stack.length > 1 ? counted(single, voice.t('scene.copies', { count: stack.length })) : single;
}
