import { chooseMove } from '../bots/bot';
import type { Level } from '../bots/levels';
import { sightFor } from '../dealer/choosing';
import type { Options } from '../engine/game';
import { seededRandom } from '../engine/random';
import type { Playable } from '../games';
import { Room } from './room';

const PATIENCE = 3_600_000;

/** Plays bots against each other by the real protocol. Each is a person with a browser and keys of its own. */
export async function playSealedMatch(
  playable: Playable,
  bots: readonly Level[],
  options: Options,
  seed: number,
): Promise<Room> {
  const room = new Room([playable], seed);
  await room.gather(
    playable.game.id,
    bots.map((level, seat) => `${level} ${seat + 1}`),
    options,
  );
  await room.start();
  const randoms = bots.map((_, seat) => seededRandom(seed, seat + 1));
  const finished = (): boolean =>
    room.guests.every(({ table }) => table.game?.referee.final && table.game.referee.awaited.length === 0);
  const mover = () =>
    room.guests.find(
      ({ node, snapshot: { game }, table }) =>
        game?.onTurn[0] === node && game.moves.length > 0 && table.game?.referee.accepted.size === 0,
    );

  while ((await room.until(() => finished() || mover() !== undefined, PATIENCE)) && !finished()) {
    const guest = mover();
    const sitting = guest?.table.game?.referee.sitting;
    if (!guest || !sitting) continue;
    const seat = guest.node;
    const task = { ...playable, position: sitting.position, seat, sight: sightFor(sitting, seat) };
    guest.table.command({ kind: 'move', move: chooseMove(task, bots[seat], randoms[seat]) });
  }
  if (!finished()) throw new Error(`The sealed game with seed ${seed} stalled`);
  return room;
}
