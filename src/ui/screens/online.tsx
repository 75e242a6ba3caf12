import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { GameSnapshot, TableSnapshot } from '../../play/snapshot';
import type { TableCommand } from '../../play/table-host';
import type { Opening } from '../../worker/messages';
import { type Client, useClient } from '../client';
import { useDirectory, useListing } from '../directory';
import { keepOffline, useFetchAhead } from '../fetching';
import { Chat } from '../parts/chat';
import { LinkField } from '../parts/fields';
import { ICONS, IconButton } from '../parts/icon';
import { Message } from '../parts/message';
import type { Action } from '../parts/notice';
import { QrCode } from '../parts/qr-code';
import { StandingsTable } from '../parts/standings';
import { forgetCreation, linkTo } from '../route';
import { settings } from '../settings';
import { useStore } from '../store';
import { GameTable } from '../table/game-table';
import { fileActions, reviewable } from '../table/result';
import { isolate } from '../voice';
import { useWakeLock } from '../waking';
import { useWords, type Words } from '../words';
import { useCompany } from './company';
import { Routes } from './connection';
import { Latecomer } from './invitation';
import { KeepSeat } from './keep-seat';
import { LeaveDialog } from './leave';
import { Lobby } from './lobby';
import { OnlineNotices } from './online-notices';
import { PeopleButton } from './people';
import { SojournScreen, useSojourn } from './sojourn';
import { useStranger } from './tables';

function SeatLink({ client, code, label }: { client: Client; code: string; label?: string }): VNode {
  const { t } = useWords();
  const [seat, setSeat] = useState<string>();
  if (!seat) {
    return (
      <button type="button" onClick={() => void client.request('seat-pass').then(setSeat)}>
        {label ?? t('seat.move')}
      </button>
    );
  }
  const link = linkTo({ code, seat });
  return (
    <>
      <LinkField label={t('seat.link')} link={link} />
      <div class="row">
        <QrCode text={link} label={t('seat.link')} />
        <p class="note">{t('seat.link.note')}</p>
      </div>
    </>
  );
}

/** What comes after the game that has ended. Rematch accepts it, so it is named. */
function nextGame(
  { t, list, title }: Words,
  { offer, settings, underWay }: TableSnapshot,
  played: GameSnapshot,
): string | null {
  if (underWay) return t('result.under-way', { game: title(underWay) });
  if (offer?.accepted) return t('lobby.starting', { names: list(offer.waitingFor.map(isolate)) });
  if (!settings || (!offer && settings.game === played.game)) return null;
  return t(offer ? 'result.offered' : 'result.next', { game: title(settings.game) });
}

/** Rematch, and where somebody who would play is gone, a rematch without them. */
function rematches({ t, list }: Words, { seats }: TableSnapshot, send: (command: TableCommand) => void): Action[] {
  if (!seats.some(({ me }) => me)) return [];
  const gone = seats.filter(({ away, bot, playing }) => away && !bot && playing);
  const without = (): void => {
    for (const { id } of gone) send({ kind: 'remove', id });
    send({ kind: 'rematch' });
  };
  const names = list(gone.map(({ name }) => isolate(name ?? '')));
  return [
    { label: t('result.rematch'), run: () => send({ kind: 'rematch' }) },
    ...(gone.length > 0 ? [{ label: t('result.without', { names }), run: without }] : []),
  ];
}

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
  const [sojourn, setSojourn] = useSojourn(opening.code);
  const directory = useDirectory();
  const seated = table?.seats.some(({ me }) => me) ?? false;
  const standing = game?.online?.standing;
  const live = game !== undefined && !game.outcome && !game.halt && !table?.inLobby;
  const names = table?.seats.flatMap(({ name }) => name ?? []) ?? [];
  useListing(
    seated ? directory : undefined,
    { code: opening.code, game: table?.settings?.game ?? '', names },
    table?.listed ?? false,
  );
  useEffect(() => void (table?.settings && forgetCreation()), [Boolean(table?.settings)]);
  useEffect(
    () => send({ kind: 'manner', picture, busy: sojourn?.kind ?? null }),
    [picture, sojourn?.kind, table?.me.person],
  );
  useEffect(() => void (live && standing === 'playing' && setSojourn(null)), [live && standing === 'playing']);
  useWakeLock(live && standing === 'playing' && !table?.trouble);
  useFetchAhead(seated || game !== undefined);
  useEffect(() => void (game?.outcome && keepOffline()), [Boolean(game?.outcome)]);
  const stranger = useStranger(opening);
  const door = {
    send,
    stranger,
    canList: directory !== undefined,
    onLearn: (id: string) => setSojourn({ kind: 'learning', game: id }),
  };
  if (failure || (!table && !stranger)) return <Message failure={failure} />;
  if (!table) return <Lobby {...door} />;
  if (table.trouble === 'taken') return <Message failure="trouble.taken" />;
  if (sojourn) return <SojournScreen sojourn={sojourn} table={table} onBack={() => setSojourn(null)} />;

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

  const leave = live && (standing === 'playing' || standing === 'voted-out') ? () => setLeaving(true) : undefined;
  return (
    <GameTable
      key={game.id}
      game={game}
      events={events}
      views={views}
      onMove={(move) => send({ kind: 'move', move })}
      onHome={leave}
      tools={
        leave && (
          <>
            <IconButton icon={ICONS.leave} label={t('leave.button')} onClick={leave} />
            {leaving && <LeaveDialog game={game} chat={state.chat} send={send} onClose={() => setLeaving(false)} />}
          </>
        )
      }
      notices={
        <>
          {notices}
          {standing === 'watching' && <Latecomer table={table} send={send} />}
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
      ending={{
        note: nextGame(words, table, game),
        more: <StandingsTable table={table} />,
        review: reviewable(client, (data, at) => setSojourn({ kind: 'replay', data, at }), true),
        actions: [
          ...rematches(words, table, send),
          ...(game.outcome
            ? fileActions(words, client, game.game, (data) => setSojourn({ kind: 'replay', data }))
            : []),
          { label: t('result.lobby'), run: () => send({ kind: 'lobby' }) },
        ],
      }}
    />
  );
}
