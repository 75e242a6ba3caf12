import type { Brush } from '../common/brush';
import { picture } from '../common/picture';
import { type Box, centred, clamp, type Piece, TOUCH } from '../common/scene';
import { cartouche } from '../common/scenery/ornament';
import { CREAM, NIGHT } from '../common/theme';
import { basePieces } from './bases';
import { draftPieces } from './draft';
import { heldPieces, holderOf, tallyPiece } from './held';
import { platePieces } from './plates';
import { sheetPieces } from './sheets';
import type { Table } from './table';

const invitationPaint = picture((brush: Brush, text: string) => {
  const { w, h } = brush;
  brush.panel(12, NIGHT);
  cartouche(brush, { x: 8, y: 10, w: w - 16, h: h - 20 }, '#1c3070');
  brush.text(text, w / 2, h / 2, { size: 20, colour: CREAM, width: w - 60 });
});

function playPieces(table: Table, area: Box): Piece[] {
  const { w, h, voice, lit } = table;
  const holder = holderOf(table);
  const handH = w < h ? clamp(h * 0.185, 79, 150) : clamp(h * 0.28 - 10, 82, 190);
  const footH = holder === undefined ? 16 : handH + (holder === table.seat ? 0 : 6);
  const foot = { ...area, y: area.y + area.h - footH, h: footH };
  const field = { ...area, h: area.h - footH - 2 };
  const invitation: Piece = {
    key: 'invitation',
    ...centred(field, Math.min(280, w * 0.7), 76),
    paint: invitationPaint(voice.t('scene.play-here')),
    pick: 'table',
    shadow: true,
    hides: true,
  };
  return [
    ...basePieces(table, field),
    ...(holder === undefined ? [tallyPiece(table, foot)] : heldPieces(table, holder, foot)),
    ...(lit.has('table') ? [invitation] : []),
  ];
}

export function layout(table: Table): Piece[] {
  const { w, h, view, lit } = table;
  const pad = w > 800 ? 6 : 3;
  const plates = { x: pad, y: pad, w: w - 2 * pad, h: h > 560 ? 50 : TOUCH };
  const below = { ...plates, y: plates.y + plates.h + pad, h: h - plates.h - 3 * pad };
  const drafting = view.phase === 'draft' || view.phase === 'first-player';
  const pieces = drafting ? draftPieces(table, below) : playPieces(table, below);
  const sheet = sheetPieces(table, below);
  if (sheet.length === 0) return [...platePieces(table, plates), ...pieces];
  const stuck = !sheet.some(({ pick }) => lit.has(pick ?? '')) && lit.size > 0;
  return [
    ...platePieces(table, plates),
    ...pieces.map((piece) => ({ ...piece, pick: undefined, beckons: false })),
    ...sheet.map((piece) => (piece.key === 'sheet close' ? { ...piece, beckons: stuck } : piece)),
  ];
}
