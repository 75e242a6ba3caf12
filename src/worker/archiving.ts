import { HAS_SODIUM } from '../crypto/sodium';
import { GAMES } from '../games';
import { type Archive, keepGame, type PastGame, withArchive } from '../log/archive';
import { copyOfTable, openDatabase } from '../log/database';
import { addressOf } from '../net/address';
import { describeText, storedLocalGame } from '../records/past-game';
import { older } from './older';
import type { Page } from './session';

/** Keeps a game that has just been finished here. With storage blocked there is nowhere to, and the page has said so. */
export function archive(
  text: string,
  table: string,
  marks: Partial<Pick<PastGame, 'forfeited' | 'unaided'>>,
  how: 'played' | 'imported' = 'played',
): Promise<unknown> {
  const game = describeText(text, Date.now(), table);
  return withArchive(async (games) => game && keepGame(games, { ...game, ...marks }, text, how)).catch(() => {});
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
