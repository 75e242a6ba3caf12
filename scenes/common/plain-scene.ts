import { type Face, HIDDEN, type Tagged } from '../../src/engine/game';
import type { Narrator, Voice } from '../../src/games/narrator';
import { cardBack, cornerOf, girih, pill } from './art';
import type { Brush } from './brush';
import { handPieces, withShades } from './hand';
import { type Paint, picture } from './picture';
import { type AnyScene, type Box, centred, clamp, grid, type Piece, type Setting, TOUCH } from './scene';
import { carpet } from './scenery/ornament';
import { CREAM, INK, LAPIS, SAFFRON, TURQUOISE } from './theme';

type AnyNarrator = Narrator<Tagged, Tagged, unknown>;

const PAD = 13;
/** A pick that starts with this holds a whole move. */
const MOVE = 'move ';

const ground = picture((brush: Brush) => carpet(brush, { x: 0, y: 0, w: brush.w, h: brush.h }, '#12505e', 8));

const wordCard = picture((brush: Brush, title: string, detail: string) => {
  const { w, h } = brush;
  const [pad, top] = [w * 0.07, h * (detail ? 0.45 : 0.9)];
  brush.panel(cornerOf(brush), CREAM, LAPIS, Math.max(1, w * 0.03));
  brush.within(pad, pad, w - 2 * pad, h - 2 * pad, cornerOf(brush) / 2, () => girih(brush, w / 2.6, `${LAPIS}14`));
  brush.title(title, pad, pad, w - 2 * pad, top, { size: w * (title.length > 3 ? 0.2 : 0.5), colour: LAPIS });
  brush.paragraph(detail, pad, pad + top, w - 2 * pad, h - top - 2 * pad, { size: w * 0.11 });
});

const notice = picture((brush: Brush, lines: string[]) => {
  const { w, h } = brush;
  brush.panel(14, CREAM, SAFFRON, 3);
  brush.box(6, 6, w - 12, h - 12, 9, undefined, LAPIS);
  const rows = grid({ x: 16, y: 12, w: w - 32, h: h - 24 }, lines.length, 1, 0);
  for (const [i, row] of rows.entries()) {
    if (i > 0) brush.box(row.x, row.y, row.w, 1, 0, `${LAPIS}30`);
    brush.title(lines[i], row.x, row.y, row.w, row.h, { size: clamp(row.h * 0.38, 12, 19), colour: INK, weight: 600 });
  }
});

/** What can be done with the card that has been picked up. */
function offers(
  narrator: AnyNarrator,
  { lit, view, seat, voice }: Setting<unknown, Tagged, string>,
  area: Box,
): Piece[] {
  const picks = [...lit].filter((pick) => pick.startsWith(MOVE));
  const column = centred(area, Math.min(area.w, 360), Math.min(area.h, picks.length * (TOUCH + 6) - 6));
  return grid(column, picks.length, 1, 6).map((box, i) => {
    const label = narrator.move(JSON.parse(picks[i].slice(MOVE.length)), view, seat ?? 0, voice);
    return { key: picks[i], ...box, paint: pill(label, TURQUOISE), pick: picks[i] };
  });
}

/** A table for any game, from its narrator alone: the table in words, the hand as cards, and a button for each move. */
export function plainScene(narrator: AnyNarrator): AnyScene {
  const card = (face: Face, voice: Voice): Paint => {
    if (face === HIDDEN) return cardBack();
    const { title, detail } = narrator.card(face, voice);
    return wordCard(title, detail);
  };
  return {
    icons: {},
    layout(setting) {
      const { w, h, view, seat, voice, lit } = setting;
      const handH = seat === null ? 0 : clamp(h * 0.27, 70, 180);
      const hand = { x: PAD, y: h - handH - PAD, w: w - 2 * PAD, h: handH };
      const middle = { ...hand, y: PAD, h: hand.y - 2 * PAD };
      const lines = narrator.table(view, voice);
      const held = (seat === null ? [] : narrator.hand(view, seat)).map((seen) => {
        const key = `card ${seen.card}`;
        return { key, pick: key, face: seen.face, paint: card(seen.face, voice), from: 'notice', to: 'notice' };
      });
      const board = centred(middle, Math.min(middle.w, 680), Math.min(middle.h, 24 + lines.length * 56));
      const offered = offers(narrator, setting, middle);
      return [
        { key: 'table', x: 0, y: 0, w, h, paint: ground() },
        ...(offered.length > 0 ? offered : [{ key: 'notice', ...board, paint: notice(lines), shadow: true }]),
        ...withShades(handPieces(setting, hand, held, 60), lit),
      ];
    },
    gestures: (move) => ('card' in move ? [[`card ${move.card}`, MOVE + JSON.stringify(move)]] : []),
    hasButton: () => true,
    flourishes: () => [],
    sound: () => 'card',
    card,
  };
}
