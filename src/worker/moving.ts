// Takes a profile and its tables out of this browser, and brings them into it: by a link, or in a backup.
import { sameBytes } from '../crypto/encoding';
import { personFrom, tableSecret } from '../crypto/person';
import { exportGames, withArchive } from '../log/archive';
import { copyOfTable, openDatabase, type TableNote } from '../log/database';
import { addressOf } from '../net/address';
import { storedSecret } from '../online/keyring';
import { broughtFloor } from '../online/notes';
import { storedRoom } from '../online/room-store';
import { storedPasses } from '../online/stored-pass';
import { type Luggage, packLuggage, readLuggage } from '../records/luggage';
import {
  BACKUP,
  backupLine,
  type Keepsake,
  makeProfileLink,
  parseProfileLink,
  TABLES_IN_A_LINK,
} from '../records/profile';
import type { Moving } from './messages';
import type { Page } from './session';

type Table = Extract<Keepsake, { table: unknown }>;

async function storedNotes(): Promise<TableNote[]> {
  const database = await openDatabase();
  return database.getAll('notes').finally(() => database.close());
}

/** A table, once for each seat at it that its packing gives away. */
async function pack(note: TableNote, profile: Uint8Array): Promise<Table[]> {
  const vault = await copyOfTable(note.id, false);
  const [luggage, room, record] = [await readLuggage(vault), await storedRoom(vault), await vault.get('record')];
  const passes = await storedPasses(vault, tableSecret(profile, addressOf(note.id).table));
  return passes.map(({ secret, floor }) => ({
    table: { ...note, ...(floor && { floor }) } as Table['table'],
    secret,
    record,
    records: [...room.records, ...(luggage?.records ?? [])],
    results: [...room.results, ...(luggage?.results ?? [])],
  }));
}

/** Nothing that is here is replaced. A seat that differs from this browser's own is offered when its table is opened. */
export async function unpack({ table: { floor, ...table }, secret, record, records, results }: Table): Promise<void> {
  const vault = await copyOfTable(table.id, false);
  const [own, waiting, room] = [await storedSecret(vault), await readLuggage(vault), await storedRoom(vault)];
  const lacking = (brought: Uint8Array[], kind: 'records' | 'results'): Uint8Array[] => {
    const all = new Map([...(waiting?.[kind] ?? []), ...brought].map((data) => [String(data), data]));
    for (const data of room[kind]) all.delete(String(data));
    return [...all.values()];
  };
  const database = await openDatabase();
  if (secret && floor) {
    const [name, value] = await broughtFloor(vault, personFrom(secret).key, floor);
    await database.put('values', value, [table.id, name]);
  }
  const luggage: Luggage = {
    pass: secret && !(own && sameBytes(own, secret)) ? { secret } : waiting?.pass,
    records: lacking(records, 'records'),
    results: lacking(results, 'results'),
  };
  const hasAny = luggage.pass || luggage.records.length + luggage.results.length > 0;
  const [name, value] = packLuggage(luggage);
  if (table.online && hasAny) await database.put('values', value, [table.id, name]);
  if (record && !table.online && !(await vault.get('record')))
    await database.put('values', record, [table.id, 'record']);
  if (!(await database.getKey('notes', table.id))) await database.put('notes', { ...table, archived: true });
  database.close();
}

/** Games in play come first, then groups, and then whatever was played last. */
async function link({
  profile,
  name,
  picture,
}: Extract<Moving, { task: 'link' }>): Promise<{ text: string; count: number }> {
  const urgency = ({ turn, group }: TableNote): number => (turn ? 2 : Number(group !== undefined));
  const notes = (await storedNotes())
    .filter(({ online }) => online)
    .sort((a, b) => urgency(b) - urgency(a) || b.at - a.at);
  const packed: Table[] = [];
  let count = notes.length;
  for (const note of notes.slice(0, TABLES_IN_A_LINK)) {
    const seats = await pack(note, profile);
    if (packed.length + seats.length > TABLES_IN_A_LINK) break;
    packed.push(...seats);
    count--;
  }
  const tables = packed.map(({ table: { id, game, group, floor }, secret }) => ({
    code: id,
    game,
    group: group?.name ?? null,
    secret: !secret || sameBytes(secret, tableSecret(profile, addressOf(id).table)) ? null : secret,
    floor: floor ?? null,
    inPlay: notes.some((note) => note.id === id && note.turn !== undefined),
  }));
  return { text: makeProfileLink({ secret: profile, name, picture, tables }), count };
}

async function backup({ profile, settings }: Extract<Moving, { task: 'backup' }>): Promise<Blob> {
  const lines = [backupLine({ format: BACKUP, version: 1 }), backupLine({ profile, settings })];
  for (const note of await storedNotes()) lines.push(...(await pack(note, profile)).map(backupLine));
  return withArchive((archive) => exportGames(archive, lines.join('')));
}

export async function move(page: Page, moving: Moving): Promise<void> {
  if (moving.task === 'link') return page.post({ kind: 'moved', ...(await link(moving)) });
  if (moving.task === 'backup') return page.post({ kind: 'moved', file: await backup(moving), count: 0 });
  const moved = parseProfileLink(moving.text);
  if (!moved) return page.post({ kind: 'failure', code: 'profile.malformed' });
  const { secret: profile, name, picture, tables } = moved;
  for (const [index, { code, game, group, secret, floor, inPlay }] of moving.task === 'adopt' ? tables.entries() : []) {
    const table = {
      id: code,
      online: true,
      game,
      names: [],
      finished: false,
      at: Date.now() - index,
      ...(inPlay && { turn: { ours: false, names: [] } }),
    };
    await unpack({
      table: { ...table, ...(group !== null && { group: { name: group, faces: [] } }), ...(floor && { floor }) },
      secret: secret ?? tableSecret(profile, addressOf(code).table),
      records: [],
      results: [],
    });
  }
  page.post({
    kind: 'moved',
    count: new Set(tables.map(({ code }) => code)).size,
    profile: { secret: profile, settings: { name, picture } },
  });
}
