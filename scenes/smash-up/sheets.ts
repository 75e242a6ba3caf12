import type { Face, Seat, Seen } from '../../src/engine/game';
import { range } from '../../src/engine/lists';
import { cardsOfFaction } from '../../src/games/smash-up/cards';
import { cardName, cardText, factionName } from '../../src/games/smash-up/phrases';
import type { ActionView, BaseView } from '../../src/games/smash-up/view';
import { girih, label, moreToRead } from '../common/art';
import type { Brush } from '../common/brush';
import { type Paint, picture } from '../common/picture';
import { type Box, CARD_SHAPE, cardIn, centred, grid, type Piece, TOUCH } from '../common/scene';
import { GOLD } from '../common/scenery/ornament';
import { CREAM, NIGHT, SAFFRON, TURQUOISE } from '../common/theme';
import { cardPaint, parchment, stackPaint, stacks } from './cards';
import { lettering } from './lettering';
import { minionPaint, sealPaint } from './minions';
import { faceUp } from './plates';
import type { Table } from './table';

const CLOSED = { zoom: 0, pile: 0, hand: 0, faction: 0 };
const GAP = 4;

/** What a sheet holds. */
interface Contents {
  title: string;
  note?: string | null;
  pieces(box: Box): Piece[];
  /** A second button, beside the one that closes it. */
  action?: { text: string } & Pick<Piece, 'pick' | 'sets'>;
  /** It waits for a choice, and can't be closed. */
  insists?: boolean;
}

const sheetPaint = picture((brush: Brush) => {
  brush.within(0, 0, brush.w, brush.h, 8, () => {
    brush.panel(0, brush.gradient(0, 0, 0, brush.h, '#16275a', NIGHT));
    girih(brush, 56, '#ffffff09');
  });
  brush.panel(8, undefined, GOLD, 1.4);
});

const button = picture((brush: Brush, text: string, primary: boolean) => {
  const { w, h } = brush;
  brush.panel(10, primary ? TURQUOISE : NIGHT, TURQUOISE);
  lettering(brush, text, { x: 5, y: 5, w: w - 10, h: h - 10 }, { size: 15, colour: primary ? NIGHT : CREAM });
});

const titlePaint = picture((brush: Brush, title: string, note: string | null) => {
  const { w, h } = brush;
  const noted = note !== null && brush.paragraph(note, 0, 18, w, h - 18, { size: 12, colour: CREAM });
  lettering(brush, title, { x: 0, y: 0, w, h: noted ? 18 : h }, { size: noted ? 15 : 17, colour: '#ffe08a' });
});

/** A name and a text, with room on the left for a picture. */
const entryPaint = picture((brush: Brush, name: string, text: string | null, indent: number, played: boolean) => {
  const { w, h } = brush;
  if (played) brush.panel(6, '#ffe9a8', SAFFRON, 2);
  else parchment(brush, { x: 0, y: 0, w, h }, 6);
  const room = { x: indent + 2, y: 1, w: w - indent - 4, h: h - 2 };
  const line = Math.min(18, h * 0.26);
  const read = text !== null && brush.paragraph(text, room.x, line + 1, room.w, h - line - 1.5, { size: 13 });
  lettering(brush, name, read ? { ...room, h: line } : room, { size: read ? line * 0.85 : 13, weight: 800 });
  if (text !== null && !read) moreToRead(brush, w - 7, h - 7, CREAM);
});

interface Entry {
  key: string;
  face: Face;
  name: string;
  sign: Paint;
  pick?: string;
}

function entryPiece({ set, voice }: Table, { name, sign, ...entry }: Entry, box: Box, played = false): Piece {
  const h = Math.min(box.h - 4, 58);
  const w = Math.min(h * (played ? 1 / CARD_SHAPE : 0.8), 43);
  const paint = entryPaint(name, cardText(set, entry.face, voice), w + 2, played);
  const picture = { key: `${entry.key} sign`, x: 2, y: (box.h - h) / 2, w, h, paint: sign };
  return { ...entry, ...box, paint, children: [picture] };
}

/** Everything at a base, each with its text, and each high enough for a finger. */
function roll(table: Table, base: BaseView): Contents {
  const { set, voice } = table;
  const entry = ({ card, face }: Seen, sign: Paint): Entry => {
    return { key: `sheet ${card}`, face, name: cardName(set, face, voice), sign };
  };
  const lasting = (action: ActionView): Entry => entry(action, sealPaint(table, action, true));
  const entries = [
    ...base.minions
      .toSorted((a, b) => a.controller - b.controller)
      .flatMap((minion) => [
        { ...entry(minion, minionPaint(table, minion)), pick: `minion ${minion.card}` },
        ...minion.actions.map(lasting),
      ]),
    ...base.actions.map(lasting),
  ];
  return {
    title: cardName(set, base.face, voice),
    note: cardText(set, base.face, voice),
    pieces(box) {
      const fitting = Math.floor((box.h + GAP) / (TOUCH + GAP));
      const columns = Math.max(Math.ceil(entries.length / fitting), Math.floor(box.w / 240));
      const rows = Math.ceil(entries.length / columns);
      const cells = grid({ ...box, h: Math.min(box.h, rows * 72) }, entries.length, columns, GAP);
      return entries.map((one, i) => entryPiece(table, one, cells[i]));
    },
  };
}

