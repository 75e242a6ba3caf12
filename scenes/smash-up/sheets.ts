import type { Face } from '../../src/engine/game';
import { type CardSet, cardsOfFaction } from '../../src/games/smash-up/cards';
import { cardName, factionName, factionStyle } from '../../src/games/smash-up/phrases';
import { archedPicture, label, pill, seatMark } from '../common/art';
import type { Brush } from '../common/brush';
import { picture } from '../common/picture';
import { type Box, CARD_SHAPE, cardIn, centred, grid, type Piece, TOUCH } from '../common/scene';
import { CREAM, NIGHT, TURQUOISE } from '../common/theme';
import { cardPaint, HUES, minionPaint } from './art';
import { bestColumns, type Table } from './bases';

type Item = Omit<Piece, keyof Box>;

const CLOSED = { zoom: 0, pile: 0, faction: 0 };

const sheetPaint = picture((brush: Brush) => brush.panel(12, `${NIGHT}f8`, TURQUOISE));

/** Cards laid out over the table, to read or to choose from. A tap beside them closes it. */
function sheet(
  { voice }: Table,
  area: Box,
  title: string,
  items: Item[],
  action?: { pick: string; text: string },
): Piece[] {
  const inner = { x: area.x + 8, y: area.y + 34, w: area.w - 16, h: area.h - 34 - TOUCH - 12 };
  const cells = grid(inner, items.length, bestColumns(inner, items.length, CARD_SHAPE), 4);
  const [first, second] = grid(
    centred({ ...area, y: area.y + area.h - TOUCH - 6, h: TOUCH }, action ? 320 : 140, TOUCH),
    2,
    action ? 2 : 1,
    8,
  );
  const close = action ? second : { ...first, h: TOUCH };
  return [
    {
      key: 'sheet',
      ...area,
      paint: sheetPaint(),
      sets: CLOSED,
    },
    { key: 'sheet title', x: area.x + 8, y: area.y + 6, w: area.w - 16, h: 22, paint: label(title) },
    ...items.map((item, i) => ({ ...item, ...cardIn(centred(cells[i], Math.min(cells[i].w, 170), cells[i].h)) })),
    ...(action ? [{ key: 'sheet action', ...first, paint: button(action.text, true), pick: action.pick }] : []),
    { key: 'sheet close', ...close, paint: button(voice.t('scene.close'), false), sets: CLOSED },
  ];
}

const button = picture((brush: Brush, text: string, primary: boolean) => {
  brush.panel(10, primary ? TURQUOISE : undefined, TURQUOISE);
  brush.text(text, brush.w / 2, brush.h / 2, { size: 16, colour: primary ? NIGHT : CREAM, width: brush.w - 12 });
});

/** One of each different card. A card that can be chosen stands for its copies. */
function different<T extends { face: Face }>(set: CardSet, cards: readonly T[]): T[] {
  return cards.filter(
    ({ face }, i) => cards.findIndex((other) => set.cards[other.face].id === set.cards[face].id) === i,
  );
}

/** The sheet that is open, if any: a faction's cards, a discard pile, or a crowded base. */
export function sheetPieces(table: Table, area: Box): Piece[] {
  const { set, view, voice, shown, lit, seat } = table;
  const plain = (face: Face, key: number): Item => ({ key: `sheet ${key}`, paint: cardPaint(set, face, voice), face });
  if (view.phase === 'draft' && shown.faction) {
    const faction = shown.faction - 1;
    const cards = different(
      set,
      cardsOfFaction(faction).map((face) => ({ face })),
    ).map(({ face }) => plain(face, face));
    const pick = `faction ${faction}`;
    return sheet(
      table,
      area,
      factionName(set, faction, voice),
      cards,
      lit.has(pick) ? { pick, text: voice.t('scene.pick') } : undefined,
    );
  }
  const recovering = [...lit].some((pick) => pick.startsWith('discarded'));
  const owner = recovering ? seat : (shown.pile ?? 0) - 1;
  if (owner !== null && owner >= 0) {
    const pile = view.players[owner].discard.filter(({ card }) => !recovering || lit.has(`discarded ${card}`));
    const cards = (recovering ? different(set, pile) : pile).map(({ card, face }) => ({
      ...plain(face, card),
      pick: `discarded ${card}`,
    }));
    const pieces = sheet(table, area, voice.t('scene.discards', { name: voice.name(owner) }), cards);
    return recovering ? pieces.slice(0, -1) : pieces;
  }
  const base = shown.zoom ? view.bases.at(shown.zoom - 1) : undefined;
  if (!base) return [];
  const minions = base.minions.map((minion) => ({
    ...plain(minion.face, minion.card),
    paint: minionPaint(set, minion, voice),
    pick: `minion ${minion.card}`,
  }));
  const others = [base, ...base.actions, ...base.minions.flatMap((minion) => minion.actions)];
  return sheet(table, area, cardName(set, base.face, voice), [
    ...minions,
    ...others.map(({ face, card }) => plain(face, card)),
  ]);
}

const factionPaint = picture(
  (brush: Brush, faction: number, icon: string, name: string, manner: string, owner: number) => {
    const { w, h } = brush;
    const hue = HUES[faction];
    const tall = h > 170;
    const art = tall
      ? { x: w * 0.2, y: 10, w: w * 0.6, h: h * 0.52 }
      : { x: 5, y: 5, w: Math.min(w * 0.3, h * 0.4), h: Math.min(w * 0.3, h * 0.4) };
    const textTop = art.y + art.h + (tall ? 32 : 2);
    brush.context.globalAlpha = owner < 0 ? 1 : 0.55;
    brush.panel(12, CREAM, hue[0], 2);
    archedPicture(brush, icon, hue, art.x, art.y, art.w, art.h);
    const title = tall
      ? { x: 6, y: textTop - 28, w: w - 12, h: 26 }
      : { x: art.w + 8, y: art.y, w: w - art.w - 12, h: art.h };
    const style = { size: tall ? 20 : 16, colour: hue[0], weight: 800 };
    brush.title(name, title.x, title.y, title.w, title.h, style);
    if (tall || owner < 0) brush.paragraph(manner, 6, textTop, w - 12, h - textTop - 5, { size: 14 });
    brush.context.globalAlpha = 1;
    if (owner >= 0) seatMark(brush, owner, 15, h - 15, 9);
  },
);

export function draftPieces({ set, view, voice, lit }: Table, area: Box): Piece[] {
  const cells = grid(area, set.factions.length, area.w > area.h * 1.3 ? 4 : 2, 8);
  return set.factions.flatMap(({ icon }, faction): Piece[] => {
    const owner = view.players.findIndex((player) => player.factions.includes(faction));
    const paint = factionPaint(
      faction,
      icon,
      factionName(set, faction, voice),
      factionStyle(set, faction, voice),
      owner,
    );
    const box = cells[faction];
    const tile = {
      key: `faction ${faction}`,
      ...box,
      paint,
      sets: { faction: faction + 1 },
      beckons: lit.has(`faction ${faction}`),
    };
    const name = {
      key: `picked ${faction}`,
      ...centred({ ...box, y: box.y + box.h * (box.h > 170 ? -0.1 : 0.2) }, Math.min(120, box.w - 10), 24),
      from: `player ${owner}`,
    };
    return owner < 0 ? [tile] : [tile, { ...name, paint: pill(voice.name(owner), NIGHT, CREAM) }];
  });
}
