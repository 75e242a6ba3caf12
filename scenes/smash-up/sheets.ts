import type { Face, Seat, Seen } from '../../src/engine/game';
import { range } from '../../src/engine/lists';
import { cardsOfFaction } from '../../src/games/smash-up/cards';
import { cardName, cardText, factionName } from '../../src/games/smash-up/phrases';
import type { BaseView } from '../../src/games/smash-up/view';
import { girih, label } from '../common/art';
import type { Brush } from '../common/brush';
import { lettering } from '../common/lettering';
import { picture } from '../common/picture';
import { type Box, CARD_SHAPE, cardIn, centred, grid, type Piece, TOUCH } from '../common/scene';
import { GOLD } from '../common/scenery/ornament';
import { CREAM, NIGHT, TURQUOISE } from '../common/theme';
import { cardPaint, stackPaint, stacks } from './cards';
import { faceUp } from './plates';
import { entryPiece, leavesOf, targetPieces } from './roll';
import type { Table } from './table';

const CLOSED = { zoom: 0, pile: 0, hand: 0, faction: 0, leaf: 0 };
const GAP = 4;

/** What a sheet holds. */
interface Contents {
  title: string;
  note?: string | null;
  pieces: Piece[];
  /** The card for which a target is being chosen. */
  playing?: Face;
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

/** Cards as large as they can lie, with copies in one stack. */
function spread({ set, voice }: Table, cards: readonly Seen[], box: Box, pick?: string): Piece[] {
  const piles = stacks(set, cards);
  if (piles.length === 0)
    return [{ key: 'sheet empty', ...centred(box, box.w, 22), paint: label(voice.t('scene.empty')) }];
  const size = (columns: number): number =>
    Math.min(170, box.w / columns, box.h / Math.ceil(piles.length / columns) / CARD_SHAPE);
  const columns = range(piles.length, 1).reduce((best, other) => (size(other) > size(best) ? other : best));
  const block = centred(box, columns * size(columns), Math.ceil(piles.length / columns) * size(columns) * CARD_SHAPE);
  return grid(block, piles.length, columns, GAP).map((cell, i) => {
    const [{ card, face }] = piles[i];
    const paint = stackPaint(set, piles[i], voice);
    return { key: `sheet ${card}`, ...cardIn(cell), paint, face, pick: pick && `${pick} ${card}`, shadow: true };
  });
}

/** A player's discards or face-up hand, with a button that leads to the other. */
function pileOf(table: Table, owner: Seat, pile: 'hand' | 'discard', box: Box): Contents {
  const { set, view, voice } = table;
  const { hand, deck, discard, factions } = view.players[owner];
  const open = faceUp(table, owner);
  const other =
    pile === 'hand'
      ? { text: voice.t('scene.discard', { count: discard.length }), sets: { hand: 0, pile: owner + 1 } }
      : { text: voice.t('scene.hand', { count: hand.length }), sets: { hand: owner + 1, pile: 0 } };
  const names = voice.list(factions.map((faction) => factionName(set, faction, voice)));
  return {
    title: voice.t(pile === 'hand' && open.length < hand.length ? 'scene.known' : `scene.${pile}-of`, {
      name: voice.name(owner),
    }),
    note: voice.t('scene.piles', { factions: names, hand: hand.length, deck, discard: discard.length }),
    pieces: spread(table, pile === 'hand' ? open : discard, box),
    action: open.length > 0 ? other : undefined,
  };
}

/** Under a bar of a sheet. */
function under(box: Box): Box {
  return { ...box, y: box.y + TOUCH + GAP, h: box.h - TOUCH - GAP };
}

/** A base too crowded to aim at: the minions that can be chosen there, or else all that is there, to read. */
function rollOf(table: Table, base: BaseView, box: Box): Contents {
  const { set, voice, shown, offered = table.lit } = table;
  const [title, note] = [cardName(set, base.face, voice), cardText(set, base.face, voice)];
  if (base.minions.some(({ card }) => offered.has(`minion ${card}`)))
    return { title, note, playing: inPlay(table), pieces: targetPieces(table, base, under(box)) };
  const leaves = leavesOf(table, base, box);
  const leaf = (shown.leaf ?? 0) < leaves.length ? (shown.leaf ?? 0) : 0;
  const text = voice.t('scene.more', { leaf: leaf + 1, count: leaves.length });
  const action = leaves.length > 1 ? { text, sets: { leaf: (leaf + 1) % leaves.length } } : undefined;
  return { title, pieces: leaves[leaf], action };
}

function contentsOf(table: Table, box: Box): Contents | undefined {
  const { set, view, voice, shown, seat, offered = table.lit } = table;
  if (view.phase === 'draft' && shown.faction) {
    const faction = shown.faction - 1;
    const pick = `faction ${faction}`;
    const cards = cardsOfFaction(faction).map((face) => ({ card: face, face }));
    return {
      title: factionName(set, faction, voice),
      pieces: spread(table, cards, box),
      action: offered.has(pick) ? { pick, text: voice.t('scene.pick') } : undefined,
    };
  }
  const buried = seat === null ? [] : view.players[seat].discard.filter(({ card }) => offered.has(`discarded ${card}`));
  if (buried.length > 0)
    return {
      title: voice.t('scene.recover'),
      playing: inPlay(table),
      pieces: spread(table, buried, under(box), 'discarded'),
      insists: true,
    };
  if (shown.hand) return pileOf(table, shown.hand - 1, 'hand', box);
  if (shown.pile) return pileOf(table, shown.pile - 1, 'discard', box);
  const base = shown.zoom ? view.bases.at(shown.zoom - 1) : undefined;
  return base && rollOf(table, base, box);
}

/** The card for which a target is being chosen: one picked up from the hand, or one whose effect is waiting. */
function inPlay({ view, seat, picked }: Table): Face | undefined {
  if (seat === null) return undefined;
  return view.players[seat].hand.find(({ card }) => picked.includes(`card ${card}`))?.face ?? view.resolving?.face;
}

/** The sheet that is open, if any: a faction's cards, a pile, a face-up hand or a crowded base. A tap beside its cards closes it. */
export function sheetPieces(table: Table, area: Box): Piece[] {
  const inner = { x: area.x + 5, y: area.y + 5, w: area.w - 10, h: area.h - 10 };
  const contents = contentsOf(table, under(inner));
  if (!contents) return [];
  const { set, voice } = table;
  const { title, note = null, action, insists, playing: face } = contents;
  const bar = { ...inner, h: TOUCH };
  const closeW = insists ? 0 : Math.min(100, inner.w * 0.16);
  const actionW = action ? Math.min(170, inner.w * (action.pick ? 0.42 : 0.17)) : 0;
  const close = { ...bar, x: bar.x + bar.w - closeW, w: closeW };
  const pieces: Piece[] = [
    { key: 'sheet', ...area, paint: sheetPaint(), sets: CLOSED, hides: true },
    { key: 'sheet title', ...bar, w: bar.w - closeW - actionW - 2 * GAP, paint: titlePaint(title, note) },
    ...contents.pieces,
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
