import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { AnyScene } from '../../../scenes/common/scene';
import type { Situation, Tabletop, TabletopEvents } from '../../../scenes/common/tabletop';
import type { Tagged } from '../../engine/game';
import { fontsReady } from '../fonts';
import { playSound } from '../sound';
import { useWords } from '../words';

/** More new events than this are a reload or a jump, and are neither animated nor sounded. */
const MOST_NEWS = 30;

/** The Phaser table. Phaser is large, so it is fetched only now. */
export function Canvas({
  scene,
  moment,
  events,
  handlers,
}: {
  scene: AnyScene;
  moment: Situation;
  events: readonly Tagged[];
  handlers: TabletopEvents;
}): VNode {
  const { t } = useWords();
  const element = useRef<HTMLDivElement>(null);
  const latest = useRef(handlers);
  const shown = useRef(events.length);
  const [tabletop, setTabletop] = useState<Tabletop | Error>();
  latest.current = handlers;
  if (tabletop instanceof Error) throw tabletop;

  useEffect(() => {
    const relay: TabletopEvents = {
      play: (move) => latest.current.play(move),
      hold: (face) => latest.current.hold(face),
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
    const frame = requestAnimationFrame(() => {
      const fresh = events.slice(shown.current);
      const news = fresh.length > MOST_NEWS ? [] : fresh;
      shown.current = events.length;
      for (const sound of new Set(news.map((event) => scene.sound(event)))) if (sound) playSound(sound);
      tabletop?.show(moment, news);
    });
    return () => cancelAnimationFrame(frame);
  }, [tabletop, moment, events]);

  return <div ref={element} class="canvas" role="img" aria-label={t('table.canvas')} />;
}
