import { BrowserVault } from '../log/browser-vault';
import { openDatabase, type TableNote } from '../log/database';
import type { TableSnapshot } from '../online/snapshot';
import type { GameSnapshot } from '../view/game-snapshot';
import { pictureOf } from '../view/pictures';

export interface Storage {
  vault: BrowserVault;
  /** Updates the table's line on the home page. */
  note(note: Omit<TableNote, 'id' | 'at'>): void;
}

/** WebKit never opens a database that a page in its back-forward cache was in the middle of creating. */
const PATIENCE = 12_000;
/** How often to look whether the browser's data has been cleared. */
const CHECK = 2000;

/** Takes a table for this tab, and tells the tab that had it. Gives nothing if storage is blocked. */
export async function takeStorage(
  id: string,
  onTaken: () => void,
  onRewritten = (): void => {},
): Promise<Storage | undefined> {
  try {
    const database = await Promise.race([
      openDatabase(),
      new Promise<void>((resolve) => setTimeout(resolve, PATIENCE)),
    ]);
    if (!database) return undefined;
    const vault = await BrowserVault.take(
      database,
      id,
      crypto.getRandomValues(new Uint32Array(4)).join(),
      openDatabase,
    );
    const channel = new BroadcastChannel(`dorehami ${id}`);
    channel.postMessage('taken');
    channel.addEventListener('message', onTaken);
    vault.onRewritten = onRewritten;
    setInterval(() => vault.check().catch(() => {}), CHECK);
    let noted = '';
    const note: Storage['note'] = (fields) => {
      if (JSON.stringify(fields) === noted) return;
      noted = JSON.stringify(fields);
      vault.note({ ...fields, id, at: Date.now() }).catch(() => {});
    };
    return { vault, note };
  } catch {
    return undefined;
  }
}

/** What the home page says of a game in progress. */
export function progressOf({ seats, seat, onTurn }: GameSnapshot): Pick<TableNote, 'rivals' | 'turn'> {
  return {
    rivals: seats.flatMap(({ name }, other) => (other === seat ? [] : [name])),
    turn: { ours: seat !== null && onTurn.includes(seat), names: onTurn.flatMap((other) => seats[other].name ?? []) },
  };
}

/** What the home page shows of a group. */
export function groupOf(table: TableSnapshot): Pick<TableNote, 'group'> {
  const { name, seats, standings } = table;
  if (name === null) return {};
  const faces = seats.flatMap((seat) =>
    seat.name === null ? [] : { name: seat.name, picture: pictureOf(table, seat.id) },
  );
  const winners = standings.last?.people.flatMap((one) => (one.won ? one.name : [])) ?? [];
  return {
    group: {
      name,
      faces,
      ...(standings.last && winners.length > 0 && { last: { game: standings.last.game, winners } }),
    },
  };
}
