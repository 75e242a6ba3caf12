import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

/** What *Past games* lists of a finished game. */
export interface PastGame {
  format: 1;
  /** The game's id, or for a game on one device its checksum. */
  id: string;
  game: string;
  /** By seat; null for a bot. */
  players: (string | null)[];
  scores: number[];
  winners: number[];
  /** Resigning ended it, so it has no scores. */
  forfeited: boolean;
  /** Milliseconds since 1970. */
  at: number;
  /** The id of the stored table at which it was played here. */
  table: string | null;
  /** For one person against bots of one level: that level, and the person's seat. */
  solo: { level: string; seat: number } | null;
  /** It was played on one device, with neither Hint nor Undo. */
  unaided?: boolean;
}

interface Schema extends DBSchema {
  games: { key: string; value: PastGame };
  /** Each game's saved file, apart from the list so that reading the list stays quick. */
  files: { key: string; value: string };
  /** Games that have been deleted and must not come back by themselves, and tables that have been searched for old ones. */
  marks: { key: string; value: true };
}

export type Archive = IDBPDatabase<Schema>;

/** The file that was last opened without being kept, so that its replay outlasts a reload. */
export const LAST_OPENED = 'opened';

/** A database of its own, since a tab of an older release would block an upgrade of the tables'. */
export async function withArchive<T>(use: (archive: Archive) => Promise<T>): Promise<T> {
  const archive = await openDB<Schema>('dorehami-games', 1, {
    upgrade(database) {
      database.createObjectStore('games', { keyPath: 'id' });
      database.createObjectStore('files');
      database.createObjectStore('marks');
    },
  });
  try {
    return await use(archive);
  } finally {
    archive.close();
  }
}

/**
 * Says whether the game is new. One that is `played` here replaces its earlier file, which may lack the last signatures,
 * and keeps its date. One that is `imported` replaces nothing, and is the only kind that brings a deleted game back.
 */
export async function keepGame(
  archive: Archive,
  game: PastGame,
  file: string,
  how: 'played' | 'imported',
): Promise<boolean> {
  const transaction = archive.transaction(['games', 'files', 'marks'], 'readwrite');
  const [games, files, marks] = [
    transaction.objectStore('games'),
    transaction.objectStore('files'),
    transaction.objectStore('marks'),
  ];
  const [known, deleted] = await Promise.all([games.get(game.id), marks.get(`deleted ${game.id}`)]);
  const writes = how === 'imported' ? !known : known || !deleted;
  await Promise.all([
    writes && games.put({ ...game, at: known?.at ?? game.at }),
    writes && files.put(file, game.id),
    transaction.done,
  ]);
  return Boolean(writes) && !known;
}

export async function deleteGames(archive: Archive, ids: readonly string[]): Promise<void> {
  const transaction = archive.transaction(['games', 'files', 'marks'], 'readwrite');
  await Promise.all([
    ...ids.flatMap((id) => [
      transaction.objectStore('games').delete(id),
      transaction.objectStore('files').delete(id),
      transaction.objectStore('marks').put(true, `deleted ${id}`),
    ]),
    transaction.objectStore('files').delete(LAST_OPENED),
    transaction.done,
  ]);
}

export const COLLECTION = 'dorehami-games';

/** Every game as one file: a first line that names the format, and then a line of JSON for each. A `backup` begins
 * otherwise, and alone names each game's table, whose code lets anybody in. */
export async function exportGames(archive: Archive, backup?: string): Promise<Blob> {
  const isPrivate = backup !== undefined;
  const parts = [new Blob([backup ?? `${JSON.stringify({ format: COLLECTION, version: 1 })}\n`])];
  for (const { id, at, table, unaided } of await archive.getAll('games')) {
    const file = await archive.get('files', id);
    if (file)
      parts.push(
        new Blob([`${JSON.stringify({ at, ...(isPrivate && { table, unaided }), game: JSON.parse(file) })}\n`]),
      );
  }
  return new Blob(parts, { type: 'application/x-ndjson' });
}
