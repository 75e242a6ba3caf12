import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { GameSnapshot, TableSnapshot } from '../../play/snapshot';
import type { TableCommand } from '../../play/table-host';
import type { Opening } from '../../worker/messages';
import { type Client, useClient } from '../client';
import { Chat } from '../parts/chat';
import { LinkField } from '../parts/fields';
import { Message } from '../parts/message';
import { QrCode } from '../parts/qr-code';
import { forgetCreation, linkTo } from '../route';
import { GameTable } from '../table/game-table';
import { fileActions } from '../table/result';
import { isolate } from '../voice';
import { useWakeLock } from '../waking';
import { useWords, type Words } from '../words';
import { Routes } from './connection';
import { KeepSeat } from './keep-seat';
import { LeaveButton } from './leave';
import { Lobby } from './lobby';
import { OnlineNotices } from './online-notices';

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

export function OnlineScreen({ opening }: { opening: Opening }): VNode {
  const words = useWords();
  const { t } = words;
  const [client, state] = useClient(opening);
  const draft = useRef({ text: '', focused: false }).current;
  const { table, game, events, views, chat: lines, failure } = state;
  useEffect(() => void (table?.settings && forgetCreation()), [Boolean(table?.settings)]);
  const inGame = game?.online?.standing === 'playing' && !game.outcome && !game.halt && !table?.inLobby;
  useWakeLock(inGame && !table?.trouble);
  if (failure || !table) return <Message failure={failure} />;
  if (table.trouble === 'taken') return <Message failure="trouble.taken" />;

  const send = (command: TableCommand): void => client.send({ kind: 'table', command });
  const notices = <OnlineNotices client={client} state={state} table={table} />;
  const chat = <Chat draft={draft} lines={lines} onSay={(text) => send({ kind: 'say', text })} />;
  const seated = table.seats.some(({ me }) => me);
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
        table={table}
        send={send}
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

  const { standing } = game.online ?? {};
  const live = !game.outcome && !game.halt;
  return (
    <GameTable
      key={game.id}
      game={game}
      events={events}
      views={views}
      onMove={(move) => send({ kind: 'move', move })}
      tools={live && (standing === 'playing' || standing === 'voted-out') && <LeaveButton game={game} send={send} />}
      notices={notices}
      chat={{
        panel: (
          <>
            {chat}
            <Routes table={table} />
          </>
        ),
        last: lines.findLast(({ me }) => !me),
      }}
      extras={
        <>
          <LinkField label={t('lobby.link')} link={linkTo({ code: table.code })} />
          {seatLink}
        </>
      }
      ending={{
        note: nextGame(words, table, game),
        actions: [
          ...(seated ? [{ label: t('result.rematch'), run: () => send({ kind: 'rematch' }) }] : []),
          ...(game.outcome ? fileActions(words, client, game.game) : []),
          { label: t('result.lobby'), run: () => send({ kind: 'lobby' }) },
        ],
      }}
    />
  );
}
