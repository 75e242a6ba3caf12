import * as v from 'valibot';
import { read } from '../crypto/encoding';
import { HAS_SODIUM } from '../crypto/sodium';
import { GAMES } from '../games';
import { LIMITS } from '../limits';
import { type Archive, COLLECTION, keepGame, withArchive } from '../log/archive';
import { copyOfTable, openDatabase } from '../log/database';
import { addressOf } from '../net/address';
import { describeGame, describeText, storedLocalGame } from '../records/past-game';
import { encodingOf, parseSavedGame } from '../records/saved-game';
import { verifySavedGame } from '../records/verify';
import type { Failure, ImportTally } from './messages';
import { older } from './older';
import type { Page } from './session';

/** Keeps a game that has just been finished here. With storage blocked there is nowhere to, and the page has said so. */
export function archive(text: string, table: string, forfeited: boolean): Promise<unknown> {
  const game = describeText(text, Date.now(), table, forfeited);
  return withArchive(async (games) => game && keepGame(games, game, text, 'played')).catch(() => {});
}

/** Brings in the games that were finished before there was an archive. Each table is searched once. */
export async function gatherOldGames(page: Page): Promise<void> {
  const database = await openDatabase();
  await withArchive(async (games) => {
    for (const { id, online, at, archived } of await database.getAll('notes')) {
      if (archived || (online && !HAS_SODIUM) || (await games.get('marks', `searched ${id}`))) continue;
      await gatherFrom(games, id, online ? addressOf(id).table : null, at);
    }
  });
  database.close();
  page.post({ kind: 'archive', tally: null });
}

/** Only the table's last use has a date, so its games all get that one, in their order. */
async function gatherFrom(games: Archive, id: string, table: string | null, at: number): Promise<void> {
  let order = 0;
  const vault = await copyOfTable(id);
  const found =
    table === null
      ? [{ text: await storedLocalGame(GAMES, vault), forfeited: false }]
      : (await older()).storedGames(GAMES, table, vault);
  for await (const { text, forfeited } of found) {
    const game = text && describeText(text, at + order++, id, forfeited);
    if (game) await keepGame(games, game, text, 'played');
  }
  await games.put('marks', true, `searched ${id}`);
}

async function* linesOf(file: Blob, encoding: string): AsyncGenerator<string> {
  const reader = file.stream().pipeThrough(new TextDecoderStream(encoding)).getReader();
  let rest = '';
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const [first, ...others] = chunk.value.split('\n');
    const lines = [rest.length > LIMITS.savedGame ? rest : rest + first, ...others];
    rest = lines.pop() ?? '';
    yield* lines;
  }
  yield rest;
}

const lineSchema = v.object({
  at: v.fallback(v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)), 0),
  game: v.unknown(),
});

/** The saved games in a file: itself, or each line of a collection. */
async function* gamesIn(file: File): AsyncGenerator<{ data: Uint8Array; at: number } | Failure> {
  const start = new Uint8Array(await file.slice(0, 200).arrayBuffer());
  const encoding = encodingOf(start);
  const version = new RegExp(`^\\s*\\{"format":"${COLLECTION}","version":(\\d+)`).exec(
    new TextDecoder(encoding).decode(start),
  )?.[1];
  if (version === undefined) {
    yield file.size > LIMITS.savedGame
      ? 'file/too-large'
      : { data: new Uint8Array(await file.arrayBuffer()), at: file.lastModified };
  } else if (version !== '1') yield 'file/newer';
  else {
    let number = 0;
    for await (const line of linesOf(file, encoding)) {
      if (line.trim() === '' || number++ === 0) continue;
      try {
        const { at = 0, game } = read(lineSchema, JSON.parse(line)) ?? {};
        yield { data: new TextEncoder().encode(JSON.stringify(game, null, 1)), at: at || file.lastModified };
      } catch {
        yield 'file/not-json';
      }
    }
  }
}

async function importGame(games: Archive, data: Uint8Array, at: number): Promise<boolean | Failure> {
  const file = parseSavedGame(data);
  if (typeof file === 'string') return file;
  if (file.dealer === 'sealed' && !HAS_SODIUM) return 'app.no-wasm';
  const listed = describeGame(file, at, null, false);
  if (listed && (await games.getKey('games', listed.id))) return false;
  const verdict = await verifySavedGame(GAMES, file, older);
  if (!verdict.valid || !listed) return 'file/invalid';
  const game = { ...listed, forfeited: verdict.ending !== 'played' };
  return keepGame(games, game, new TextDecoder(encodingOf(data)).decode(data), 'imported');
}

/** Each game is checked in full, and kept by itself, so a bad one costs none of the others. */
export async function importGames(page: Page, files: readonly File[]): Promise<void> {
  const tally: ImportTally = { added: 0, known: 0, refused: 0, reason: null, done: false };
  try {
    await withArchive(async (games) => {
      for (const file of files) {
        for await (const found of gamesIn(file)) {
          const result = typeof found === 'string' ? found : await importGame(games, found.data, found.at);
          tally[typeof result === 'string' ? 'refused' : result ? 'added' : 'known']++;
          if (typeof result === 'string') tally.reason ??= result;
          page.post({ kind: 'archive', tally });
        }
      }
    });
  } catch {
    Object.assign(tally, { refused: tally.refused + 1, reason: 'past.no-room' });
  }
  page.post({ kind: 'archive', tally: { ...tally, done: true } });
}
