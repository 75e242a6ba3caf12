import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { drawOn } from '../../../scenes/common/draw';
import type { Paint } from '../../../scenes/common/picture';
import { type Presentation, sceneOf } from '../../../scenes/common/presentation';
import { CARD_SHAPE, type Exhibit } from '../../../scenes/common/scene';
import type { Voice } from '../../games/narrator';
import { fontsReady } from '../fonts';
import { useWords } from '../words';

const WIDTH = 160;

type Icons = Readonly<Record<string, string>>;

/** A game's cards, and then its other pieces. */
export function exhibitsOf(presentation: Presentation, voice: Voice): Exhibit[] {
  const { narrator } = presentation;
  const scene = sceneOf(presentation);
  const cards = (narrator.gallery?.(voice) ?? []).map(({ heading, note, faces, captions }): Exhibit => {
    const items = faces.map((face, i) => {
      const { title, detail } = narrator.card(face, voice);
      return { paint: scene.card(face, voice), alt: `${title}. ${detail}`, caption: captions?.[i] };
    });
    return { heading, note, shape: CARD_SHAPE, items };
  });
  return [...cards, ...(scene.exhibits?.(voice) ?? [])];
}

/** A picture is drawn when it comes into sight, since a gallery can hold over a hundred. */
export function Picture({ paint, shape, icons }: { paint: Paint; shape: number; icons: Icons }): VNode {
  const { direction } = useWords();
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const palette = { icons, direction, density: Math.min(2.5, devicePixelRatio * 1.2) };
    const watcher = new IntersectionObserver(async (entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      watcher.disconnect();
      await fontsReady();
      if (canvas.current) drawOn(canvas.current, paint, WIDTH, WIDTH * shape, palette);
    });
    if (canvas.current) watcher.observe(canvas.current);
    return () => watcher.disconnect();
  }, [paint.id, direction]);
  return <canvas ref={canvas} width={1} height={1} style={{ aspectRatio: `1 / ${shape}` }} />;
}

export function Gallery({ exhibit: { items, shape }, icons }: { exhibit: Exhibit; icons: Icons }): VNode {
  return (
    <ul class={shape === CARD_SHAPE ? 'gallery' : 'gallery small'}>
      {items.map(({ paint, alt, caption }, i) => (
        <li key={i}>
          <Picture paint={paint} shape={shape} icons={icons} />
          {alt && <span class="unseen">{alt}</span>}
          {caption && <small>{caption}</small>}
        </li>
      ))}
    </ul>
  );
}
