import { chooseMove } from '../bots/bot';
import type { Level } from '../bots/levels';
import { sightFor } from '../dealer/choosing';
import type { Options } from '../engine/game';
import { seededRandom } from '../engine/random';
import type { Playable } from '../games';
import { gameAt, Venue } from './venue';

const PATIENCE = 3_600_000;

/** Plays bots against each other by the real protocol. Each is a person with a browser and keys of its own. */
export async function playSealedMatch(
  playable: Playable,
  bots: readonly Level[],
  options: Options,
  seed: number,
): Promise<Venue> {
  const venue = new Venue([playable], seed);
  await venue.gather(
    playable.game.id,
    bots.map((level, seat) => `${level} ${seat + 1}`),
    options,
  );
  await venue.start();
  const randoms = bots.map((_, seat) => seededRandom(seed, seat + 1));
  const finished = (): boolean => venue.guests.every((guest) => gameAt(guest)?.referee.jointSecret);
  const mover = () =>
    venue.guests.find((guest) => {
      const { game } = guest.snapshot;
      return game?.onTurn[0] === guest.node && game.moves.length > 0 && gameAt(guest)?.referee.steps.values.size === 0;
    });
  while ((await venue.until(() => finished() || mover() !== undefined, PATIENCE)) && !finished()) {
    const guest = mover();
    const deal = guest && gameAt(guest)?.referee.deal;
    if (!guest || !deal) continue;
    const seat = guest.node;
    const task = { ...playable, position: deal.position, seat, sight: sightFor(deal, seat) };
    guest.table.command({ kind: 'move', move: chooseMove(task, bots[seat], randoms[seat]) });
  }
  if (!finished()) throw new Error(`The sealed game with seed ${seed} stalled`);
  return venue;
}
