import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { TableCommand } from '../../play/online-table';
import type { Opening } from '../../worker/messages';
import { type Client, useClient } from '../client';
import { Chat } from '../parts/chat';
import { LinkField } from '../parts/fields';
import { Message } from '../parts/message';
import { QrCode } from '../parts/qr-code';
import { linkTo } from '../route';
import { GameTable } from '../table/game-table';
import { fileActions } from '../table/result';
import { isolate } from '../voice';
import { useWords } from '../words';
import { Lobby } from './lobby';
import { OnlineNotices } from './online-notices';

function SeatLink({ client, code }: { client: Client; code: string }): VNode {
  const { t } = useWords();
  const [seat, setSeat] = useState<string>();
  if (!seat) {
    return (
      <button type="button" onClick={() => void client.request('seat-pass').then(setSeat)}>
        {t('seat.move')}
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

export function OnlineScreen({ opening }: { opening: Opening }): VNode {
  const words = useWords();
  const { t, list } = words;
  const [client, state] = useClient(opening);
  const { table, game, events, chat: lines, failure } = state;
  if (failure || !table) return <Message failure={failure} />;
  if (table.trouble === 'taken') return <Message failure="trouble.taken" />;

  const send = (command: TableCommand): void => client.send({ kind: 'table', command });
  const notices = <OnlineNotices client={client} state={state} table={table} />;
  const chat = <Chat lines={lines} onSay={(text) => send({ kind: 'say', text })} />;
  const seated = table.seats.some(({ me }) => me);
  const seatLink = seated && <SeatLink key={game?.id} client={client} code={table.code} />;
  if (table.inLobby || !game)
    return <Lobby table={table} send={send} notices={notices} chat={chat} extras={seatLink} />;

  const { offer } = table;
  const waiting = offer?.accepted
    ? t('lobby.starting', { names: list(offer.waitingFor.map(isolate)) })
    : offer && t('result.offered');
  return (
    <GameTable
      key={game.id}
      game={game}
      events={events}
      onMove={(move) => send({ kind: 'move', move })}
      notices={notices}
      chat={{ panel: chat, last: lines.findLast(({ me }) => !me) }}
      extras={
        <>
          <LinkField label={t('lobby.link')} link={linkTo({ code: table.code })} />
          {seatLink}
        </>
      }
      ending={{
        note: waiting,
        actions: [
          ...(seated ? [{ label: t('result.rematch'), run: () => send({ kind: 'rematch' }) }] : []),
          ...(game.outcome ? fileActions(words, client, game.game) : []),
          { label: t('result.lobby'), run: () => send({ kind: 'lobby' }) },
        ],
      }}
    />
  );
}
