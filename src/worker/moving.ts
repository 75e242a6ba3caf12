// Takes a profile and its tables out of this browser, and brings them into it: by a link, or in a backup.
import { sameBytes } from '../crypto/encoding';
import { tableSecret } from '../crypto/person';
import { same } from '../engine/plain';
import { exportGames, withArchive } from '../log/archive';
import { copyOfTable, openDatabase, type TableNote } from '../log/database';
import { addressOf } from '../net/address';
import { storedRoom } from '../online/room-store';
import { storedPass } from '../online/stored-pass';
import { raised } from '../records/floor';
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

async function pack(note: TableNote): Promise<Table> {
  const vault = await copyOfTable(note.id, false);
  const [luggage, room, pass] = [await readLuggage(vault), await storedRoom(vault), await storedPass(vault)];
  return {
    table: { ...note, ...(pass?.floor && { floor: pass.floor }) } as Table['table'],
    secret: pass?.secret,
    record: await vault.get('record'),
    records: [...room.records, ...(luggage?.records ?? [])],
    results: [...room.results, ...(luggage?.results ?? [])],
  };
}

/** Nothing that is here is replaced. A seat that differs from this browser's own is offered when its table is opened. */
export async function unpack({ table: { floor, ...table }, secret, record, records, results }: Table): Promise<void> {
  const vault = await copyOfTable(table.id, false);
  const [own, waiting, room] = [await storedPass(vault), await readLuggage(vault), await storedRoom(vault)];
  const lacking = (brought: Uint8Array[], kind: 'records' | 'results'): Uint8Array[] => {
    const all = new Map([...(waiting?.[kind] ?? []), ...brought].map((data) => [String(data), data]));
    for (const data of room[kind]) all.delete(String(data));
    return [...all.values()];
  };
  const database = await openDatabase();
  const isSameSeat = own?.secret && secret && sameBytes(own.secret, secret);
  const highest = isSameSeat && own.floor ? raised(own.floor, floor ?? own.floor) : floor;
  const luggage: Luggage = {
    pass: secret && !(isSameSeat && same(highest, own.floor)) ? { secret, floor: highest } : waiting?.pass,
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
  const packed = await Promise.all(notes.slice(0, TABLES_IN_A_LINK).map(pack));
  const tables = packed.map(({ table: { id, game, group, floor }, secret }, index) => ({
    code: id,
    game,
    group: group?.name ?? null,
    secret: !secret || sameBytes(secret, tableSecret(profile, addressOf(id).table)) ? null : secret,
    floor: floor ?? null,
    inPlay: notes[index].turn !== undefined,
  }));
  return { text: makeProfileLink({ secret: profile, name, picture, tables }), count: notes.length - tables.length };
}

async function backup({ profile, settings }: Extract<Moving, { task: 'backup' }>): Promise<Blob> {
  const lines = [backupLine({ format: BACKUP, version: 1 }), backupLine({ profile, settings })];
  for (const note of await storedNotes()) lines.push(backupLine(await pack(note)));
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
  page.post({ kind: 'moved', count: tables.length, profile: { secret: profile, settings: { name, picture } } });
}
