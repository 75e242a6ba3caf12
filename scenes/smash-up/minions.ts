import type { Face, Seat } from '../../src/engine/game';
import type { CardSet } from '../../src/games/smash-up/cards';
import { cardName } from '../../src/games/smash-up/phrases';
import type { ActionView, MinionView } from '../../src/games/smash-up/view';
import { moreToRead } from '../common/art';
import type { Brush } from '../common/brush';
import { darker, lighter } from '../common/colour';
import { lettering } from '../common/lettering';
import { type Paint, picture } from '../common/picture';
import { type Box, clamp, type Piece, TOUCH } from '../common/scene';
import { CREAM, INK, NIGHT, SEAT_MARKS } from '../common/theme';
import { factionId } from './cards';
import { factionHue } from './factions';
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

interface Stand {
  window: Box;
  /** No higher than 0 where there is no room for a name. */
  name: Box;
  /** The controller's mark and the power: under the name, or on a low stand beside the picture. */
  figures: Box;
}

function standOf({ w, h }: Pick<Box, 'w' | 'h'>): Stand {
  const rim = clamp(w * 0.05, 1.5, 3);
  if (w >= TOUCH && h >= TOUCH && h < 62) {
    const [side, nameH] = [clamp(w * 0.32, 16, 20), w >= 58 && h < 50 ? 13 : 18];
    const window = { x: side, y: 1.5, w: w - side - 1.5, h: h - nameH - 3 };
    const name = { x: 1.5, y: h - nameH - 1.5, w: w - 3, h: nameH };
    return { window, name, figures: { ...window, x: 0, w: side } };
  }
  const foot = clamp(h * 0.24, 12, 22);
  const nameH = w >= TOUCH && h >= TOUCH ? (w >= 76 ? 15 : 19) : 0;
  const window = { x: rim, y: rim, w: w - 2 * rim, h: h - foot - nameH - rim };
  return { window, name: { ...window, y: rim + window.h, h: nameH }, figures: { x: 0, y: h - foot, w, h: foot } };
}

function drawChange(brush: Brush, change: number, x: number, y: number, size: number): void {
  if (change !== 0)
    brush.turn(x, y, change > 0 ? 0 : 180, () => brush.path('M0 -1L.9 0H.35V1H-.35V0H-.9Z', x, y, size, INK));
}

function drawFigures(brush: Brush, { y, w, h }: Box, { controller, power, change }: Standee): void {
  const { shape } = SEAT_MARKS[controller];
  if (h > w) {
    brush.mark(shape, change ? w * 0.32 : w / 2, y + h * 0.22, 3.6, INK);
    drawChange(brush, change, w * 0.77, y + h * 0.22, 3.3);
    brush.text(power, w / 2 + 0.3, y + h * 0.68, { size: Math.min(18, h * 0.62), weight: 800, width: w - 2 });
    return;
  }
  const [middle, mark] = [y + h / 2 - 0.3, Math.min(h * 0.3, w * 0.15)];
  const roomy = w >= 40;
  brush.mark(shape, (roomy ? 3.5 : 1.5) + mark, middle, mark, INK);
  const room = w - mark * 2 - 4;
  const size = Math.min(h * 1.05, Math.max(10, room * 0.8));
  brush.text(power, roomy ? w / 2 : w - 1.5 - room / 2, middle, { size, weight: 800, width: room });
  if (roomy) drawChange(brush, change, w - 4 - mark, middle, mark);
}

const SHIELD = 'M0 -1Q.4 -.7 .85 -.7Q.9 .55 0 1Q-.9 .55 -.85 -.7Q-.4 -.7 0 -1Z';

const standee = picture((brush: Brush, minion: Standee) => {
  const { w, h } = brush;
  const { colour } = SEAT_MARKS[minion.controller];
  const [dark, light] = factionHue(minion.faction);
  const { window, name, figures } = standOf(brush);
  const radius = Math.min(w, h) * 0.13;
  brush.panel(radius, brush.gradient(0, 0, 0, h, lighter(colour, 0.35), colour), darker(colour, 0.7), 0.8);
  brush.within(window.x, window.y, window.w, window.h + name.h, radius * 0.7, () => {
    const [x, y] = [window.x + window.w / 2, window.y + window.h * 0.54];
    const size = Math.min(
      w * 1.05,
      Math.max(window.w - 2, 26),
      Math.max(window.h * 0.96, Math.min(26, window.h * 1.1)),
    );
    brush.panel(0, darker(dark, 0.35));
    brush.glow(x, y, Math.max(window.w, window.h) * 0.65, light);
    brush.figure(minion.icon, x, y, size, figureTones(minion.icon));
  });
  if (name.h > 0) {
    brush.box(name.x, name.y, name.w, name.h, radius * 0.5, CREAM);
    lettering(brush, minion.name, name, { size: 10.5 });
  }
  drawFigures(brush, figures, minion);
  const left = Math.max(7, window.x + 4.5);
  if (minion.able) moreToRead(brush, left, 7, CREAM);
  const [x, y] = window.h >= 22 ? [left, window.y + window.h - 5.5] : [minion.able ? left + 11 : left, 6.5];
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
  const { window } = standOf(box);
  const room = window.y + window.h;
  const size = Math.min(room, clamp(window.w * 0.5, 14, 30));
  const passedOver = !table.lit.has(`minion ${card}`) && [...table.lit].some((pick) => pick.startsWith('minion'));
  const shade = { key: `shade ${card}`, ...window, paint: shadePaint(), sheer: true };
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
