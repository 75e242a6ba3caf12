import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { drawOn } from '../../../scenes/common/draw';
import { flatten } from '../../../scenes/common/placing';
import type { AnyScene } from '../../../scenes/common/scene';
import type { Seat, Tagged } from '../../engine/game';
import type { Voice } from '../../games/narrator';
import { fontsReady } from '../fonts';
import { useWords } from '../words';

const SIZE = { w: 640, h: 400 };
const DENSITY = 1.5;
/** The colours of the rings round what each move is made with. */
const RINGS = ['#ff5d6c', '#3ee0a0'];

/** The table as one seat saw it, drawn once, with the pieces of the move that was played and of the better one ringed. */
export function MomentPicture(props: {
  scene: AnyScene;
  view: unknown;
  seat: Seat;
  voice: Voice;
  moves: readonly Tagged[];
  label: string;
}): VNode {
  const { scene, view, seat, voice, moves, label } = props;
  const { direction } = useWords();
  const canvas = useRef<HTMLCanvasElement>(null);
  const draw = (): void => {
    const context = canvas.current?.getContext('2d');
    if (!context) return;
    const setting = {
      ...SIZE,
      view,
      seat,
      onTurn: [seat],
      secret: null,
      voice,
      lit: new Set<string>(),
      picked: [],
      shown: {},
    };
    const pieces = flatten(scene.layout(setting));
    const scratch = document.createElement('canvas');
    const palette = { icons: scene.icons, direction, density: DENSITY };
    context.setTransform(DENSITY, 0, 0, DENSITY, 0, 0);
    context.clearRect(0, 0, SIZE.w, SIZE.h);
    const ringed = moves.map((move) =>
      (scene.gestures(move, view).at(0) ?? []).map((pick) => pieces.findLast((piece) => piece.pick === pick)),
    );
    for (const piece of pieces) {
      const { x, y, w, h, angle = 0, opacity = 1 } = piece;
      context.save();
      context.globalAlpha = opacity;
      context.translate(x + w / 2, y + h / 2);
      context.rotate((angle * Math.PI) / 180);
      context.drawImage(drawOn(scratch, piece.paint, w, h, palette), -w / 2, -h / 2, w, h);
      context.restore();
    }
    const boxes = ringed.flat().flatMap((box) => box ?? []);
    // The rest is dimmed, or the rings would be lost in the scenery.
    context.save();
    for (const { x, y, w, h } of boxes) {
      context.beginPath();
      context.rect(0, 0, SIZE.w, SIZE.h);
      context.rect(x, y, w, h);
      context.clip('evenodd');
    }
    context.fillStyle = '#050b1e70';
    if (boxes.length > 0) context.fillRect(0, 0, SIZE.w, SIZE.h);
    context.restore();
    context.lineWidth = 6;
    for (const [which, some] of ringed.entries()) {
      context.strokeStyle = RINGS[which];
      context.setLineDash(which === 0 ? [12, 6] : []);
      for (const box of some)
        if (box && !ringed[1 - which].includes(box)) context.strokeRect(box.x, box.y, box.w, box.h);
    }
  };
  useEffect(() => void fontsReady().then(draw), [view, voice]);
  return (
    <canvas
      ref={canvas}
      class="moment"
      width={SIZE.w * DENSITY}
      height={SIZE.h * DENSITY}
      role="img"
      aria-label={label}
    />
  );
}
