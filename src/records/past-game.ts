import * as v from 'valibot';
import { count, decode } from '../crypto/encoding';
import { distinctNames } from '../dealer/names';
import { gameId } from '../dealer/proposal';
import type { Shelf } from '../engine/playable';
import type { PastGame } from '../log/archive';
import type { Vault } from '../log/vault';
import { localRecordSchema, rerun } from './local-record';
import { makeOpenFile, parseSavedGame, type SavedGame } from './saved-game';

/** What the proposals of every format have in common. */
const seatingSchema = v.looseObject({
  people: v.array(v.looseObject({ name: v.string() })),
  seats: v.array(v.looseObject({ person: count, bot: v.nullable(v.string()) })),
});

/** A saved game's line in the list. It believes the file, so one from outside must be verified first. */
export function describeGame(
  file: SavedGame,
  at: number,
  table: string | null,
  forfeited: boolean,
): PastGame | undefined {
  const listed = {
    format: 1,
    game: file.game,
    scores: file.scores,
    winners: file.winners,
    forfeited,
    at,
    table,
  } as const;
  if (file.dealer === 'open') {
    const { seats } = file.record;
    const levels = new Set(seats.flatMap(({ bot }) => bot ?? []));
    const isSolo = levels.size === 1 && seats.filter(({ bot }) => !bot).length === 1;
    const solo = isSolo ? { level: [...levels][0], seat: seats.findIndex(({ bot }) => !bot) } : null;
    return { ...listed, id: file.checksum, players: seats.map(({ name }) => name), solo };
  }
  const proposal = decode(seatingSchema, file.proposal);
  if (!proposal) return undefined;
  const names = distinctNames(proposal.people.map(({ name }) => name));
  const players = proposal.seats.map(({ person, bot }) => (bot ? null : names[person]));
  return { ...listed, id: gameId(file.table, proposal), players, solo: null };
}

export function describeText(text: string, at: number, table: string, forfeited = false): PastGame | undefined {
  const file = parseSavedGame(new TextEncoder().encode(text));
  return typeof file === 'string' ? undefined : describeGame(file, at, table, forfeited);
}

/** The game on one device that a table's storage holds, as a saved file, if it is finished. */
export async function storedLocalGame(shelf: Shelf, vault: Vault): Promise<string | undefined> {
  const stored = await vault.get('record');
  const record = stored && decode(localRecordSchema, stored);
  const run = record && rerun(shelf, record);
  if (!record || typeof run !== 'object' || !run.dealer.over) return undefined;
  const { state, open } = run.dealer.position;
  return makeOpenFile(record, run.playable.game.outcome(state, open));
}
