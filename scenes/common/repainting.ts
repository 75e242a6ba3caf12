import Phaser from 'phaser';
import type { Box } from './scene';

/** How an image was last drawn, and where. */
interface Trace {
  look: string;
  box: Box;
}

const { Container, Image, Particles } = Phaser.GameObjects;

/** Notes an object's images. `inherited` is the order and opacity of the containers round it. */
function trace(object: Phaser.GameObjects.GameObject, inherited: string, traces: Map<object, Trace>): void {
  if (object instanceof Container) {
    for (const child of object.list) trace(child, `${inherited} ${object.depth} ${object.alpha}`, traces);
  } else if (object instanceof Image && object.visible) {
    const { x, y, width, height } = object.getBounds();
    const { rotation } = object.getWorldTransformMatrix();
    const look = [inherited, object.texture.key, object.alpha, x, y, width, height, rotation].join();
    traces.set(object, { look, box: { x, y, w: width, h: height } });
  } else if (object instanceof Particles.ParticleEmitter) {
    // A particle's box allows for its turning. No particle is ever as it was, so each is noted as a new thing.
    object.forEachAlive(({ x, y, frame }) => {
      const reach = Math.hypot(frame.width, frame.height) / 2;
      traces.set(
        {},
        { look: '', box: { x: object.x + x - reach, y: object.y + y - reach, w: 2 * reach, h: 2 * reach } },
      );
    }, undefined);
  }
}

/**
 * Clips each frame to the places where something has changed since the last one. Without a GPU, copying a painted
 * table whole takes longer than a frame lasts, while a card in flight covers little of it.
 */
export function repaintOnlyChanges(scene: Phaser.Scene): void {
  const renderer = scene.game.renderer as Phaser.Renderer.Canvas.CanvasRenderer;
  const context = renderer.gameContext;
  let before = new Map<object, Trace>();
  renderer.on(Phaser.Renderer.Events.PRE_RENDER_CLEAR, () => {
    const now = new Map<object, Trace>();
    for (const object of scene.children.list) trace(object, '', now);
    context.save();
    context.beginPath();
    for (const [these, those] of [
      [before, now],
      [now, before],
    ]) {
      for (const [object, { look, box }] of these) {
        // Smoothing reaches a pixel beyond the edge.
        if (those.get(object)?.look !== look)
          context.rect(Math.floor(box.x) - 1, Math.floor(box.y) - 1, Math.ceil(box.w) + 3, Math.ceil(box.h) + 3);
      }
    }
    context.clip();
    before = now;
  });
  renderer.on(Phaser.Renderer.Events.POST_RENDER, () => context.restore());
}
