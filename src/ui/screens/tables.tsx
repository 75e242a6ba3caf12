import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { forgetTable, openDatabase, type TableNote } from '../../log/database';
import { makeFragment } from '../../net/code';
import type { Opening } from '../../worker/messages';
import { useOpenTables } from '../directory';
import { Confirm } from '../parts/dialog';
import { isolate } from '../voice';
import { useWords, type Words } from '../words';

export function fragmentOf(table: string): string {
  return /^\w{4}-\w{4}-\w{4}$/.test(table) ? makeFragment({ code: table }) : `#local/${table}`;
}

/** The tables that this browser has stored, the latest first. */
export function useStoredTables(): [notes: TableNote[], forget: (id: string) => void, reread: () => void] {
  const [notes, setNotes] = useState<TableNote[]>([]);
  const refresh = async (forget?: string): Promise<void> => {
    const database = await openDatabase();
    if (forget) await forgetTable(database, forget);
    setNotes((await database.getAll('notes')).sort((a, b) => b.at - a.at));
    database.close();
  };
  // With storage blocked there is nothing to list.
  useEffect(() => void refresh().catch(() => {}), []);
  return [notes, (id) => void refresh(id), () => void refresh().catch(() => {})];
}

/** Whether this browser comes to a table with no seat at it, stored or in its link. */
export function useStranger({ code, seat, create }: Extract<Opening, { kind: 'online' }>): boolean {
  const [stranger, setStranger] = useState(false);
  const isStored = async (): Promise<boolean> => {
    const database = await openDatabase();
    return (await database.getKey('notes', code).finally(() => database.close())) !== undefined;
  };
  useEffect(() => {
    if (!seat && !create)
      void isStored()
        .catch(() => false)
        .then((stored) => setStranger(!stored));
  }, []);
  return stranger;
}

function describe({ t, list, language }: Words, { names, rivals, turn, at }: TableNote): string {
  const people = rivals?.flatMap((name) => (name === null ? [] : isolate(name)));
  const bots = (rivals?.length ?? 0) - (people?.length ?? 0);
  const company = people
    ? t('home.against', { names: list([...people, ...(bots > 0 ? [t('home.some-bots', { count: bots })] : [])]) })
    : list(names.map(isolate));
  const theirs =
    turn && !turn.ours && turn.names.length > 0 && t('status.thinking', { names: list(turn.names.map(isolate)) });
  return [company, theirs || new Date(at).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' })]
    .filter(Boolean)
    .join(t('app.separator'));
}

export function StoredTables({
  title,
  notes,
  onForget,
}: {
  title: string;
  notes: TableNote[];
  onForget(id: string): void;
}): VNode | null {
  const words = useWords();
  const { t } = words;
  const [forgetting, setForgetting] = useState<string>();
  if (notes.length === 0) return null;
  return (
    <section class="sheet">
      <h2>{title}</h2>
      <ul class="people stored" aria-label={title}>
        {notes.slice(0, 100).map((note) => (
          <li key={note.id}>
            <span class="grow">
              <b>
                {note.group ? `${isolate(note.group.name)}${t('app.separator')}` : ''}
                {words.title(note.game)}
              </b>{' '}
              {note.turn?.ours && !note.finished && <mark>{t('status.yours')}</mark>}
              <small>{describe(words, note)}</small>
            </span>
            <a
              class={note.finished ? 'button' : 'button primary'}
              href={note.online ? makeFragment({ code: note.id }) : `#local/${note.id}`}
            >
              {t(note.finished ? 'past.table' : 'home.resume')}
            </a>
            <button type="button" class="quiet" onClick={() => setForgetting(note.id)}>
              {t('home.forget')}
            </button>
          </li>
        ))}
      </ul>
      {forgetting && (
        <Confirm
          action={t('home.forget')}
          question={t('home.forget.confirm')}
          onYes={() => onForget(forgetting)}
          onClose={() => setForgetting(undefined)}
        />
      )}
    </section>
  );
}

/** A TV's remote has only arrows and OK, so the arrows go from one _Big screen_ to the next. */
function steer({ key }: KeyboardEvent): void {
  const buttons = [...document.querySelectorAll<HTMLElement>('.to-screen')];
  const at = buttons.indexOf(document.activeElement as HTMLElement);
  if (!key.startsWith('Arrow') || (at < 0 && document.activeElement !== document.body)) return;
  buttons.at(at < 0 ? 0 : (at + (/Left|Up/.test(key) ? -1 : 1)) % buttons.length)?.focus({ preventScroll: true });
}

export function OpenTables(): VNode | null {
  const { t, title, list } = useWords();
  const tables = useOpenTables();
  useEffect(() => {
    addEventListener('keydown', steer);
    return () => removeEventListener('keydown', steer);
  }, []);
  if (tables.length === 0) return null;
  return (
    <section class="sheet">
      <h2>{t('open.title')}</h2>
      <ul class="people stored" aria-label={t('open.title')}>
        {tables.map(({ code, game, names, playing }) => (
          <li key={code}>
            <span class="grow" id={`open-${code}`}>
              <b>{title(game)}</b> {t(playing ? 'open.playing' : 'open.gathering', { count: names.length })}
              <small>{list(names.map(isolate))}</small>
            </span>
            <a class="button primary" href={makeFragment({ code })} aria-describedby={`open-${code}`}>
              {t('home.join')}
            </a>
            <button
              type="button"
              class="to-screen"
              aria-describedby={`open-${code}`}
              onClick={() => location.assign(makeFragment({ code, screen: true }))}
            >
              {t('screen.link')}
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
