import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Director } from '../../../scenes/common/director';
import type { AnyScene } from '../../../scenes/common/scene';
import type { Situation, Tabletop, TabletopEvents } from '../../../scenes/common/tabletop';
import { fontsReady } from '../fonts';
import { playSound } from '../sound';
import { useWords } from '../words';

/** This thread carries a move to the others once it is stored, so painting gives that a head start. */
const SENDING = 80;

/** The Phaser table. Phaser is large, so it is fetched only now. */
export function Canvas({
  scene,
  situation,
  sending,
  director,
  handle,
  handlers,
}: {
  scene: AnyScene;
  situation: Situation;
  /** Our move is on its way out. */
  sending: boolean;
  director: Director;
  handle: { current: Tabletop | null };
  handlers: TabletopEvents;
}): VNode {
  const { t } = useWords();
  const element = useRef<HTMLDivElement>(null);
  const latest = useRef(handlers);
  const [tabletop, setTabletop] = useState<Tabletop | Error>();
  latest.current = handlers;
  if (tabletop instanceof Error) throw tabletop;
  handle.current = tabletop ?? null;

  useEffect(() => {
    const relay: TabletopEvents = {
      aim: (aim) => latest.current.aim(aim),
      drop: (move) => latest.current.drop(move),
      skip: () => latest.current.skip(),
    };
    const created = Promise.all([import('../../../scenes/common/tabletop'), fontsReady()]).then(
      ([module]) => (element.current ? module.Tabletop.create(element.current, scene, relay) : undefined),
      (error: Error) => void setTabletop(error),
    );
    void created.then((ready) => ready && setTabletop(ready));
    return () => void created.then((ready) => ready?.destroy());
  }, [scene]);

  // Drawing waits for the next frame, so that it never holds up a message and several snapshots cost one layout.
  useLayoutEffect(() => {
    let frame = 0;
    const draw = (): void => {
      frame = requestAnimationFrame(() => {
        const news = director.takeNews();
        for (const sound of new Set(news.map((event) => scene.sound(event)))) if (sound) playSound(sound);
        tabletop?.show(situation, news);
      });
    };
    const timer = sending ? setTimeout(draw, SENDING) : undefined;
    if (!sending) draw();
    return () => {
      clearTimeout(timer);
      cancelAnimationFrame(frame);
    };
  }, [tabletop, situation]);

  return <div ref={element} class="canvas" role="img" aria-label={t('table.canvas')} />;
}