/** Cards as large as they can lie, with copies in one stack. */
function spread({ set, voice }: Table, cards: readonly Seen[], pick?: string): Contents['pieces'] {
  const piles = stacks(set, cards);
  return (box) => {
    if (piles.length === 0)
      return [{ key: 'sheet empty', ...centred(box, box.w, 22), paint: label(voice.t('scene.empty')) }];
    const size = (columns: number): number =>
      Math.min(170, box.w / columns, box.h / Math.ceil(piles.length / columns) / CARD_SHAPE);
    const columns = range(piles.length, 1).reduce((best, other) => (size(other) >= size(best) ? other : best));
    const block = centred(box, columns * size(columns), Math.ceil(piles.length / columns) * size(columns) * CARD_SHAPE);
    return grid(block, piles.length, columns, GAP).map((cell, i) => {
      const [{ card, face }] = piles[i];
      const paint = stackPaint(set, piles[i], voice);
      return { key: `sheet ${card}`, ...cardIn(cell), paint, face, pick: pick && `${pick} ${card}`, shadow: true };
    });
  };
}

/** A player's discards or face-up hand, with a button that leads to the other. */
function pileOf(table: Table, owner: Seat, pile: 'hand' | 'discard'): Contents {
  const { set, view, voice } = table;
  const { hand, deck, discard, factions } = view.players[owner];
  const open = faceUp(table, owner);
  const other =
    pile === 'hand'
      ? { text: voice.t('scene.discard', { count: discard.length }), sets: { hand: 0, pile: owner + 1 } }
      : { text: voice.t('scene.hand', { count: hand.length }), sets: { hand: owner + 1, pile: 0 } };
  const names = voice.list(factions.map((faction) => factionName(set, faction, voice)));
  return {
    title: voice.t(`scene.${pile}-of`, { name: voice.name(owner) }),
    note: voice.t('scene.piles', { factions: names, hand: hand.length, deck, discard: discard.length }),
    pieces: spread(table, pile === 'hand' ? open : discard),
    action: open.length > 0 ? other : undefined,
  };
}

function contentsOf(table: Table): Contents | undefined {
  const { set, view, voice, shown, lit, seat } = table;
  if (view.phase === 'draft' && shown.faction) {
    const faction = shown.faction - 1;
    const pick = `faction ${faction}`;
    const cards = cardsOfFaction(faction).map((face) => ({ card: face, face }));
    return {
      title: factionName(set, faction, voice),
      pieces: spread(table, cards),
      action: lit.has(pick) ? { pick, text: voice.t('scene.pick') } : undefined,
    };
  }
  const offered = seat === null ? [] : view.players[seat].discard.filter(({ card }) => lit.has(`discarded ${card}`));
  if (offered.length > 0)
    return { title: voice.t('scene.recover'), pieces: spread(table, offered, 'discarded'), insists: true };
  if (shown.hand) return pileOf(table, shown.hand - 1, 'hand');
  if (shown.pile) return pileOf(table, shown.pile - 1, 'discard');
  const base = shown.zoom ? view.bases.at(shown.zoom - 1) : undefined;
  return base && roll(table, base);
}

/** The card for which a target is being chosen: one picked up from the hand, or one whose effect is waiting. */
function inPlay({ view, seat, picked, lit }: Table): Face | undefined {
  if (seat === null || lit.size === 0) return undefined;
  return view.players[seat].hand.find(({ card }) => picked.includes(`card ${card}`))?.face ?? view.resolving?.face;
}

/** The sheet that is open, if any: a faction's cards, a pile, a face-up hand or a crowded base. A tap beside its cards closes it. */
export function sheetPieces(table: Table, area: Box): Piece[] {
  const contents = contentsOf(table);
  if (!contents) return [];
  const { set, voice } = table;
  const { title, note = null, action, insists } = contents;
  const inner = { x: area.x + 6, y: area.y + 6, w: area.w - 12, h: area.h - 12 };
  const bar = { ...inner, h: TOUCH };
  const closeW = insists ? 0 : Math.min(100, inner.w * 0.17);
  const actionW = action ? Math.min(170, inner.w * (action.pick ? 0.42 : 0.2)) : 0;
  const close = { ...bar, x: bar.x + bar.w - closeW, w: closeW };
  const face = inPlay(table);
  const top = (TOUCH + GAP) * (face === undefined ? 1 : 2);
  const pieces: Piece[] = [
    { key: 'sheet', ...area, paint: sheetPaint(), sets: CLOSED, hides: true },
    { key: 'sheet title', ...bar, w: bar.w - closeW - actionW - 2 * GAP, paint: titlePaint(title, note) },
    ...contents.pieces({ ...inner, y: inner.y + top, h: inner.h - top }),
  ];
  if (face !== undefined) {
    const name = voice.t('scene.playing', { card: cardName(set, face, voice) });
    const box = centred({ ...bar, y: bar.y + TOUCH + GAP }, Math.min(bar.w, 520), TOUCH);
    pieces.push(entryPiece(table, { key: 'sheet playing', face, name, sign: cardPaint(set, face, voice) }, box, true));
  }
  if (action) {
    const { text, ...does } = action;
    const paint = button(text, action.pick !== undefined);
    pieces.push({ key: 'sheet action', ...bar, x: close.x - GAP - actionW, w: actionW, paint, ...does });
  }
  if (!insists)
    pieces.push({ key: 'sheet close', ...close, paint: button(voice.t('scene.close'), false), sets: CLOSED });
  return pieces;
}
