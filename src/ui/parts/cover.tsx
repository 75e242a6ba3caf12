import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Cover } from '../../../scenes/common/presentation';

/** The paints are fetched after the page shows. Until they come, or if they never do, the tile has its plain colours. */
export function CoverPicture({ cover }: { cover: Cover }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    import('../../../scenes/common/cover-picture').then(
      ({ drawCover }) => canvas.current && drawCover(canvas.current, cover, Math.min(2.5, devicePixelRatio * 1.5)),
      () => {},
    );
  }, [cover]);
  return (
    <div class="cover" style={{ '--dark': cover.hue[0], '--light': cover.hue[1] }}>
      <canvas ref={canvas} />
    </div>
  );
}
