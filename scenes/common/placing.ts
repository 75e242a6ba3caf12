import type { Box, Piece } from './scene';

export interface Spot {
  x: number;
  y: number;
}

/** A point turned clockwise about the middle of a box, by an angle in degrees. */
export function turned({ x, y }: Spot, about: Box, angle = 0): Spot {
  if (angle === 0) return { x, y };
  const [cx, cy] = [about.x + about.w / 2, about.y + about.h / 2];
  const [sin, cos] = [Math.sin((angle * Math.PI) / 180), Math.cos((angle * Math.PI) / 180)];
  return { x: cx + (x - cx) * cos - (y - cy) * sin, y: cy + (x - cx) * sin + (y - cy) * cos };
}

export function contains(piece: Piece, point: Spot): boolean {
  const { x, y } = turned(point, piece, -(piece.angle ?? 0));
  return x >= piece.x && x <= piece.x + piece.w && y >= piece.y && y <= piece.y + piece.h;
}

/** Every piece and every child, back to front, with its place, angle and opacity on the table itself. */
export function flatten(pieces: readonly Piece[], parent?: Piece): Piece[] {
  return pieces.flatMap((piece) => {
    const placed = parent ? within(parent, piece) : piece;
    return piece.children ? [placed, ...flatten(piece.children, placed)] : placed;
  });
}

function within(parent: Piece, child: Piece): Piece {
  const middle = { x: parent.x + child.x + child.w / 2, y: parent.y + child.y + child.h / 2 };
  const { x, y } = turned(middle, parent, parent.angle);
  return {
    ...child,
    x: x - child.w / 2,
    y: y - child.h / 2,
    angle: (parent.angle ?? 0) + (child.angle ?? 0),
    opacity: (parent.opacity ?? 1) * (child.opacity ?? 1),
  };
}
