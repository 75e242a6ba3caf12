import * as v from 'valibot';
import { read } from '../crypto/encoding';
import { HAS_SODIUM } from '../crypto/sodium';
import { same } from '../engine/plain';
import { GAMES } from '../games';
import { LIMITS } from '../limits';
import { type Archive, COLLECTION, keepGame, withArchive } from '../log/archive';
import { describeGame } from '../records/past-game';
import { BACKUP, type Keepsake, keepsakeSchema } from '../records/profile';
import { damagedField, encodingOf, excessIn, parseSavedGame } from '../records/saved-game';
import { verifySavedGame } from '../records/verify';
import type { Failure, ImportTally } from './messages';
import { unpack } from './moving';
import { older } from './older';
import type { Page } from './session';

/** A file is given up after this many lines in a row that are no game. */
const MOST_FAULTS = 20;

async function* linesOf(file: Blob, encoding: string): AsyncGenerator<string> {
  const reader = file.stream().pipeThrough(new TextDecoderStream(encoding)).getReader();
  let rest = '';
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const [first, ...others] = chunk.value.split(/[\r\n]+/);
    const lines = [rest.length > LIMITS.savedGame ? rest : rest + first, ...others];
    rest = lines.pop() ?? '';
    yield* lines;
  }
  yield rest;
}

const lineSchema = v.object({
  at: v.fallback(v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)), 0),
  table: v.optional(v.nullable(v.pipe(v.string(), v.regex(/^[\w-]{1,80}$/))), null),
  unaided: v.fallback(v.boolean(), false),
  game: v.looseObject({}),
});

type Found = { data: Uint8Array; at: number; table: string | null; unaided?: boolean } | Keepsake | Failure;

function readLine(line: string, isBackup: boolean, modified: number): Found {
  const excess = line.length > LIMITS.savedGame ? 'file/too-large' : excessIn(line);
  if (excess) return excess;
  try {
    const json: unknown = JSON.parse(line);
    const kept = read(lineSchema, json);
    if (!kept) return (isBackup && read(keepsakeSchema, json)) || 'file/not-a-game';
    const data = new TextEncoder().encode(JSON.stringify(kept.game, null, 1));
    return { data, at: kept.at || modified, table: isBackup ? kept.table : null, unaided: isBackup && kept.unaided };
  } catch {
    return 'file/not-json';
  }
}

/** What a file holds: itself as a saved game, or each line of a collection or a backup. */
async function* contentsOf(file: File): AsyncGenerator<Found> {
  const start = new Uint8Array(await file.slice(0, 200).arrayBuffer());
  const encoding = encodingOf(start);
  const header = new RegExp(`^\\s*\\{(?=[^}]*"format":\\s*"(${COLLECTION}|${BACKUP})")(?=[^}]*"version":\\s*"?(\\d+))`);
  const [, format, version] = header.exec(new TextDecoder(encoding).decode(start)) ?? [];
  if (version === undefined) {
    yield file.size > LIMITS.savedGame
      ? 'file/too-large'
      : { data: new Uint8Array(await file.arrayBuffer()), at: file.lastModified, table: null };
  } else if (version !== '1') yield 'file/newer';
  else {
    let number = 0;
    for await (const line of linesOf(file, encoding))
      if (line.trim() !== '' && number++ > 0) yield readLine(line, format === BACKUP, file.lastModified);
  }
}

/** Gives whether the game is new, or why it is refused. A game that is here already is checked unless its file is the same. */
async function importGame(
  games: Archive,
  { data, at, table, unaided }: Extract<Found, { data: unknown }>,
): Promise<boolean | Failure> {
  const file = parseSavedGame(data);
  if (typeof file === 'string') return file;
  if (file.dealer === 'sealed' && !HAS_SODIUM) return 'app.no-wasm';
  const listed = describeGame(file, at, table, false);
  const known = listed && (await games.get('files', listed.id));
  if (known && same(parseSavedGame(new TextEncoder().encode(known)), file)) return false;
  const verdict = await verifySavedGame(GAMES, file, older);
  if (!verdict.valid || !listed) return 'file/invalid';
  const game = { ...listed, forfeited: verdict.ending !== 'played', ...(unaided && { unaided }) };
  return keepGame(games, game, new TextDecoder(encodingOf(data)).decode(data), 'imported');
}

async function importFile(games: Archive, file: File, tally: ImportTally, tell: () => void): Promise<void> {
  let faults = 0;
  for await (const found of contentsOf(file)) {
    if (typeof found === 'object' && 'profile' in found)
      tally.profile = { secret: found.profile, settings: found.settings };
    else if (typeof found === 'object' && 'records' in found) {
      await unpack(found);
      tally.tables = (tally.tables ?? 0) + 1;
    } else {
      const result = typeof found === 'string' ? found : await importGame(games, found);
      tally[typeof result === 'string' ? 'refused' : result ? 'added' : 'known']++;
      faults = typeof result === 'string' ? faults + 1 : 0;
      if (result === 'file/damaged' && !tally.reason && typeof found === 'object')
        tally.field = damagedField(found.data);
      if (typeof result === 'string') tally.reason ??= result;
      if (faults >= MOST_FAULTS) return void Object.assign(tally, { reason: 'file/too-many-faults' });
      tell();
    }
  }
}

/** Each game is checked in full, and kept by itself, so a bad one costs none of the others. */
export async function importFiles(page: Pick<Page, 'post'>, files: readonly File[]): Promise<void> {
  const tally: ImportTally = { added: 0, known: 0, refused: 0, reason: null, done: false };
  try {
    await withArchive(async (games) => {
      for (const file of files) await importFile(games, file, tally, () => page.post({ kind: 'archive', tally }));
    });
  } catch {
    Object.assign(tally, { refused: tally.refused + 1, reason: 'past.no-room' });
  }
  page.post({ kind: 'archive', tally: { ...tally, done: true } });
}
