import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { steadyNow } from '../../net/clock';
import type { TableCommand } from '../../online/host';
import type { TableSnapshot } from '../../online/snapshot';
import type { Client, ClientState } from '../client';
import { type Action, Notice } from '../parts/notice';
import { usePassed } from '../parts/steady';
import type { Key } from '../texts.en';
import { isolate } from '../voice';
import { useWords } from '../words';
import { PlayNotice } from './play-notices';

/** Longer than it takes to hear from everyone who is there, and than a route takes to fail. */
const SEARCH = 10_000;
type Send = (command: TableCommand) => void;

function NetworkNotice({ table }: { table: TableSnapshot }): VNode | null {
  const { t } = useWords();
  const { reach, others, otherVersion, settings, game, seats } = table;
  const searched = usePassed(useMemo(() => steadyNow() + SEARCH, []));
  const missing = table.inLobby ? others === 0 || seats.some(({ away }) => away) : game?.seats.some(({ away }) => away);
  if (otherVersion) return <Notice text={t('net.other-version')} />;
  const { relays, progress } = table.connection;
  if (table.connection.held) return <Notice text={t('net.held')} />;
  if (progress !== null) {
    return (
      <label class="notice">
        {t('net.catching-up')}
        <progress value={progress} />
      </label>
    );
  }
  // While a relay answers or may yet, it doesn't matter what else has failed.
  const relayed = relays.some(({ state, tries, demand }) =>
    state === 'open' ? !demand || demand === 'rate' : state === 'connecting' && tries === 1,
  );
  if (!relayed && (reach === 'no-broker' || reach === 'no-webrtc') && (missing || table.inLobby))
    return <Notice text={t(`net.${reach}`)} />;
  if (!relayed && reach === 'no-route' && missing) return <Notice text={t('net.no-route')} />;
  return !settings && searched ? <Notice text={t('net.empty')} /> : null;
}

function LinkNotice({ table, send }: { table: TableSnapshot; send: Send }): VNode | null {
  const { t } = useWords();
  const action = (key: Key, kind: 'use-link' | 'keep-link' | 'own-seat' | 'take-seat'): Action => ({
    label: t(key),
    run: () => send({ kind }),
  });
  if (table.link === 'offered')
    return (
      <Notice text={t('link.offered')} actions={[action('link.take', 'use-link'), action('link.stay', 'own-seat')]} />
    );
  if (table.link === 'unconfirmed')
    return (
      <Notice
        text={t('link.unconfirmed')}
        actions={[action('link.mine', 'keep-link'), action('link.own', 'own-seat')]}
      />
    );
  const between = table.inLobby || table.game?.outcome || table.game?.halt;
  return table.elsewhere && between ? (
    <Notice text={t('role.moved')} actions={[action('trouble.play-here', 'take-seat')]} />
  ) : null;
}

/** Nothing hangs in silence: every wait and fault says what it is, and what the player can do. */
export function OnlineNotices({
  client,
  state,
  table,
}: {
  client: Client;
  state: ClientState;
  table: TableSnapshot;
}): VNode {
  const { t, title } = useWords();
  const { trouble, game } = table;
  const send: Send = (command) => client.send({ kind: 'table', command });
  const reload = { label: t('app.reload'), run: () => location.reload() };
  if (state.configFault) return <Notice text={t('config/invalid', { field: state.configFault })} />;
  if (trouble === 'storage') {
    return (
      <Notice
        text={t('trouble.storage')}
        actions={[reload, { label: t('trouble.play-unsaved'), run: () => client.send({ kind: 'play-unsaved' }) }]}
      />
    );
  }
  const online = table.inLobby || table.isPast ? null : game?.online;
  return (
    <>
      {trouble && <Notice text={t(`trouble.${trouble}`)} actions={trouble === 'fault' ? [reload] : []} />}
      {state.unsaved && <Notice text={t('trouble.unsaved')} />}
      <LinkNotice table={table} send={send} />
      <NetworkNotice table={table} />
      {online?.cheats.map(({ name, foul }) => (
        <Notice key={name + foul} text={t('cheat.named', { name: isolate(name), deed: t(`cheat.${foul}`) })} />
      ))}
      {online && !game?.halt && !game?.forfeited && !online.final && <PlayNotice online={online} send={send} />}
      {online?.role === 'resigned' && !game?.outcome && table.seats.some(({ me, resting }) => me && resting) && (
        <Notice text={t('leave.gone')} />
      )}
      {table.inLobby &&
        table.standings.claims.map(({ id, game: played, by }) => (
          <Notice
            key={id}
            text={t('claim.earlier', { name: isolate(by), game: title(played) })}
            actions={[{ label: t('claim.dispute'), run: () => send({ kind: 'dispute', game: id }) }]}
          />
        ))}
    </>
  );
}
