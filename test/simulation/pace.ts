import { seededRandom } from '../../src/engine/random';
import { click, hasFinished, mayMove, shown } from './tables';

/**
 * Plays a game at people's pace: each thinks for `think()` milliseconds before a choice, and a page makes a forced move at once.
 * Gives each wait, from a move until somebody can make the next.
 */
export async function playAtPace(room, think = () => 15_000, patience = 3_600_000) {
  const { guests, network } = room;
  const random = seededRandom(5);
  const due = new Map();
  const waits = [];
  let movedAt = null;
  const isOver = () => guests.every(hasFinished);
  const isDue = (guest) => {
    if (!mayMove(guest)) return false;
    if (movedAt !== null && !due.has(guest)) waits.push(network.now - movedAt);
    if (!due.has(guest)) {
      movedAt = null;
      due.set(guest, network.now + (shown(guest).moves.length > 1 ? think() : 0));
    }
    return network.now >= due.get(guest);
  };
  for (let moves = 0; moves < 2000 && !isOver(); moves++) {
    if (!(await room.until(() => isOver() || guests.filter(isDue).length > 0, patience)))
      throw new Error('The game stalled');
    const mover = guests.find(isDue);
    if (!mover) continue;
    due.delete(mover);
    click(mover, shown(mover).moves[random(shown(mover).moves.length)]);
    if (due.size === 0) movedAt = network.now;
  }
  return waits.sort((a, b) => a - b);
}

export const eventsAt = (relays) =>
  relays.reduce((sum, { heard }) => sum + heard.filter(({ text }) => text.startsWith('["EVENT"')).length, 0);
