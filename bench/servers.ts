import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { WebSocket } from 'ws';
import { playMatch } from '../src/bots/match';
import { defaultOptions } from '../src/engine/game';
import { range } from '../src/engine/lists';
import { GAMES } from '../src/games';
import { Rig } from '../test/browser/rig';
import { cpu, median, sized } from './statistics';

const PEERS = sized(2000, 5);

function movesPerSecond(playable, round) {
  const started = cpu();
  let moves = 0;
  for (const seed of range(sized(200, 2), round * 200)) {
    moves += playMatch({ ...playable, bots: ['easy', 'easy'], options: defaultOptions(playable.game), seed }).position
      .moves;
  }
  return (1000 * moves) / (cpu() - started);
}

export async function* measure() {
  for (const playable of GAMES) {
    const value = median(range(5).map((round) => movesPerSecond(playable, round)));
    yield { what: `Engine speed, ${playable.game.id}: moves a second, each rated and chosen as in a play-out`, value };
  }

  const rig = new Rig();
  try {
    const { port, pid } = await rig.serve();
    const megabytes = () => Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) / 1024;
    const empty = megabytes();
    for (const peer of range(PEERS)) {
      const socket = new WebSocket(`ws://127.0.0.1:${port}/broker/peerjs?key=peerjs&id=idle-${peer}&token=t`);
      rig.later(() => socket.terminate());
      const [answer] = await once(socket, 'message');
      if (JSON.parse(answer).type !== 'OPEN') throw new Error(`The broker refused peer ${peer}: ${answer}`);
    }
    yield {
      what: 'The server’s resident MB with 2,000 idle peers',
      value: megabytes(),
      from: `${empty.toFixed(0)} MB with none`,
    };
  } finally {
    await rig.close();
  }
}
