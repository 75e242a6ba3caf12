import type { Face, Tagged } from '../../src/engine/game';
import { halo } from './art';
import { type AnyScene, type Box, CARD_SHAPE, clamp, type Piece, type Setting } from './scene';
import { SAFFRON, TURQUOISE } from './theme';

type AnySetting = Setting<unknown, Tagged, string>;

/** On a larger canvas than this, the whole table is magnified, so that its text grows with its cards. */
const ROOMY = { w: 1060, h: 720 };
/** The least that a scene lays out for, upright and sideways. On a smaller canvas the whole table shrinks. */
const LEAST = [
  { w: 350, h: 420 },
  { w: 500, h: 340 },
];
const GLOW = 8;
const LIFT = 10;

/** The size that a scene lays out for a canvas, and how far that is magnified. */
export function tableSize(width: number, height: number): { w: number; h: number; zoom: number } {
  const scale = ({ w, h }: typeof ROOMY): number => Math.min(width / w, height / h);
  const zoom = Math.max(scale(ROOMY), Math.min(1, Math.max(...LEAST.map(scale))));
  return { w: width / zoom, h: height / zoom, zoom };
}

export function isLit(piece: Piece, lit: ReadonlySet<string>): boolean {
  return piece.beckons === true || lit.has(piece.pick ?? '');
}

/** Above the card if there is room, and otherwise beside it. */
function enlargement(scene: AnyScene, near: Box, face: Face, { w, h, voice }: AnySetting): Piece {
  const width = Math.min(230, w - 16, (h - 16) / CARD_SHAPE);
  const height = width * CARD_SHAPE;
  const fitsAbove = near.y > height + 12;
  const beside = near.x + near.w / 2 > w / 2 ? near.x - width - 10 : near.x + near.w + 10;
  return {
    key: `enlarged ${face}`,
    face,
    x: clamp(fitsAbove ? near.x + (near.w - width) / 2 : beside, 8, w - width - 8),
    y: clamp(fitsAbove ? near.y - height - 12 : near.y + (near.h - height) / 2, 8, h - height - 8),
    w: width,
    h: height,
    paint: scene.card(face, voice),
    shadow: true,
  };
}

/** Adds to a layout what the player's pointer has done: glows, a lifted or dragged card, and an enlarged one. */
export function compose(
  scene: AnyScene,
  setting: AnySetting,
  pieces: readonly Piece[],
  { dragged, enlarged }: { dragged?: { key: string; x: number; y: number }; enlarged?: Piece } = {},
  overlay: readonly Piece[] = [],
): Piece[] {
  const { lit, picked } = setting;
  const drawn: Piece[] = [];
  const above: Piece[] = [];
  for (const laid of pieces) {
    const held = picked.includes(laid.pick ?? '');
    const drag = laid.key === dragged?.key ? dragged : undefined;
    const lifted =
      held && laid.face !== undefined ? { ...laid, y: Math.max(Math.min(0, laid.y), laid.y - LIFT) } : laid;
    const moved = drag ? { ...laid, x: laid.x + drag.x, y: laid.y + drag.y, angle: 0, raised: true } : lifted;
    const piece = laid.children ? { ...moved, children: compose(scene, setting, laid.children) } : moved;
    (drag ? above : drawn).push(piece);
    if (drag || !(held || isLit(piece, lit))) continue;
    const around = { x: piece.x - GLOW, y: piece.y - GLOW, w: piece.w + 2 * GLOW, h: piece.h + 2 * GLOW };
    drawn.push({
      key: `glow ${piece.key}`,
      ...around,
      angle: piece.angle,
      paint: halo(held ? TURQUOISE : SAFFRON, GLOW),
    });
  }
  if (enlarged?.face !== undefined) above.push(enlargement(scene, enlarged, enlarged.face, setting));
  return [...drawn, ...overlay, ...above];
}
