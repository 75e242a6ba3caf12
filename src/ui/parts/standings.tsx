import type { ComponentChildren, VNode } from 'preact';
import type { PartySnapshot, TableSnapshot } from '../../online/snapshot';
import type { HistoryRow } from '../../room/history';
import type { StandingsRow } from '../../room/standings';
import { pictureOf } from '../../view/pictures';
import { isolate } from '../voice';
import { useWords, type Words } from '../words';
import { Podium } from './podium';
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

export function roundName({ t }: Words, round: number, rounds: number): string {
  return t(rounds >= round ? 'party.round-of' : 'party.round', { round, rounds });
}

/** Beside a game, which may have rounds of its own. */
export function partyRoundName(words: Words, round: number, rounds: number): string {
  return words.t('screen.round', { round: roundName(words, round, rounds) });
}

/** The score of a series, or the party's round, for the bar over one of its games. */
export function SeriesLine({ table: { standings, game, party, rounds } }: { table: TableSnapshot }): VNode | null {
  const words = useWords();
  const { series } = standings;
  if (party && game && !party.isOver)
    return (
      <p class="series">
        <small>{partyRoundName(words, party.round, rounds)}</small>
      </p>
    );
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

type Row = StandingsRow & Partial<HistoryRow> & { place?: number };

/** A bar for each of somebody's last games, as high as its points. */
function Form({ form }: { form: readonly number[] }): VNode {
  const { t, number } = useWords();
  const label = t('standings.form', { points: form.map((points) => number(Math.round(points * 100) / 100)).join(' ') });
  return (
    <svg class="form" viewBox="0 0 50 12" role="img" aria-label={label}>
      {[...form.entries()].map(([index, points]) => (
        <rect
          key={index}
          x={5 * index}
          y={10 - 10 * points}
          width={4}
          height={2 + 10 * points}
          rx={1}
          data-won={points === 1}
        />
      ))}
    </svg>
  );
}

function remarks({ t, list }: Words, row: Row, rows: readonly Row[]): string {
  const { person, ahead, streak = 0, longest = 0, best } = row;
  const beaten = rows.flatMap((rival) =>
    ahead[rival.person]
      ? t('standings.record', { name: isolate(rival.name), won: ahead[rival.person], lost: rival.ahead[person] ?? 0 })
      : [],
  );
  return [
    beaten.length > 0 && t('standings.ahead', { rivals: list(beaten) }),
    streak > 1 && t('standings.streak', { count: streak }),
    longest > Math.max(1, streak) && t('standings.longest', { count: longest }),
    typeof best === 'number' && t('standings.best', { score: best }),
  ]
    .filter(Boolean)
    .join(t('app.separator'));
}

/** Faces first, then points, games and wins. Rows that are `bare` leave out who has finished ahead of whom. */
export function StandingsRows({
  table,
  rows,
  bare,
}: {
  table: TableSnapshot;
  rows: readonly Row[];
  bare?: boolean;
}): VNode {
  const words = useWords();
  const { t, number } = words;
  const leads = (row: Row): boolean => (row.place === undefined ? row.points === rows[0].points : row.place === 0);
  return (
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
        {rows.map((row) => (
          <tr key={row.person} data-leads={leads(row) && !rows.every(leads)}>
            <th scope="row">
              <Portrait picture={pictureOf(table, row.person)} />
              <span>
                <bdi class="speaker">{row.name}</bdi> {row.form && row.form.length > 2 && <Form form={row.form} />}
                {!bare && <small>{remarks(words, row, rows)}</small>}
              </span>
            </th>
            <td>
              <b>{number(Math.round(row.points * 100) / 100)}</b>
            </td>
            <td>{number(row.played)}</td>
            <td>
              {number(row.wins)}
              {row.claimed > 0 && <small>{t('standings.claimed', { claimed: row.claimed })}</small>}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A party's champion, with the next best on the steps beside them. */
export function Champion({ table, party }: { table: TableSnapshot; party: PartySnapshot }): VNode | null {
  const { t, list } = useWords();
  const names = party.rows.flatMap(({ name, place }) => (place === 0 ? isolate(name) : []));
  if (!party.isOver || names.length === 0) return null;
  const [first, second] = [party.rows[0], party.rows[names.length]];
  const tie = second?.points === first.points && t(second.wins < first.wins ? 'party.by-wins' : 'party.by-rivals');
  const best = party.rows.filter(({ place }) => place < 3).slice(0, 5);
  return (
    <div class="stack standings crowning">
      <p class="champion">{t('party.champion', { names: list(names), count: names.length })}</p>
      {tie && <p class="tie">{tie}</p>}
      <Podium people={best.map((row) => ({ ...row, face: <Portrait picture={pictureOf(table, row.person)} /> }))} />
    </div>
  );
}

/** The standings of the party that is on, or else the table's. `children` go under its heading, and `more` at its end. */
export function StandingsTable(props: {
  table: TableSnapshot;
  framed?: boolean;
  ofParty?: boolean;
  children?: ComponentChildren;
  more?: ComponentChildren;
}): VNode {
  const { table, framed, ofParty, children, more } = props;
  const words = useWords();
  const { t } = words;
  const { series } = table.standings;
  const party = ofParty ? table.party : null;
  const { rows } = party ?? table.standings;
  return (
    <section class={framed ? 'sheet standings' : 'stack standings'} aria-label={t('standings.title')}>
      {framed ? <h2>{t('standings.title')}</h2> : <h3>{t('standings.title')}</h3>}
      {children}
      {series && <p class={series.champion ? 'champion' : undefined}>{seriesLine(words, table.standings)}</p>}
      {rows.length === 0 ? (
        <p class="note">{t('standings.none')}</p>
      ) : (
        <StandingsRows table={table} rows={rows} bare={party !== null} />
      )}
      {party?.isApart && !framed && <p class="note">{t('party.apart')}</p>}
      {rows.length > 2 && (
        <p class="note">{`${t('standings.note')} ${party ? `${t('party.byes')} ${t('party.ties')}` : ''}`}</p>
      )}
      {more}
    </section>
  );
}
