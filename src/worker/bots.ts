import type { Work } from '../bots/jobs';
import type { Thinker } from '../bots/thinker';

/** Bots think in a Worker of their own, so that the table keeps dealing meanwhile. `wakeBots` loads it ahead of time. */
export function botsInWorker(pace: () => number): { think: Thinker; work: Work; wakeBots(): void } {
  const waiting = new Map<number, (answer: never) => void>();
  let worker: Worker | undefined;
  let nextId = 0;
  const start = (): Worker => {
    const started = new Worker(new URL('./bot-worker.ts', import.meta.url), { type: 'module' });
    started.addEventListener('message', ({ data }: MessageEvent<{ id: number; answer: never }>) => {
      waiting.get(data.id)?.(data.answer);
      waiting.delete(data.id);
    });
    started.addEventListener('error', () => reportError(new Error("The bots' Worker failed")));
    return started;
  };
  const work: Work = (job, task) => {
    const id = nextId++;
    worker ??= start();
    worker.postMessage({ id, job, task });
    return new Promise((resolve) => waiting.set(id, resolve));
  };
  const think: Thinker = async (thought) => {
    const move = work('think', thought);
    await new Promise((resolve) => setTimeout(resolve, pace()));
    return move;
  };
  const wakeBots = (): void => {
    worker ??= start();
  };
  return { think, work, wakeBots };
}
