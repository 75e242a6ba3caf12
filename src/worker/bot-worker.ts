import { GAMES } from '../games';
import { type Thought, think } from '../play/thinker';

addEventListener('message', ({ data }: MessageEvent<{ id: number; thought: Thought }>) => {
  postMessage({ id: data.id, move: think(GAMES, data.thought) });
});
