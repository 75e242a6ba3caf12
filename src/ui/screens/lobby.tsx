import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { COVERS } from '../../../scenes';
import type { Level } from '../../bots/levels';
import type { Settings } from '../../lobby/proposal';
import type { LobbySeat, TableSnapshot } from '../../play/snapshot';
import type { TableCommand } from '../../play/table-host';
import { Check, Fault, LinkField, NameField, readName, Select } from '../parts/fields';
import { GameOptions } from '../parts/game-options';
import { SeatMark } from '../parts/icon';
import { QrCode } from '../parts/qr-code';
import { SteadyButton } from '../parts/steady';
import { TopBar } from '../parts/top-bar';
import { linkTo } from '../route';
import { settings as preferences } from '../settings';
import { isolate } from '../voice';
import { seatName, usePresentation, useWords, type Words } from '../words';
import { Routes } from './connection';
import { levelChoices } from './local-setup';

interface LobbyProps {
  table: TableSnapshot;
  send(command: TableCommand): void;
}

const CLOCK_MINUTES = [1, 2, 5, 15];

function statusOf({ t, list }: Words, { settings, info, seats, offer, leftOut, needsReady }: TableSnapshot): string {
  if (!settings) return t('net.connecting');
  if (!info) return t('lobby.unknown-game');
  if (leftOut) return t('lobby.left-out');
  if (needsReady) return t('lobby.needs-ready');
  if (offer && offer.waitingFor.length > 0) return t('lobby.starting', { names: list(offer.waitingFor.map(isolate)) });
  if (!seats.some(({ me }) => me)) return t('lobby.take-a-seat');
  return seats.length < info.seats.min
    ? t('lobby.need-players', { count: info.seats.min - seats.length })
    : t('lobby.ready');
}

function remarks({ t }: Words, { me, bot, runner, away, playing, outdated, unready }: LobbySeat): string {
  const notes = [
    me && t('lobby.you'),
    bot && t(`level.${bot}`),
    runner && t('lobby.run-by', { name: isolate(runner) }),
    away && t('lobby.away'),
    unready && t('lobby.unready'),
    !playing && t('lobby.watching'),
    outdated && t('lobby.outdated'),
  ];
  return notes.filter(Boolean).join(t('app.separator'));
}

function SitDown({ table, send }: LobbyProps): VNode {
  const words = useWords();
  const [fault, setFault] = useState<string>();
  const sit = (event: Event): void => {
    event.preventDefault();
    const { name, fault: wrong } = readName(words, preferences.value.name);
    setFault(wrong);
    if (!wrong) send({ kind: 'sit', name, seen: table.settings ?? undefined });
  };
  return (
    <form onSubmit={sit} class="stack">
      <div class="row end">
        <NameField />
        <button type="submit" class="primary">
          {words.t('lobby.sit')}
        </button>
      </div>
      <Fault text={fault} />
    </form>
  );
}

function Players({ table, send }: LobbyProps): VNode {
  const words = useWords();
  const { t } = words;
  const [level, setLevel] = useState<Level>('normal');
  const { seats, info, settings } = table;
  const seated = seats.some(({ me }) => me);
  return (
    <section class="sheet">
      <h2>{t('lobby.players')}</h2>
      <p role="status">{statusOf(words, table)}</p>
      <ul class="people" aria-label={t('lobby.players')}>
        {seats.map((seat, index) => (
          <li key={seat.id}>
            <SeatMark seat={index} />
            <span class="grow">
              <bdi class="speaker">{seatName(words, seat, index)}</bdi> <small>{remarks(words, seat)}</small>
            </span>
            {seated && (
              <SteadyButton
                after={seats.length}
                class="quiet"
                aria-label={seat.me ? undefined : t('lobby.remove.label', { name: seatName(words, seat, index) })}
                onClick={() => send({ kind: 'remove', id: seat.id })}
              >
                {t(seat.me ? 'lobby.stand' : 'lobby.remove')}
              </SteadyButton>
            )}
          </li>
        ))}
      </ul>
      {!seated && !table.leftOut && settings && <SitDown table={table} send={send} />}
      {seated && (
        <div class="row end">
          <Select label={t('lobby.level')} value={level} choices={levelChoices(words)} onChange={setLevel} />
          <button
            type="button"
            disabled={!info || seats.length >= info.seats.max}
            onClick={() => send({ kind: 'add-bot', level })}
          >
            {t('lobby.add-bot')}
          </button>
        </div>
      )}
      {seats.some(({ bot }) => bot) && <p class="note">{t('lobby.bot.note')}</p>}
      {settings?.standIns &&
        seats.filter(({ bot, playing }) => playing && !bot).length + (seated ? 0 : 1) > 2 &&
        (info?.seats.max ?? 0) > 2 && <p class="note">{t('lobby.stand-ins.note')}</p>}
      {table.needsReady && (
        <button
          type="button"
          class="primary large"
          onClick={() => send({ kind: 'ready', seen: settings ?? undefined })}
        >
          {t('lobby.agree')}
        </button>
      )}
      {seated && (
        <SteadyButton
          after={table.needsReady}
          class="primary large"
          disabled={!table.canStart}
          onClick={() => send({ kind: 'start' })}
        >
          {t('lobby.start')}
        </SteadyButton>
      )}
    </section>
  );
}

