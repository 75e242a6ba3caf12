import { HIDDEN, type Seat } from '../../src/engine/game';
import { clockwise } from '../../src/engine/lists';
import type { CardSet } from '../../src/games/meeple-circus/cards';
import type { Move } from '../../src/games/meeple-circus/state';
import type { View } from '../../src/games/meeple-circus/view';
import { label, pill, plate, seatMark } from '../common/art';
import type { Brush } from '../common/brush';
import { picture } from '../common/picture';
import { type Box, CARD_SHAPE, clamp, fan, grid, type Piece, type Setting } from '../common/scene';
import { CREAM, NIGHT, SAFFRON, TURQUOISE } from '../common/theme';
import { cardPaint, coinPaint } from './art';
import type { Key } from './texts.en';

export type Table = Setting<View, Move, Key> & { set: CardSet };

/** Every seat, starting with our own. */
export function seatOrder({ seat, view }: Table): Seat[] {
  return clockwise(seat ?? 0, view.players.length);
}

function tag({ view, voice }: Table, seat: Seat): Piece['paint'] | undefined {
  const { round } = view.players[seat];
  if (view.phase === 'auction' && round.passed) return pill(voice.t('scene.passed'), NIGHT, CREAM);
  const ready = (view.phase === 'perform' && round.chosen) || (view.phase === 'clear' && round.cleared);
  return ready ? pill(voice.t('scene.ready'), TURQUOISE) : undefined;
}

/** The special that the Fortune Teller has shown us waits at the end of our own shelf. */
function foreseen({ set, view, voice }: Table, shelf: Box): Piece[] {
  const card = view.foreseen;
  if (!card) return [];
  const w = shelf.h / CARD_SHAPE;
  const box = { ...shelf, x: shelf.x + shelf.w - w, w };
  const caption = { x: box.x - 38, y: box.y + box.h / 2 - 8, w: 36, h: 16 };
  return [
    { key: 'foreseen', ...caption, paint: label(voice.t('scene.next'), CREAM, 500) },
    { key: `card ${card.card}`, ...box, paint: cardPaint(set, card, voice), face: card.face, from: 'round' },
  ];
}

const boothPaint = picture((brush: Brush, seat: Seat, name: string, active: boolean, row: number, coin: number) => {
  plate(brush, active);
  seatMark(brush, seat, row * 0.5, row * 0.56, row * 0.22);
  const style = {
    size: row * 0.52,
    colour: CREAM,
    align: 'left' as const,
    width: brush.w - row * 0.85 - coin * 2 - 6,
  };
  brush.text(name, row * 0.85, row * 0.56, style);
  brush.shape('octagram', brush.w - coin / 2 - 4, 4 + coin / 2, coin * 0.54, NIGHT, SAFFRON);
});

/** Each player's name, coins, points and specials, and the backs of their cards. */
export function boothPieces(table: Table, area: Box, columns: number): Piece[] {
  const { set, view, voice, onTurn } = table;
  const order = seatOrder(table);
  return grid(area, order.length, columns, area.w > 700 ? 5 : 3).flatMap((box, index) => {
    const seat = order[index];
    const { coins, points, specials, shows, helpers } = view.players[seat];
    const [name, active] = [voice.name(seat), onTurn.includes(seat)];
    const row = clamp(box.h * 0.36, 22, 32);
    const coin = row - 5;
    const paint = boothPaint(seat, name, active, row, coin);
    const corner = { x: box.x + box.w - coin - 4, y: box.y + 4, w: coin, h: coin };
    const purse = (value: number) => coinPaint(voice.number(value));
    const total = (value: number) => label(voice.number(value), CREAM, 800);
    const pieces: Piece[] = [
      { key: `player ${seat}`, ...box, paint, pick: `player ${seat}` },
      {
        key: `coins ${seat}`,
        ...corner,
        x: corner.x - coin - 1,
        paint: purse(coins),
        counter: { value: coins, paint: purse },
      },
      {
        key: `points ${seat}`,
        ...corner,
        y: corner.y + coin * 0.08,
        h: coin * 0.84,
        paint: total(points),
        counter: { value: points, paint: total },
      },
    ];

    const shelf = { x: box.x + 4, y: box.y + row + 2, w: box.w - 8, h: box.h - row - 6 };
    const width = shelf.h / CARD_SHAPE;
    const specialsW = Math.min(specials.length * (width + 2), shelf.w * 0.45);
    const won = fan({ ...shelf, w: specialsW }, specials.length, width, 2);
    for (const [i, special] of specials.entries()) {
      pieces.push({
        key: `card ${special.card}`,
        ...won[i],
        paint: cardPaint(set, special, voice),
        face: special.face,
      });
    }
    const held = seat === table.seat ? [] : [...shows, ...helpers];
    const backs = fan({ ...shelf, x: shelf.x + specialsW, w: shelf.w - specialsW }, held.length, width * 0.8, -2);
    for (const [i, card] of held.entries()) {
      const face = card.face === HIDDEN ? undefined : card.face;
      pieces.push({
        key: `card ${card.card}`,
        ...backs[i],
        paint: cardPaint(set, card, voice),
        face,
        from: 'ring',
        to: 'ring',
        change: 'flip',
      });
    }
    if (seat === table.seat) pieces.push(...foreseen(table, shelf));
    const news = tag(table, seat);
    if (news)
      pieces.push({ key: `tag ${seat}`, x: box.x + box.w / 2 - 32, y: box.y + box.h - 13, w: 64, h: 17, paint: news });
    return pieces;
  });
}
