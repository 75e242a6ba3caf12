import type { Face, Seat } from '../../src/engine/game';
import type { CardSet } from '../../src/games/smash-up/cards';
import { cardName } from '../../src/games/smash-up/phrases';
import type { ActionView, MinionView } from '../../src/games/smash-up/view';
import { moreToRead } from '../common/art';
import type { Brush } from '../common/brush';
import { darker, lighter } from '../common/colour';
import { type Paint, picture } from '../common/picture';
import { type Box, clamp, type Piece } from '../common/scene';
import { CREAM, INK, NIGHT, SEAT_MARKS } from '../common/theme';
import { factionId } from './cards';
import { factionHue } from './factions';
import { lettering } from './lettering';
import type { Table } from './table';
import { figureTones } from './tones';

interface Standee {
  faction: string;
  icon: string;
  name: string;
  power: string;
  /** How its power stands to the printed one. */
  change: number;
  controller: Seat;
  shielded: boolean;
  able: boolean;
}

/** Whether a card's text goes on working while it is on the table. */
export function isAble(set: CardSet, face: Face): boolean {
  return set.cards[face].auras !== undefined || set.cards[face].triggers !== undefined;
}

function footOf(h: number): number {
  return clamp(h * 0.24, 12, 22);
}

const SHIELD = 'M0 -1Q.4 -.7 .85 -.7Q.9 .55 0 1Q-.9 .55 -.85 -.7Q-.4 -.7 0 -1Z';

const standee = picture((brush: Brush, minion: Standee) => {
  const { w, h } = brush;
  const { colour, shape } = SEAT_MARKS[minion.controller];
  const [dark, light] = factionHue(minion.faction);
  const foot = footOf(h);
  const nameH = w >= 44 && h >= 60 ? (w >= 76 ? 15 : 19) : 0;
  const rim = clamp(w * 0.05, 1.5, 3);
  const radius = Math.min(w, h) * 0.13;
  const windowH = h - foot - nameH - rim;
  brush.panel(radius, brush.gradient(0, 0, 0, h, lighter(colour, 0.35), colour), darker(colour, 0.7), 0.8);
  brush.within(rim, rim, w - 2 * rim, windowH + nameH, radius * 0.7, () => {
    const size = Math.min(w * 1.05, Math.max(w - 2 * rim - 2, 26), windowH * 0.96);
    brush.panel(0, darker(dark, 0.35));
    brush.glow(w / 2, rim + windowH * 0.55, Math.max(w, windowH) * 0.62, light);
    brush.figure(minion.icon, w / 2, rim + windowH * 0.53, size, figureTones(minion.icon));
    brush.box(0, rim + windowH, w, nameH, 0, CREAM);
  });
  if (nameH) lettering(brush, minion.name, { x: rim, y: rim + windowH, w: w - 2 * rim, h: nameH }, { size: 10.5 });
  const [middle, mark] = [h - foot / 2 - 0.3, Math.min(foot * 0.3, w * 0.15)];
  const roomy = w >= 40;
  brush.mark(shape, (roomy ? 3.5 : 1.5) + mark, middle, mark, INK);
  const room = w - mark * 2 - 4;
  const size = Math.min(foot * 1.05, Math.max(10, room * 0.8));
  brush.text(minion.power, roomy ? w / 2 : w - 1.5 - room / 2, middle, { size, weight: 800, width: room });
  if (roomy && minion.change !== 0)
    brush.turn(w - 4 - mark, middle, minion.change > 0 ? 0 : 180, () =>
      brush.path('M0 -1L.9 0H.35V1H-.35V0H-.9Z', w - 4 - mark, middle, mark, INK),
    );
  const tall = windowH >= 25;
  if (minion.able) moreToRead(brush, 7, 7, CREAM);
  const [x, y] = tall ? [7, windowH + rim - 6.5] : [minion.able ? 18 : 7, 6.5];
  if (minion.shielded) brush.path(SHIELD, x, y, clamp(w * 0.1, 4.5, 6), '#e6f1ff', NIGHT, 1);
});

/** A minion on a base: its picture on a stand of its controller's colour and shape, with its power now. */
export function minionPaint({ set, voice }: Table, { face, controller, power, shielded }: MinionView): Paint {
  const card = set.cards[face];
  return standee({
    faction: factionId(set, face),
    icon: card.icon,
    name: cardName(set, face, voice),
    power: voice.number(power),
    change: card.kind === 'minion' ? Math.sign(power - card.power) : 0,
    controller,
    shielded,
    able: isAble(set, face),
  });
}

/** On a minion, seals may overlap, and their owners are named in the sheet of the base. */
const seal = picture((brush: Brush, faction: string, icon: string, owner: Seat, alone: boolean) => {
  const { w, h } = brush;
  const { colour, shape } = SEAT_MARKS[owner];
  const radius = Math.min(w, h) / 2 - 0.5;
  const [x, y] = [w / 2, h / 2];
  brush.oval(x, y, radius, radius, colour, NIGHT, 0.8);
  brush.oval(x, y, radius * 0.84, radius * 0.84, darker(factionHue(faction)[0], 0.2));
  brush.figure(icon, x, y, radius * 1.35, figureTones(icon));
  const mark = [shape, x + radius * 0.62, y + radius * 0.62, radius * 0.36, colour, NIGHT] as const;
  if (alone) brush.mark(...mark);
  else brush.shape(...mark);
  if (alone && radius > 13) moreToRead(brush, x - radius + 6, y - radius + 6, CREAM);
});

/** A lasting action, as a round seal in its owner's colour. */
export function sealPaint({ set }: Table, { face, owner }: ActionView, alone: boolean): Paint {
  return seal(factionId(set, face), set.cards[face].icon, owner, alone);
}

export function sealPiece(table: Table, action: ActionView, box: Box, alone: boolean): Piece {
  const { card, face, owner } = action;
  const home = `player ${owner}`;
  return { key: `card ${card}`, ...box, paint: sealPaint(table, action, alone), face, from: home, to: home };
}

const shadePaint = picture((brush: Brush) => brush.panel(4, `${NIGHT}90`));

/** A minion, with the actions on it down its right side. Its picture darkens while only others can be chosen. */
export function minionPieces(table: Table, minion: MinionView, box: Box, pickable: boolean): Piece[] {
  const { card, face, controller, actions } = minion;
  const home = `player ${controller}`;
  const room = box.h - footOf(box.h) - (box.h >= 60 ? 19 : 0);
  const size = Math.min(room, clamp(box.w * 0.46, 14, 30));
  const passedOver = !table.lit.has(`minion ${card}`) && [...table.lit].some((pick) => pick.startsWith('minion'));
  const shade = { key: `shade ${card}`, x: 0, y: 0, w: box.w, h: room, paint: shadePaint(), sheer: true };
  const step = Math.min(size, (room - size) / Math.max(1, actions.length - 1));
  return [
    {
      key: `card ${card}`,
      ...box,
      paint: minionPaint(table, minion),
      face,
      pick: pickable ? `minion ${card}` : undefined,
      from: home,
      to: home,
      change: 'pop',
      shadow: true,
      children: passedOver ? [shade] : [],
    },
    ...actions.map((action, i) =>
      sealPiece(table, action, { x: box.x + box.w - size + 1, y: box.y + i * step - 1, w: size, h: size }, false),
    ),
  ];
}
