import type { VNode } from 'preact';
import { COVERS } from '../../../scenes';
import type { TableSnapshot } from '../../play/snapshot';
import { pictureOf } from '../pictures';
import { isolate } from '../voice';
import { useWords, type Words } from '../words';
import { Portrait } from './portrait';

function seriesLine({ t, list }: Words, { series, rows }: TableSnapshot['standings']): string | null {
  if (!series) return null;
  const { length, played, champion, wins } = series;
  const name = rows.find(({ person }) => person === champion)?.name;
  if (name) return t('standings.champion', { name: isolate(name), length });
  const scores = rows.flatMap((row) =>
    wins[row.person] ? t('standings.score', { name: isolate(row.name), wins: wins[row.person] }) : [],
  );
  return `${t('standings.series', { length, played })} ${list(scores)}`;
}

/** Wins at this table, by person and by game. */
export function StandingsTable({ table, framed }: { table: TableSnapshot; framed?: boolean }): VNode {
  const words = useWords();
  const { t, title, number } = words;
  const { rows, series } = table.standings;
  const games = COVERS.map(({ id }) => id).filter((id) => rows.some(({ wins }) => wins[id] > 0));
  const anyApart = rows.some(({ apart }) => apart > 0);
  return (
    <section class={framed ? 'sheet' : 'stack night'} aria-label={t('standings.title')}>
      {framed ? <h2>{t('standings.title')}</h2> : <h3>{t('standings.title')}</h3>}
      {series && <p class={series.champion ? 'champion' : undefined}>{seriesLine(words, table.standings)}</p>}
      {rows.length === 0 ? (
        <p class="note">{t('standings.none')}</p>
      ) : (
        <table class="figures">
          <thead>
            <tr>
              <td />
              <th scope="col">{t('standings.wins')}</th>
              {games.map((id) => (
                <th key={id} scope="col">
                  {title(id)}
                </th>
              ))}
              {anyApart && <th scope="col">{t('standings.apart')}</th>}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ person, name, wins, apart }) => (
              <tr key={person}>
                <th scope="row">
                  <Portrait picture={pictureOf(table, person)} /> <bdi>{name}</bdi>
                </th>
                <td>
                  <b>{number(games.reduce((sum, id) => sum + (wins[id] ?? 0), 0))}</b>
                </td>
                {games.map((id) => (
                  <td key={id}>{number(wins[id] ?? 0)}</td>
                ))}
                {anyApart && <td>{number(apart)}</td>}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {anyApart && <p class="note">{t('standings.apart.note')}</p>}
    </section>
  );
}
