import { type Thought, think } from '../bots/thinker';
import { GAMES } from '../games';

addEventListener('message', ({ data }: MessageEvent<{ id: number; thought: Thought }>) => {
  postMessage({ id: data.id, move: think(GAMES, data.thought) });
});
