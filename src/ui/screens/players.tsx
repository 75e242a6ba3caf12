import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Level } from '../../bots/levels';
import type { LobbySeat, TableSnapshot } from '../../play/snapshot';
import type { TableCommand } from '../../play/table-host';
import { Confirm } from '../parts/dialog';
import { Select } from '../parts/fields';
import { SeatMark } from '../parts/icon';
import { Portrait } from '../parts/portrait';
import { SteadyButton } from '../parts/steady';
import { pictureOf } from '../pictures';
import { isolate } from '../voice';
import { seatName, useWords, type Words } from '../words';
import { levelChoices } from './local-setup';

export interface LobbyProps {
  table: TableSnapshot;
  send(command: TableCommand): void;
}

/** Stand-ins need three people in the game. A guest who is about to sit down counts. */
export function mayHaveStandIns({ seats, info }: TableSnapshot): boolean {
  const people = seats.filter(({ bot, playing }) => playing && !bot).length;
  return people + Number(!seats.some(({ me }) => me) && seats.length < (info?.seats.max ?? 0)) > 2;
}

function statusOf({ t, list }: Words, table: TableSnapshot): string {
  const { settings, info, seats, offer, leftOut, needsReady, canStart } = table;
  const own = seats.find(({ me }) => me);
  const learners = seats.flatMap(({ name, busy, playing, away }) =>
    busy === 'learning' && playing && !away ? isolate(name ?? '') : [],
  );
  if (!settings) return t('net.connecting');
  if (!info) return t('lobby.unknown-game');
  if (leftOut) return t('lobby.left-out');
  if (needsReady) return t('lobby.needs-ready');
  if (own && learners.length > 0) return t('lobby.learners', { names: list(learners), count: learners.length });
  if (offer && offer.waitingFor.length > 0) return t('lobby.starting', { names: list(offer.waitingFor.map(isolate)) });
  if (!own) return t('lobby.take-a-seat');
  if (seats.length < info.seats.min) return t('lobby.need-players', { count: info.seats.min - seats.length });
  return t(canStart ? 'lobby.ready' : own.playing ? 'lobby.cannot-start' : 'lobby.full');
}

function remarks({ t }: Words, { me, bot, runner, away, busy, playing, outdated, unready }: LobbySeat): string {
  const notes = [
    me && t('lobby.you'),
    bot && t(`level.${bot}`),
    runner && t('lobby.run-by', { name: isolate(runner) }),
    away ? t('lobby.away') : busy && t(`lobby.${busy}`),
    unready && t('lobby.unready'),
    !playing && t('lobby.watching'),
    outdated && t('lobby.outdated'),
  ];
  return notes.filter(Boolean).join(t('app.separator'));
}

function Removed({ table, send }: LobbyProps): VNode {
  const { t } = useWords();
  const [banning, setBanning] = useState<TableSnapshot['removed'][number]>();
  return (
    <>
      {table.removed.slice(-3).map((person) => {
        const name = isolate(person.name);
        return (
          <div key={person.id} class="row">
            <span class="grow note">{t('lobby.removed', { name })}</span>
            <SteadyButton
              class="quiet"
              aria-label={t('lobby.restore.label', { name })}
              onClick={() => send({ kind: 'restore', id: person.id })}
            >
              {t('lobby.restore')}
            </SteadyButton>
            <SteadyButton class="quiet" aria-label={t('lobby.ban.label', { name })} onClick={() => setBanning(person)}>
              {t('lobby.ban')}
            </SteadyButton>
          </div>
        );
      })}
      {banning && (
        <Confirm
          action={t('lobby.ban')}
          question={t('lobby.ban.confirm', { name: isolate(banning.name) })}
          onYes={() => send({ kind: 'ban', id: banning.id })}
          onClose={() => setBanning(undefined)}
        />
      )}
    </>
  );
}

export function Players({ table, send }: LobbyProps): VNode {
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
            {!seat.bot && <Portrait picture={pictureOf(table, seat.id)} />}
            <span class="grow">
              <bdi class="speaker">{seatName(words, seat, index)}</bdi> <small>{remarks(words, seat)}</small>
            </span>
            {seated && (
              <SteadyButton
                after={seats.length}
                class="quiet"
                aria-label={seat.me ? undefined : t('lobby.remove.label', { name: seatName(words, seat, index) })}
                onClick={() => send(seat.me ? { kind: 'stand' } : { kind: 'remove', id: seat.id })}
              >
                {t(seat.me ? 'lobby.stand' : 'lobby.remove')}
              </SteadyButton>
            )}
          </li>
        ))}
      </ul>
      {seated && <Removed table={table} send={send} />}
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
      {settings?.standIns && mayHaveStandIns(table) && <p class="note">{t('lobby.stand-ins.note')}</p>}
      {table.needsReady && (
        <SteadyButton class="primary large" onClick={() => send({ kind: 'ready', seen: settings ?? undefined })}>
          {t('lobby.agree')}
        </SteadyButton>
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
