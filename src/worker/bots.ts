import type { Thinker } from '../bots/thinker';
import type { Tagged } from '../engine/game';

/** Bots think in a Worker of their own, so that the table keeps dealing meanwhile. `wakeBots` loads it ahead of time. */
export function botsInWorker(pace: () => number): { think: Thinker; wakeBots(): void } {
  const waiting = new Map<number, (move: Tagged) => void>();
  let worker: Worker | undefined;
  let nextId = 0;
  const start = (): Worker => {
    const started = new Worker(new URL('./bot-worker.ts', import.meta.url), { type: 'module' });
    started.addEventListener('message', ({ data }: MessageEvent<{ id: number; move: Tagged }>) => {
      waiting.get(data.id)?.(data.move);
      waiting.delete(data.id);
    });
    started.addEventListener('error', () => reportError(new Error("The bots' Worker failed")));
    return started;
  };
  const think: Thinker = async (thought) => {
    const id = nextId++;
    const move = new Promise<Tagged>((resolve) => waiting.set(id, resolve));
    worker ??= start();
    worker.postMessage({ id, thought });
    await new Promise((resolve) => setTimeout(resolve, pace()));
    return move;
  };
  const wakeBots = (): void => {
    worker ??= start();
  };
  return { think, wakeBots };
}
