import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { LIMITS } from '../../limits';
import type { Refereeing, TableSnapshot } from '../../play/snapshot';
import type { TableCommand } from '../../play/table-host';
import type { Client, ClientState } from '../client';
import { Confirm } from '../parts/dialog';
import { type Action, Notice } from '../parts/notice';
import { usePassed } from '../parts/steady';
import type { Key } from '../texts.en';
import { isolate } from '../voice';
import { useWords } from '../words';

/** Longer than it takes to hear from everyone who is there, and than a route takes to fail. */
const SEARCH = 10_000;
/** After a reload it takes a moment to find the others again, so they aren't called away at once. */
const GRACE = 2500;
const DAWDLING = 45_000;

type Send = (command: TableCommand) => void;

function NetworkNotice({ table }: { table: TableSnapshot }): VNode | null {
  const { t } = useWords();
  const { reach, others, rebuff, settings, game, seats } = table;
  const searched = usePassed(useMemo(() => Date.now() + SEARCH, []));
  const missing = table.inLobby ? others === 0 || seats.some(({ away }) => away) : game?.seats.some(({ away }) => away);
  if (rebuff) return <Notice text={t(`net.${rebuff}`, { limit: LIMITS.people })} />;
  const { relays, progress } = table.connection;
  if (progress !== null) {
    return (
      <label class="notice">
        {t('net.catching-up')}
        <progress value={progress} />
      </label>
    );
  }
  // While a relay answers or may yet, it doesn't matter what else has failed.
  const relayed = relays.some(({ state, tries, refusal }) =>
    state === 'open' ? !refusal : state === 'connecting' && tries === 1,
  );
  if (!relayed && (reach === 'no-broker' || reach === 'no-webrtc') && (missing || table.inLobby))
    return <Notice text={t(`net.${reach}`)} />;
  if (!relayed && reach === 'no-route' && missing) return <Notice text={t('net.no-route')} />;
  return !settings && searched ? <Notice text={t('net.empty')} /> : null;
}

function WaitNotice({ online, send }: { online: Refereeing; send: Send }): VNode | null {
  const { t } = useWords();
  const [abandoning, setAbandoning] = useState(false);
  const { since, clock, cheats } = online;
  const awaited = online.awaited.filter(({ me }) => !me);
  const anyAway = awaited.some(({ away }) => away);
  const gone = usePassed(useMemo(() => (anyAway ? Date.now() + GRACE : Number.POSITIVE_INFINITY), [anyAway]));
  const slow = usePassed(since + DAWDLING);
  const late = usePassed(clock > 0 ? since + clock * 1000 : Number.POSITIVE_INFINITY);
  const isCheat = (person: number): boolean => cheats.some((cheat) => cheat.person === person);
  const who =
    awaited.find(({ away, person }) => (away && gone) || isCheat(person)) ?? (slow || late ? awaited.at(0) : undefined);
  if (!who) return null;

  const name = isolate(who.name);
  const absent = who.away || isCheat(who.person);
  const actions: Action[] = [];
  if (online.standing === 'playing') {
    if (!absent) actions.push({ label: t('wait.nudge'), run: () => send({ kind: 'nudge' }) });
    if ((absent || late) && who.replaceable && !who.obstacle) {
      actions.push({ label: t('wait.stand-in', { name }), run: () => send({ kind: 'stand-in', person: who.person }) });
    }
  }
  if (online.standing !== 'watching') actions.push({ label: t('wait.abandon'), run: () => setAbandoning(true) });
  const unclocked = !absent && clock === 0 && who.obstacle === null ? 'no-clock' : null;
  const reason = absent || late ? who.obstacle : unclocked;
  const obstacle = online.standing === 'playing' && reason && t(`no-vote.${reason}`);
  const why = isCheat(who.person) ? 'wait.cheat' : who.away ? 'wait.away' : late ? 'wait.clock' : 'wait.slow';
  return (
    <>
      <Notice text={[t(why, { name }), obstacle].filter(Boolean).join(' ')} actions={actions} />
      {abandoning && (
        <Confirm
          action={t('wait.abandon')}
          question={t('wait.abandon.confirm')}
          onYes={() => send({ kind: 'abandon' })}
          onClose={() => setAbandoning(false)}
        />
      )}
    </>
  );
}

function PlayNotice({ online, send }: { online: Refereeing; send: Send }): VNode {
  const { t } = useWords();
  const { ballot, standing } = online;
  const takeSeat = (): void => send({ kind: 'take-seat' });
  if (standing === 'voted-out')
    return <Notice text={t('seat.voted-out')} actions={[{ label: t('seat.take-back'), run: takeSeat }]} />;
  if (standing === 'moved')
    return <Notice text={t('seat.moved')} actions={[{ label: t('trouble.play-here'), run: takeSeat }]} />;
  if (standing === 'resigned')
    return (
      <Notice text={t('seat.resigned')} actions={[{ label: t('result.lobby'), run: () => send({ kind: 'lobby' }) }]} />
    );
  if (standing === 'arriving')
    return (
      <>
        <Notice text={t('seat.arriving')} />
        <WaitNotice online={online} send={send} />
      </>
    );
  if (online.accused) return <Notice text={t('vote.on-you')} />;
  if (!ballot)
    return (
      <>
        {online.turnedDown !== null && <Notice text={t('vote.failed', { name: isolate(online.turnedDown) })} />}
        <WaitNotice online={online} send={send} />
      </>
    );
  const votes = [true, false].map((yes) => ({
    label: t(yes ? 'vote.yes' : 'vote.no'),
    run: () => send({ kind: 'vote', ballot: ballot.id, yes }),
  }));
  return (
    <Notice text={t('vote.question', { name: isolate(ballot.name), runner: isolate(ballot.runner) })} actions={votes} />
  );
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
    <Notice text={t('seat.moved')} actions={[action('trouble.play-here', 'take-seat')]} />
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
  const { t } = useWords();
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
  const online = table.inLobby ? null : game?.online;
  return (
    <>
      {trouble && <Notice text={t(`trouble.${trouble}`)} actions={trouble === 'fault' ? [reload] : []} />}
      {state.unsaved && <Notice text={t('trouble.unsaved')} />}
      <LinkNotice table={table} send={send} />
      <NetworkNotice table={table} />
      {online?.cheats.map(({ name, foul }) => (
        <Notice key={name + foul} text={t('cheat.named', { name: isolate(name), deed: t(`cheat.${foul}`) })} />
      ))}
      {online && !game?.outcome && !game?.halt && <PlayNotice online={online} send={send} />}
    </>
  );
}