function TableOptions({ table, send, settings }: LobbyProps & { settings: Settings }): VNode {
  const { t, title } = useWords();
  const presentation = usePresentation(settings.game, table.info?.version);
  const disabled = !table.seats.some(({ me }) => me);
  const change = (to: Partial<Settings>): void => send({ kind: 'settings', settings: { ...settings, ...to } });
  const clocks = CLOCK_MINUTES.map((minutes) => [minutes * 60, t('lobby.clock.minutes', { minutes })] as const);
  return (
    <section class="sheet">
      <h2>{t('lobby.options')}</h2>
      <Select
        label={t('lobby.game')}
        value={settings.game}
        choices={COVERS.map(({ id }) => [id, title(id)] as const)}
        onChange={(game) => send({ kind: 'choose-game', game })}
        disabled={disabled}
      />
      {presentation && (
        <GameOptions
          presentation={presentation}
          options={settings.options}
          onChange={(options) => change({ options })}
          disabled={disabled}
        />
      )}
      <Select
        label={t('lobby.clock')}
        value={settings.clock}
        choices={[[0, t('lobby.clock.off')], ...clocks]}
        onChange={(clock) => change({ clock })}
        disabled={disabled}
      />
      {(table.info?.seats.max ?? 0) > 2 && (
        <Check
          label={t('lobby.stand-ins')}
          checked={settings.standIns}
          onChange={(standIns) => change({ standIns })}
          disabled={disabled}
        />
      )}
    </section>
  );
}

export function Lobby({
  table,
  send,
  notices,
  chat,
  extras,
  keep,
}: LobbyProps & Record<'notices' | 'chat' | 'extras' | 'keep', ComponentChildren>): VNode {
  const { t, title } = useWords();
  const { code, settings } = table;
  const link = linkTo({ code });
  const inviter = table.seats.some(({ me }) => me) ? null : table.seats.find(({ name }) => name !== null)?.name;
  return (
    <>
      <TopBar game={table.info?.id} version={table.info?.version} extras={extras} />
      <main class="page lobby">
        <h2 class="headline">{settings ? t('lobby.title', { game: title(settings.game) }) : t('lobby.untitled')}</h2>
        {inviter && <p class="invitation">{t('lobby.invited', { name: isolate(inviter) })}</p>}
        {notices}
        <div class="columns">
          <Players table={table} send={send} />
          <section class="sheet">
            <h2>{t('lobby.invite')}</h2>
            <LinkField label={t('lobby.link')} link={link} />
            <div class="row">
              <QrCode text={link} label={t('lobby.qr')} />
              <p>
                {t('lobby.code')} <bdi class="code">{code}</bdi>
              </p>
            </div>
            {/^(localhost|127\.|\[::1)/.test(location.hostname) && <p class="note">{t('lobby.localhost')}</p>}
          </section>
          {settings && <TableOptions table={table} send={send} settings={settings} />}
          <section class="sheet">
            {chat}
            <Routes table={table} />
          </section>
          {keep}
        </div>
      </main>
    </>
  );
}
