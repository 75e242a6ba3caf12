import type { VNode } from 'preact';
import type { TableSnapshot } from '../../online/snapshot';
import { pictureOf } from '../../view/pictures';
import { Portrait } from '../parts/portrait';
import { QrCode } from '../parts/qr-code';
import { Champion, roundName, StandingsRows } from '../parts/standings';
import { linkTo } from '../route';
import { isolate } from '../voice';
import { useWords } from '../words';

const MOST_ROWS = 8;
const FEW_GAMES = 5;

export function Way({ table: { code }, small }: { table: TableSnapshot; small?: boolean }): VNode {
  const { t } = useWords();
  const address = `${location.host}${location.pathname.replace(/\/(index\.html)?$/, '')}`;
  return (
    <section class={small ? 'way small' : 'way'} aria-label={t('screen.scan')}>
      <QrCode text={linkTo({ code })} label={t('lobby.qr')} />
      <div>
        <h2>{t('screen.scan')}</h2>
        {!small && <p>{t('screen.type', { address: isolate(address) })}</p>}
        <bdi class="code">{code}</bdi>
      </div>
    </section>
  );
}

function Faces({ table }: { table: TableSnapshot }): VNode {
  const { t } = useWords();
  const people = table.seats.filter(({ name }) => name !== null);
  return (
    <>
      <h2>{table.settings ? t('screen.here', { count: people.length }) : t('lobby.untitled')}</h2>
      <ul class="faces" aria-label={t('lobby.players')} data-many={people.length > 12}>
        {people.map(({ id, name, away }) => (
          <li key={id} data-away={away}>
            <Portrait picture={pictureOf(table, id)} />
            <bdi>{name}</bdi>
          </li>
        ))}
      </ul>
    </>
  );
}

/** What a screen shows while it shows no game: who has come and how to come, or the standings and who plays whom next. */
export function Between({ table }: { table: TableSnapshot }): VNode {
  const words = useWords();
  const { t, title, list } = words;
  const party = table.party?.isRecent ? table.party : null;
  const { rows } = party ?? (table.standings.isTonight ? table.standings : { rows: [] });
  const waiting =
    party?.tables.flatMap(({ state, people }) => (state === 'waiting' ? [people.map(({ name }) => name)] : [])) ?? [];
  const upcoming = waiting.length > 0 ? waiting : (party?.upcoming ?? []);
  const resting = table.seats.flatMap(({ name, resting }) => (resting && name ? isolate(name) : []));
  const game = table.settings ? title(table.settings.game) : '';
  const hasRoom = upcoming.length <= FEW_GAMES;
  const isGathering = rows.length === 0 && upcoming.length === 0;
  // Many rows go in two columns, and what is left of a large party doesn't fit from a sofa.
  const columns = [rows.slice(0, MOST_ROWS), party?.isOver ? [] : rows.slice(MOST_ROWS, 2 * MOST_ROWS)].filter(
    ({ length }) => length > 0,
  );
  const left = rows.length - columns.flat().length;
  return (
    <div class={isGathering ? 'between arriving' : party?.isOver ? 'between crowned' : 'between'}>
      <h1>
        <bdi>{table.name ?? t('app.name')}</bdi>
        <span>
          {!party
            ? game
            : party.isOver
              ? t('party.rounds.count', { count: party.round })
              : roundName(words, party.round, table.rounds)}
        </span>
      </h1>
      <section class="standings" aria-label={t('standings.title')}>
        {rows.length === 0 && <Faces table={table} />}
        <div class="columns">
          {party && <Champion table={table} party={party} />}
          {columns.map((some) => (
            <StandingsRows key={some[0].person} table={table} rows={some} bare />
          ))}
        </div>
        {left > 0 && <p>{t('screen.more', { count: left })}</p>}
      </section>
      <aside>
        {upcoming.length > 0 && (
          <section class="upcoming" aria-label={t('party.upcoming')}>
            <h2>{t(waiting.length > 0 ? 'screen.starting' : 'party.upcoming')}</h2>
            {waiting.length === 0 && <p>{hasRoom ? t('screen.next', { game }) : game}</p>}
            <ul>
              {upcoming.slice(0, MOST_ROWS).map((names) => (
                <li key={names[0]}>
                  {list([...names.map(isolate), ...(names.length === 1 ? [t('party.a-bot')] : [])])}
                </li>
              ))}
            </ul>
            {upcoming.length > MOST_ROWS && <p>{t('screen.more', { count: upcoming.length - MOST_ROWS })}</p>}
            {resting.length > 0 && hasRoom && <p class="hint">{t('screen.resting', { names: list(resting) })}</p>}
          </section>
        )}
        <Way table={table} small={!isGathering} />
      </aside>
    </div>
  );
}
