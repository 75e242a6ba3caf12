import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { deleteGames, exportGames, type PastGame, withArchive } from '../../log/archive';
import { openDatabase, type TableNote } from '../../log/database';
import type { ImportTally, Opening } from '../../worker/messages';
import { Client } from '../client';
import { chooseFiles, dated, download } from '../download';
import { Confirm } from '../parts/dialog';
import { Fault } from '../parts/fields';
import { BackupButton } from '../parts/profile';
import { adoptProfile } from '../profile';
import { isolate } from '../voice';
import { seatName, useWords, type Words } from '../words';
import { fragmentOf } from './tables';

const PAGE = 8;

async function hasUnsearchedTables(): Promise<boolean> {
  const database = await openDatabase();
  const notes = await database.getAll('notes');
  database.close();
  const marks = new Set(await withArchive((archive) => archive.getAllKeys('marks')));
  return notes.some(({ id, archived }) => !archived && !marks.has(`searched ${id}`));
}

/** Every finished game, newest first, with the work on them that takes a Worker. */
export function usePastGames(onImported: () => void): {
  games: PastGame[];
  tally: ImportTally | undefined;
  refresh(): void;
  bringIn(files?: File[]): void;
} {
  const [games, setGames] = useState<PastGame[]>([]);
  const [tally, setTally] = useState<ImportTally>();
  // With storage blocked there is nothing to list.
  const refresh = (): void =>
    void withArchive((archive) => archive.getAll('games')).then(
      (all) => setGames(all.sort((a, b) => b.at - a.at)),
      () => {},
    );
  const bringIn = (files?: File[]): void => {
    const client = new Client({ kind: 'archive', files } satisfies Opening);
    client.state.follow(({ archive, failure }) => {
      if (archive) setTally(archive);
      if (!failure && archive !== null && !archive?.done) return;
      client.close();
      if (archive?.profile) adoptProfile(archive.profile);
      refresh();
      onImported();
    });
  };
  useEffect(() => {
    refresh();
    void hasUnsearchedTables().then(
      (any) => any && bringIn(),
      () => {},
    );
  }, []);
  return { games, tally, refresh, bringIn };
}

function scoreLine(words: Words, { players, scores, winners, forfeited }: PastGame): string {
  const parts = players.map((name, seat) => {
    const who = isolate(seatName(words, { name }, seat));
    const scored = forfeited ? who : words.t('past.score', { name: who, score: scores[seat] });
    return winners.includes(seat) ? words.t('past.winner', { scored }) : scored;
  });
  return parts.join(words.t('app.separator'));
}

export function PastGames(
  props: ReturnType<typeof usePastGames> & { tables: TableNote[]; onForget(id: string): void },
): VNode {
  const { games, tally, refresh, bringIn, tables, onForget } = props;
  const words = useWords();
  const { t, title, language } = words;
  const [shown, setShown] = useState(PAGE);
  const [deleting, setDeleting] = useState<string[]>();
  const [exported, setExported] = useState(false);
  const tableOf = ({ table }: PastGame): TableNote | undefined => tables.find(({ id }) => id === table);
  // A finished game on this device has no line but this one, and goes with it.
  const remove = async (ids: string[]): Promise<void> => {
    await withArchive((archive) => deleteGames(archive, ids));
    const kept = new Set(games.flatMap(({ id, table }) => (ids.includes(id) ? [] : table)));
    const gone = new Set(games.flatMap(({ table }) => (kept.has(table) ? [] : table)));
    for (const { id, finished, online } of tables) if (gone.has(id) && finished && !online) onForget(id);
    refresh();
  };
  const exportAll = async (): Promise<void> => {
    setExported(true);
    download(`${dated('games')}.dorehami.jsonl`, await withArchive((archive) => exportGames(archive)));
  };
  const exportOne = async ({ id, game, at }: PastGame): Promise<void> =>
    download(`${dated(game, at)}.dorehami.json`, (await withArchive((archive) => archive.get('files', id))) ?? '');
  return (
    <section class="sheet">
      <h2>{t('past.title')}</h2>
      {games.length === 0 && <p class="note">{t('past.none')}</p>}
      <ul class="people past" aria-label={t('past.title')}>
        {games.slice(0, shown).map((game) => (
          <li key={game.id}>
            <span class="grow" id={`past-${game.id}`}>
              <b>{title(game.game)}</b>{' '}
              <small>{new Date(game.at).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' })}</small>
              <span>{scoreLine(words, game)}</span>
            </span>
            <a class="button" href={`#replay/${game.id}`} aria-describedby={`past-${game.id}`}>
              {t('past.replay')}
            </a>
            {tableOf(game)?.online && (
              <a class="button quiet" href={fragmentOf(game.table ?? '')} aria-describedby={`past-${game.id}`}>
                {t('past.table')}
              </a>
            )}
            <button
              type="button"
              class="quiet"
              aria-describedby={`past-${game.id}`}
              onClick={() => void exportOne(game)}
            >
              {t('past.export')}
            </button>
            <button
              type="button"
              class="quiet"
              aria-describedby={`past-${game.id}`}
              onClick={() => setDeleting([game.id])}
            >
              {t('past.delete')}
            </button>
          </li>
        ))}
      </ul>
      <div class="row wrap">
        {games.length > shown && (
          <button type="button" onClick={() => setShown(shown * 4)}>
            {t('past.more', { count: games.length - shown })}
          </button>
        )}
        <button type="button" disabled={tally?.done === false} onClick={() => chooseFiles(bringIn)}>
          {t('past.import')}
        </button>
        {games.length > 0 && (
          <>
            <button type="button" onClick={() => void exportAll()}>
              {t('past.export-all')}
            </button>
            <button type="button" onClick={() => setDeleting(games.map(({ id }) => id))}>
              {t('past.delete-all')}
            </button>
          </>
        )}
      </div>
      {exported && <BackupButton />}
      <p class="note" aria-live="polite">
        {tally?.profile && `${t('backup.restored', { count: tally.tables ?? 0 })} `}
        {tally && t(tally.done ? 'past.imported' : 'past.importing', { added: tally.added, known: tally.known })}
      </p>
      <Fault
        text={
          tally?.reason
            ? `${t('past.refused', { count: tally.refused })} ${t(tally.reason, { field: isolate(tally.field ?? '') })}`
            : undefined
        }
      />
      {deleting && (
        <Confirm
          action={t('past.delete')}
          question={t('past.delete.confirm', { count: deleting.length })}
          onYes={() => void remove(deleting)}
          onClose={() => setDeleting(undefined)}
        />
      )}
    </section>
  );
}
