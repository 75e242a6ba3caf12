import { JOBS, type Job } from '../bots/jobs';
import { GAMES } from '../games';

addEventListener('message', ({ data }: MessageEvent<{ id: number; job: Job; task: never }>) => {
  postMessage({ id: data.id, answer: JOBS[data.job](GAMES, data.task) });
});
