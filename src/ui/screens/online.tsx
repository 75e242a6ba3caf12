import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { TableCommand } from '../../online/host';
import type { Opening } from '../../worker/messages';
import { useClient } from '../client';
import { useDirectory, useListing } from '../directory';
import { keepOffline, useFetchAhead } from '../fetching';
import { Chat } from '../parts/chat';
import { LinkField } from '../parts/fields';
import { ICONS, IconButton } from '../parts/icon';
import { Message } from '../parts/message';
import { Notice } from '../parts/notice';
import { SeriesLine } from '../parts/standings';
import { TopBar } from '../parts/top-bar';
import { forgetCreation, linkTo } from '../route';
import { settings } from '../settings';
import { useStore } from '../store';
import { GameTable } from '../table/game-table';
import { isolate } from '../voice';
import { useWakeLock } from '../waking';
import { useWords } from '../words';
import { useCompany } from './company';
import { Routes } from './connection';
import { Latecomer } from './invitation';
import { KeepSeat } from './keep-seat';
import { LeaveDialog } from './leave';
import { Lobby } from './lobby';
import { endingOf } from './online-ending';
import { OnlineNotices } from './online-notices';
import { isPartyOn, RoundIntroduction } from './party';
import { PeopleButton } from './people';
import { SeatLink } from './seat-link';
import { SideTripScreen, useSideTrip } from './side-trip';
import { useStranger } from './tables';

export function OnlineScreen({ opening }: { opening: Extract<Opening, { kind: 'online' }> }): VNode {
  const words = useWords();
  const { t } = words;
  const [client, state] = useClient(opening);
  const send = (command: TableCommand): void => client.send({ kind: 'table', command });
  const { table, game, events, views, failure } = state;
  const { picture } = useStore(settings);
  const { lines, bubbles } = useCompany(table, state.chat);
  const draft = useRef({ text: '', focused: false }).current;
  const [leaving, setLeaving] = useState(false);
  const [sideTrip, setSideTrip] = useSideTrip(opening.code);
  const directory = useDirectory();
  const seated = table?.seats.some(({ me }) => me) ?? false;
  const role = game?.online?.role;
  const live = game !== undefined && !game.outcome && !game.halt && !table?.inLobby;
  const names = table?.seats.flatMap(({ name }) => name ?? []) ?? [];
  useListing(
    seated ? directory : undefined,
    { code: opening.code, game: table?.settings?.game ?? '', names, playing: Boolean(table?.games.length) },
    table?.listed ?? false,
  );
  useEffect(() => void (table?.settings && forgetCreation()), [Boolean(table?.settings)]);
  useEffect(
    () => send({ kind: 'appear', picture, busy: sideTrip?.kind ?? null }),
    [picture, sideTrip?.kind, table?.me.person],
  );
  useEffect(() => void (live && role === 'playing' && setSideTrip(null)), [live && role === 'playing']);
  useWakeLock(((live && role === 'playing') || (seated && table !== undefined && isPartyOn(table))) && !table?.trouble);
  useEffect(() => void (table?.dealt && setSideTrip(null)), [Boolean(table?.dealt)]);
  const recalled = table?.isPast && !table.inLobby && game?.outcome && game.online?.awaited.length === 0;
  useEffect(() => {
    if (!recalled) return;
    void client
      .request('saved-game')
      .then((text) => setSideTrip({ kind: 'replay', data: new TextEncoder().encode(text) }));
    send({ kind: 'lobby' });
  }, [Boolean(recalled)]);
  useFetchAhead(seated || game !== undefined);
  useEffect(() => void (game?.outcome && keepOffline()), [Boolean(game?.outcome)]);
  const stranger = useStranger(opening);
  const door = {
    send,
    stranger,
    canList: directory !== undefined,
    onLearn: (id: string) => setSideTrip({ kind: 'learning', game: id }),
    onReplay: (id: string) => setSideTrip({ kind: 'replay', id }),
  };
  if (failure || (!table && !stranger)) return <Message failure={failure} />;
  if (!table) return <Lobby {...door} />;
  if (table.trouble === 'taken') return <Message failure="trouble.taken" />;
  if (sideTrip) return <SideTripScreen sideTrip={sideTrip} table={table} onBack={() => setSideTrip(null)} />;

  const notices = <OnlineNotices client={client} state={state} table={table} />;
  const reacted = bubbles.findLast(({ reacts }) => reacts);
  const chat = (
    <Chat
      table={table}
      draft={draft}
      lines={lines}
      reaction={reacted ? `${isolate(reacted.name)}: ${reacted.text}` : ''}
      tools={<PeopleButton table={table} chat={state.chat} />}
      send={send}
    />
  );
  const seatLink = (
    <>
      {(seated || typeof game?.seat === 'number') && <SeatLink key={game?.id} client={client} code={table.code} />}
      {table.link === 'kept' && (
        <button type="button" onClick={() => send({ kind: 'own-seat' })}>
          {t('link.own')}
        </button>
      )}
    </>
  );
  if (table.inLobby || !game)
    return (
      <Lobby
        {...door}
        table={table}
        notices={notices}
        chat={chat}
        extras={seatLink}
        keep={
          seated &&
          !table.elsewhere && (
            <KeepSeat code={table.code}>
              <SeatLink client={client} code={table.code} label={t('keep.show')} />
            </KeepSeat>
          )
        }
      />
    );

  if (table.isPast && !game.outcome && !game.halt) {
    return (
      <>
        <TopBar />
        <main class="page narrow">
          {notices}
          <Notice
            text={t('standings.fetching')}
            actions={[{ label: t('result.lobby'), run: () => send({ kind: 'lobby' }) }]}
          />
        </main>
      </>
    );
  }
  const leave =
    live && ['playing', 'voted-out', 'returning', 'arriving'].includes(role ?? '') ? () => setLeaving(true) : undefined;
  return (
    <GameTable
      key={game.id}
      game={game}
      events={events}
      views={views}
      onMove={(move) => send({ kind: 'move', move })}
      onHome={leave}
      banner={<SeriesLine table={table} />}
      overlay={<RoundIntroduction table={table} />}
      tools={
        leave && (
          <>
            <IconButton icon={ICONS.leave} label={t('leave.button')} onClick={leave} />
            {leaving && (
              <LeaveDialog
                game={game}
                atParty={isPartyOn(table)}
                chat={state.chat}
                send={send}
                onClose={() => setLeaving(false)}
              />
            )}
          </>
        )
      }
      notices={
        <>
          {notices}
          {role === 'watching' && <Latecomer table={table} send={send} />}
        </>
      }
      chat={{
        panel: (
          <>
            {chat}
            <Routes table={table} />
          </>
        ),
        last: lines.findLast(({ me }) => !me),
        bubbles,
      }}
      extras={
        <>
          <LinkField label={t('lobby.link')} link={linkTo({ code: table.code })} />
          {seatLink}
        </>
      }
      ending={endingOf({ words, client, table, game, send, onReplay: setSideTrip })}
    />
  );
}
