import { setImmediate } from 'node:timers/promises';
import { advise, think } from '../../src/bots/thinker';
import { defaultOptions } from '../../src/engine/game';
import { findGame, GAMES } from '../../src/games';
import { LocalTable } from '../../src/local/local-table';

export const GAME_IDS = ['lost-cities', 'meeple-circus', 'smash-up'];

/** A game not yet begun. `bots` has a level for each seat, or null for a person. */
export function newRecord(id, bots, seed = 1, shelf = GAMES) {
  const { game } = findGame(shelf, id);
  const seats = bots.map((bot, seat) => ({ name: bot ? null : `Player ${seat}`, bot }));
  return { format: 1, game: id, version: game.version, options: defaultOptions(game), seats, seed, moves: [] };
}

/** Opens a table, notes all that it saves, shows and asks, and waits until it needs a person. */
export async function openDevice(record, host = {}) {
  const { shelf = GAMES } = host;
  const [saved, shown, thoughts] = [[], [], []];
  const table = new LocalTable('table', structuredClone(record), {
    shelf,
    think: async (thought) => {
      thoughts.push(structuredClone(thought));
      return think(shelf, thought);
    },
    advise: async (thought) => {
      thoughts.push(structuredClone(thought));
      return advise(shelf, thought);
    },
    save: async (stored) => void saved.push(structuredClone(stored)),
    show: (snapshot) => shown.push(structuredClone(snapshot)),
    ...host,
  });
  /** Everything here runs on promises, so one turn of the event loop finishes it. */
  const send = async (kind, move) => {
    table.command({ kind, move });
    await setImmediate();
  };
  await setImmediate();
  return { table, saved, shown, thoughts, send, now: () => shown.at(-1) };
}
