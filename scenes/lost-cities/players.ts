import { HIDDEN, type Seat } from '../../src/engine/game';
import { crown, girih, plate, seatMark } from '../common/art';
import type { Brush } from '../common/brush';
import { picture } from '../common/picture';
import { type Box, CARD_SHAPE, centred, clamp, fan, type Piece } from '../common/scene';
import { GOLD } from '../common/scenery/ornament';
import { CREAM, SEAT_MARKS } from '../common/theme';
import { cardPaint } from './cards';
import { sides, type Table } from './routes';

/** The score at either end of the track. */
const REACH = 100;
const TRACK_MARGIN = 16;

const nameplate = picture((brush: Brush, seat: Seat, name: string, onTurn: boolean, won: boolean, line: Box) => {
  const size = clamp(line.h * 0.56, 13, 18);
  plate(brush, onTurn || won);
  brush.within(3, 3, brush.w - 6, brush.h - 6, 7, () => girih(brush, 26, `${GOLD}1c`));
  const [y, room] = [line.y + line.h / 2, line.w - size * 1.2];
  // Where there is no room for both, the crown takes the place of the seat's mark.
  const isBeside = won && brush.fits(name, room - size * 1.5 - 4);
  if (won && !isBeside) crown(brush, line.x + size * 0.45, y, size * 0.5);
  else seatMark(brush, seat, line.x + size * 0.45, y, size * 0.45);
  const width = isBeside ? room - size * 1.5 - 4 : room;
  const written = brush.text(name, line.x + size * 1.2, y, { size, colour: CREAM, align: 'left', width });
  if (isBeside) crown(brush, line.x + size * 2.1 + written, y, size * 0.55);
});

/** A score, with the word for points where there is room: alone, a Persian zero looks like an ornament. */
const scoreboard = picture((brush: Brush, seat: Seat, score: string, word: string) => {
  const { w, h } = brush;
  const wordy = w > 72;
  const style = { size: h * 0.78, colour: SEAT_MARKS[seat].colour, weight: 800 };
  if (!wordy) brush.text(score, w / 2, h / 2, { ...style, width: w });
  else {
    brush.text(score, w * 0.54, h / 2, { ...style, align: 'right', width: w * 0.54 });
    brush.text(word, w * 0.58, h * 0.56, {
      size: clamp(h * 0.38, 11, 15),
      colour: CREAM,
      weight: 500,
      align: 'left',
      width: w * 0.42,
    });
  }
});

/** Where a plate's name, score and cards go: in one line, or in two on a narrow plate. */
function partsOf(box: Box, cards: 'none' | 'backs' | 'faces'): Record<'name' | 'score' | 'hand', Box> {
  const inner = { x: box.x + 6, y: box.y + 3, w: box.w - 12, h: box.h - 6 };
  const cut = (line: Box, w: number): Box[] => [
    { ...line, w: line.w - w - 3 },
    { ...line, x: line.x + line.w - w, w },
  ];
  if (box.w > box.h * 4.5) {
    const [rest, score] = cut(inner, inner.h * 1.9);
    const [name, hand] = cut(rest, box.w * 0.38);
    return { name, hand, score };
  }
  const upper = { ...inner, h: inner.h * 0.44 };
  const lower = { ...inner, y: upper.y + upper.h, h: inner.h * 0.56 - 1 };
  if (cards === 'none') return { name: upper, hand: lower, score: lower };
  if (cards === 'faces') {
    const [name, score] = cut(upper, upper.h * 1.5);
    return { name, score, hand: lower };
  }
  const [hand, score] = cut(lower, Math.min(58, lower.h * 1.7));
  return { name: upper, hand, score };
}

/** A player's name and score, and the other player's hand. Where we know any of its cards, none lies over another. */
export function platePieces(table: Table, box: Box, seat: Seat): Piece[] {
  const { view, voice, onTurn } = table;
  const { score, hand } = view.players[seat];
  const held = seat === table.seat ? [] : hand;
  const open = held.some(({ face }) => face !== HIDDEN);
  const parts = partsOf(box, seat === table.seat ? 'none' : open ? 'faces' : 'backs');
  const line = { ...parts.name, x: parts.name.x - box.x + 2, y: parts.name.y - box.y };
  const total = (value: number) =>
    scoreboard(seat, voice.number(value), voice.t('scene.points', { count: Math.abs(value) }));
  const cardW = Math.min(parts.hand.h / CARD_SHAPE, open ? parts.hand.w / held.length : parts.hand.w);
  const places = fan(parts.hand, held.length, cardW, open ? 1 : -cardW * 0.3);
  const won = view.phase === 'over' && view.players.every((other) => other.score <= score);
  const paint = nameplate(seat, voice.name(seat), onTurn.includes(seat), won, line);
  return [
    { key: `player ${seat}`, ...box, paint, shadow: true },
    { key: `score ${seat}`, ...parts.score, paint: total(score), counter: { value: score, paint: total } },
    ...held.map(({ card, face }, i): Piece => {
      const place = centred(places[i], cardW, parts.hand.h);
      return { key: `card ${card}`, ...place, paint: cardPaint(face, voice), face, from: 'draw', change: 'flip' };
    }),
  ];
}

function along(width: number, score: number): number {
  return TRACK_MARGIN + ((clamp(score, -REACH, REACH) + REACH) / (2 * REACH)) * (width - 2 * TRACK_MARGIN);
}

const rails = picture((brush: Brush, labels: string[]) => {
  const { w, h } = brush;
  plate(brush, false);
  for (let score = -REACH; score <= REACH; score += 10)
    for (const y of [0.22, 0.78]) brush.oval(along(w, score), h * y, score % 50 ? 1 : 2, score % 50 ? 1 : 2, GOLD);
  for (const [i, text] of labels.entries())
    brush.text(text, along(w, (i - 2) * (REACH / 2)), h / 2, { size: 10, colour: CREAM, weight: 500 });
});

const marker = picture((brush: Brush, seat: Seat) => seatMark(brush, seat, brush.w / 2, brush.h / 2, brush.w * 0.48));

/** The score track. Each player's marker has its own rail, on their side of the numbers. */
export function trackPiece(table: Table, box: Box): Piece {
  const { view, voice } = table;
  const size = box.h * 0.34;
  const children = sides(table).map((seat, side): Piece => {
    const [x, y] = [along(box.w, view.players[seat].score) - size / 2, box.h * (side ? 0.21 : 0.79) - size / 2];
    return { key: `marker ${seat}`, x, y, w: size, h: size, paint: marker(seat) };
  });
  return {
    key: 'track',
    ...box,
    paint: rails([-1, -0.5, 0, 0.5, 1].map((share) => voice.number(share * REACH))),
    children,
  };
}
