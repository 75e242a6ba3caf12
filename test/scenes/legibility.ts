import { Brush, SMALLEST_TEXT } from '../../scenes/common/brush';
import { flatten, turned } from '../../scenes/common/placing';
import { createCanvas } from './node-canvas';

/** Overlaps of up to this many pixels touch only the edge of a letter. */
const SLACK = 0.75;

const ruler = createCanvas(1, 1).getContext('2d');
const widths = new Map();

function widthOf(text, font) {
  const [, weight, size, family] = /^(\d+) ([\d.]+)px (.*)$/.exec(font);
  const key = `${weight} ${text}`;
  if (!widths.has(key)) {
    ruler.font = `${weight} 100px ${family}`;
    widths.set(key, ruler.measureText(text).width / 100);
  }
  return widths.get(key) * Number(size);
}

const nothing = () => {};
class NoPath {
  addPath() {}
}

/** A brush that paints nothing, and notes where each text and mark falls. Text is measured in the page's own font. */
class NotingBrush extends Brush {
  marks = [];
  isSpare = false;

  constructor(w, h, icons) {
    const gradient = () => ({ addColorStop: nothing });
    const context = {
      createLinearGradient: gradient,
      createRadialGradient: gradient,
      getTransform: () => ({ a: 1 }),
      measureText: (text) => ({ width: widthOf(text, context.font) }),
      fillText: (text, x, baseline, width) => {
        const size = Number(/([\d.]+)px/.exec(context.font)[1]);
        const left = x - width * { left: 0, center: 0.5, right: 1 }[context.textAlign];
        if (width > 0) this.note(`"${text}"`, { x: left, y: baseline - size * 0.7, w: width, h: size * 0.7 }, size);
      },
    };
    super(new Proxy(context, { get: (own, name) => own[name] ?? nothing }), w, h, icons);
  }

  note(name, box, size) {
    this.marks.push({ name, ...box, size, spare: this.isSpare });
  }

  mark(shape, x, y, radius) {
    this.note(`a ${shape}`, { x: x - radius * 0.8, y: y - radius * 0.8, w: radius * 1.6, h: radius * 1.6 });
  }

  spare(draw) {
    const before = this.isSpare;
    this.isSpare = true;
    draw();
    this.isSpare = before;
  }

  path() {}
  finish() {}
}

/** The corners on the table of a box in a piece's picture, drawn in by the slack. */
function cornersOf(piece, { x, y, w, h }) {
  const [left, top, right, bottom] = [x + SLACK, y + SLACK, x + w - SLACK, y + h - SLACK];
  const corners = [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
  return corners.map(([cx, cy]) => turned({ x: piece.x + cx, y: piece.y + cy }, piece, piece.angle));
}

/** Two rectangles overlap unless a side of one of them parts them. */
function overlap(a, b) {
  return [a, b].every((rectangle) =>
    [1, 3].every((corner) => {
      const [dx, dy] = [rectangle[corner].x - rectangle[0].x, rectangle[corner].y - rectangle[0].y];
      const [p, q] = [a, b].map((corners) => corners.map(({ x, y }) => x * dx + y * dy));
      return Math.max(...p) > Math.min(...q) && Math.max(...q) > Math.min(...p);
    }),
  );
}

function near(a, b) {
  const reach = ({ w, h, angle }) => (angle ? Math.max(w, h) / 2 : 0);
  const gap = reach(a) + reach(b);
  return a.x < b.x + b.w + gap && b.x < a.x + a.w + gap && a.y < b.y + b.h + gap && b.y < a.y + a.h + gap;
}

const pictures = new Map();

/** A picture's marks, and what is wrong with them wherever it lies. */
function read({ paint, w, h }, icons) {
  const key = `${w.toFixed(1)} ${h.toFixed(1)} ${paint.id}`;
  if (pictures.has(key)) return pictures.get(key);
  Object.assign(globalThis, { Path2D: NoPath, DOMMatrix: NoPath });
  const brush = new NotingBrush(w, h, icons);
  if (w >= 4 && h >= 4) paint.draw(brush);
  const own = (mark) => cornersOf({ x: 0, y: 0, w, h }, mark);
  const faults = brush.marks.flatMap((mark, i) => {
    const other = brush.marks.slice(i + 1).find((later) => overlap(own(mark), own(later)));
    if (other) return `${mark.name} is printed under ${other.name}`;
    if (mark.name.endsWith('…"')) return `${mark.name} is cut short`;
    if (own(mark).some(({ x, y }) => x < 0 || y < 0 || x > w || y > h)) return `${mark.name} runs off its picture`;
    return !mark.spare && mark.size < SMALLEST_TEXT - 0.01 ? `${mark.name} is only ${mark.size.toFixed(1)} px` : [];
  });
  pictures.set(key, { marks: brush.marks.filter(({ spare }) => !spare), faults });
  return pictures.get(key);
}

/** Every number, name or mark in a layout that is covered, cut, or too small to read. */
export function illegible(layout, { w, h }, icons) {
  const pieces = flatten(layout).filter(({ opacity }) => opacity !== 0);
  return pieces.flatMap((piece, i) => {
    const { marks, faults } = read(piece, icons);
    const above = marks.length > 0 ? pieces.slice(i + 1).filter((other) => near(piece, other)) : [];
    const hidden = marks.flatMap((mark) => {
      const corners = cornersOf(piece, mark);
      if (corners.some(({ x, y }) => x < 0 || y < 0 || x > w || y > h)) return `${mark.name} is off the canvas`;
      const covers = above.filter((other) => {
        const parts = other.sheer ? read(other, icons).marks : [{ x: 0, y: 0, w: other.w, h: other.h }];
        return parts.some((part) => overlap(corners, cornersOf(other, part)));
      });
      return covers.length === 0 || covers.some(({ hides }) => hides)
        ? []
        : `${mark.name} is covered by ${covers[0].key}`;
    });
    return [...faults, ...hidden].map((fault) => `${piece.key}: ${fault}`);
  });
}
