import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { steadyNow } from '../../net/clock';
import type { TableCommand } from '../../online/host';
import type { TableSnapshot } from '../../online/snapshot';
import type { Opening } from '../../worker/messages';
import { useClient } from '../client';
import { Late } from '../parts/late';
import { Message } from '../parts/message';
import { useWakeLock } from '../waking';
import { useWords } from '../words';
import { Arrivals } from './arrivals';
import { Between } from './between';
import { ShownGame } from './shown-game';
import { beside, stateOf, staysUntil, type Viewing } from './stay';
import './screen.css';

/** Moves between the games in play, by itself and by the arrow keys. */
function useRounds(table: TableSnapshot | undefined, events: number, send: (command: TableCommand) => void): void {
  const latest = useRef(table);
  latest.current = table;
  const viewing = useRef<Viewing>({ since: 0, changedAt: 0, isChosen: false, state: 'on' }).current;
  const shown = table && !table.inLobby ? table.game : null;
  const state = shown ? stateOf(shown) : 'on';
  useEffect(() => void Object.assign(viewing, { state, changedAt: steadyNow() }), [state, shown?.id, events]);

  useEffect(() => {
    const step = (by: number, isChosen: boolean): void => {
      const { games = [], game, inLobby } = latest.current ?? {};
      const next = beside(games, inLobby ? undefined : game?.id, by);
      Object.assign(viewing, { since: steadyNow(), changedAt: steadyNow(), isChosen });
      if (next) send({ kind: 'watch', game: next.id });
      else if (inLobby === false) send({ kind: 'lobby' });
    };
    const press = ({ key }: KeyboardEvent): void => {
      if (/^Arrow/.test(key)) step(/Left|Up/.test(key) ? -1 : 1, true);
    };
    const timer = setInterval(
      () => (latest.current?.inLobby || steadyNow() >= staysUntil(viewing)) && step(1, false),
      1000,
    );
    addEventListener('keydown', press);
    return () => {
      clearInterval(timer);
      removeEventListener('keydown', press);
    };
  }, []);
}

/** A table on a TV: it needs no name and no touch, and is read from a sofa. */
export function BigScreen({ opening }: { opening: Extract<Opening, { kind: 'online' }> }): VNode {
  const { t } = useWords();
  const [client, { table, game, events, views, failure, configFault }] = useClient(opening);
  useRounds(table, events.length, (command) => client.send({ kind: 'table', command }));
  useWakeLock(true);
  if (failure || !table) return <Message failure={failure} />;
  const trouble = configFault
    ? t('config/invalid', { field: configFault })
    : table.otherVersion
      ? t('net.other-version')
      : table.trouble && t('trouble.fault');
  return (
    <main class="screen">
      {game && !table.inLobby ? (
        <ShownGame key={game.id} table={table} game={game} events={events} views={views} />
      ) : (
        <Between table={table} />
      )}
      <Arrivals table={table}>
        <Late table={table} />
      </Arrivals>
      {trouble && (
        <p role="alert" class="trouble">
          {trouble}
        </p>
      )}
    </main>
  );
}
