import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { GameId } from '../../dealer/proposal';
import { withArchive } from '../../log/archive';
import { Dialog } from '../parts/dialog';
import { Select } from '../parts/fields';
import { StandingsTable } from '../parts/standings';
import { isolate } from '../voice';
import { useWords } from '../words';
import { type LobbyProps, mayArrange } from './lobby-props';

function SamePerson({ table, send, onClose }: LobbyProps & { onClose(): void }): VNode {
  const { t } = useWords();
  const { seats, standings } = table;
  const here = seats.flatMap(({ id, name, away }) => (name === null || away ? [] : [[id, name] as const]));
  const newcomer = here.findLast(([id]) => !standings.rows.some(({ person }) => person === id)) ?? here.at(-1);
  const [to = newcomer?.[0] ?? '', setTo] = useState<string>();
  // Somebody who was last heard by relay can seem to be here for a while, so those rows are offered too, but last.
  const isHere = (person: string): number => Number(here.some(([id]) => id === person));
  const gone = standings.rows
    .filter(({ person }) => person !== to && !seats.some(({ id, me }) => me && id === person))
    .sort((a, b) => isHere(a.person) - isHere(b.person))
    .map(({ person, name }) => [person, name] as const);
  const [picked, setFrom] = useState<string>();
  const [from = ''] = gone.find(([person]) => person === picked) ?? gone.at(0) ?? [];
  const join = (): void => {
    send({ kind: 'same', from, to });
    // Their old cushion would otherwise be waited for.
    if (seats.some(({ id }) => id === from)) send({ kind: 'remove', id: from });
    onClose();
  };
  return (
    <Dialog title={t('same.button')} onClose={onClose}>
      <p>{t('same.note')}</p>
      {gone.length === 0 ? (
        <p>{t('same.nobody')}</p>
      ) : (
        <>
          <Select label={t('same.new')} value={to} choices={here} onChange={setTo} />
          <Select<string> label={t('same.old')} value={from} choices={gone} onChange={setFrom} />
          <button type="button" class="primary" onClick={join}>
            {t('same.join')}
          </button>
        </>
      )}
    </Dialog>
  );
}

function Recent({ table, send, onReplay }: LobbyProps & { onReplay(id: string): void }): VNode | null {
  const { t, title, language } = useWords();
  const { recent } = table.standings;
  const replay = async (id: string): Promise<void> => {
    if (await withArchive((archive) => archive.getKey('files', id)).catch(() => undefined)) onReplay(id);
    else send({ kind: 'recall', game: id as GameId });
  };
  if (recent.length === 0) return null;
  return (
    <details>
      <summary>{t('standings.recent')}</summary>
      <ul class="people past" aria-label={t('standings.recent')}>
        {recent.map(({ id, game, at, people }) => (
          <li key={id}>
            <span class="grow" id={`recent-${id}`}>
              {title(game)}{' '}
              <small>
                {at !== null &&
                  new Date(Math.min(at, Date.now())).toLocaleDateString(language, { dateStyle: 'medium' })}
              </small>
              <span>
                {people
                  .map(({ name, score, won }) => {
                    const scored =
                      score === undefined ? isolate(name) : t('past.score', { name: isolate(name), score });
                    return won ? t('past.winner', { scored }) : scored;
                  })
                  .join(t('app.separator'))}
              </span>
            </span>
            {at !== null && (
              <button type="button" aria-describedby={`recent-${id}`} onClick={() => void replay(id)}>
                {t('past.replay')}
              </button>
            )}
          </li>
        ))}
      </ul>
    </details>
  );
}

/** The lobby's standings: of tonight or of all time, for each game or for all, with the latest games. */
export function History({ table, send, onReplay }: LobbyProps & { onReplay(id: string): void }): VNode {
  const { t, title } = useWords();
  const { span, hasEarlier, played, joined, rows } = table.standings;
  const [joining, setJoining] = useState(false);
  const [chosen, setChosen] = useState(false);
  useEffect(() => setChosen(false), [table.party?.round]);
  const hasParty = table.party?.isRecent === true;
  const ofParty = hasParty && !chosen;
  const show = (change: Partial<typeof span>): void => {
    setChosen(true);
    send({ kind: 'span', span: { ...(ofParty ? { tonight: true, game: null } : span), ...change } });
  };
  const more = (
    <>
      {joined.map(({ from, fromName, toName }) => (
        <div key={from} class="row">
          <span class="grow note">{t('same.joined', { from: isolate(fromName), to: isolate(toName) })}</span>
          <button
            type="button"
            class="quiet"
            disabled={!mayArrange(table)}
            onClick={() => send({ kind: 'same', from, to: null })}
          >
            {t('lobby.restore')}
          </button>
        </div>
      ))}
      <Recent table={table} send={send} onReplay={onReplay} />
      {rows.length > 0 && mayArrange(table) && (
        <button type="button" class="quiet" onClick={() => setJoining(true)}>
          {t('same.button')}
        </button>
      )}
      {joining && <SamePerson table={table} send={send} onClose={() => setJoining(false)} />}
    </>
  );
  return (
    <StandingsTable table={table} framed ofParty={ofParty} more={more}>
      {(hasEarlier || played.length > 1 || (hasParty && table.party?.isApart)) && (
        <div class="row end wrap">
          <fieldset class="row even rungs spans" aria-label={t('standings.span')}>
            {hasParty && (
              <button type="button" aria-pressed={ofParty} onClick={() => setChosen(false)}>
                {t('standings.party')}
              </button>
            )}
            {[true, false].map((tonight) => (
              <button
                key={tonight}
                type="button"
                aria-pressed={!ofParty && span.tonight === tonight}
                onClick={() => show({ tonight })}
              >
                {t(tonight ? 'standings.tonight' : 'standings.ever')}
              </button>
            ))}
          </fieldset>
          {played.length > 1 && (
            <Select
              label={t('standings.game')}
              value={ofParty ? '' : (span.game ?? '')}
              choices={[['', t('standings.all-games')], ...played.map((game) => [game, title(game)] as const)]}
              onChange={(game) => show({ game: game || null })}
            />
          )}
        </div>
      )}
    </StandingsTable>
  );
}
