import type { VNode } from 'preact';
import type { TableSnapshot } from '../../online/snapshot';
import { pictureOf } from '../pictures';
import { isolate } from '../voice';
import { useWords, type Words } from '../words';
import { Portrait } from './portrait';

function seriesScores({ t, list }: Words, { series, rows }: TableSnapshot['standings']): string {
  const wins = series?.wins ?? {};
  return list(
    rows.flatMap(({ person, name }) =>
      wins[person] ? t('standings.score', { name: isolate(name), wins: wins[person] }) : [],
    ),
  );
}

function seriesLine(words: Words, standings: TableSnapshot['standings']): string | null {
  if (!standings.series) return null;
  const { length, played, champion } = standings.series;
  const name = standings.rows.find(({ person }) => person === champion)?.name;
  if (name) return words.t('standings.champion', { name: isolate(name), length });
  return `${words.t('standings.series', { length, played })} ${seriesScores(words, standings)}`;
}

/** The score of a series, for the bar over one of its games. */
export function SeriesLine({ table: { standings, game } }: { table: TableSnapshot }): VNode | null {
  const words = useWords();
  const { series } = standings;
  if (!series || series.champion || !game) return null;
  const wins = game.seats.flatMap(({ person }) => (person ? words.number(series.wins[person] ?? 0) : []));
  return (
    <p class="series" title={seriesLine(words, standings) ?? undefined}>
      <small>{words.t('lobby.series.best-of', { length: series.length })}</small>
      <b aria-hidden="true">{wins.join(' – ')}</b>
      <span class="unseen">{seriesScores(words, standings)}</span>
    </p>
  );
}

/** Everyone's points, games and wins at this table, and who has finished ahead of whom. */
export function StandingsTable({ table, framed }: { table: TableSnapshot; framed?: boolean }): VNode {
  const words = useWords();
  const { t, number, list } = words;
  const { rows, series } = table.standings;
  return (
    <section class={framed ? 'sheet standings' : 'stack standings'} aria-label={t('standings.title')}>
      {framed ? <h2>{t('standings.title')}</h2> : <h3>{t('standings.title')}</h3>}
      {series && <p class={series.champion ? 'champion' : undefined}>{seriesLine(words, table.standings)}</p>}
      {rows.length === 0 ? (
        <p class="note">{t('standings.none')}</p>
      ) : (
        <table class="figures">
          <thead>
            <tr>
              <td />
              {(['points', 'played', 'wins'] as const).map((column) => (
                <th key={column} scope="col">
                  {t(`standings.${column}`)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ person, name, points, played, wins, claimed, ahead }) => {
              const beaten = rows.flatMap((rival) =>
                ahead[rival.person]
                  ? t('standings.record', {
                      name: isolate(rival.name),
                      won: ahead[rival.person],
                      lost: rival.ahead[person] ?? 0,
                    })
                  : [],
              );
              return (
                <tr key={person} data-leads={points === rows[0].points}>
                  <th scope="row">
                    <Portrait picture={pictureOf(table, person)} />
                    <span>
                      <bdi class="speaker">{name}</bdi>
                      {beaten.length > 0 && <small>{t('standings.ahead', { rivals: list(beaten) })}</small>}
                    </span>
                  </th>
                  <td>
                    <b>{number(Math.round(points * 100) / 100)}</b>
                  </td>
                  <td>{number(played)}</td>
                  <td>
                    {number(wins)}
                    {claimed > 0 && <small>{t('standings.claimed', { claimed })}</small>}
                  </td>
                </tr>
              );
            })}
          </tbody>
        </table>
      )}
      {rows.length > 2 && <p class="note">{t('standings.note')}</p>}
    </section>
  );
}
