import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Level } from '../../bots/levels';
import { steadyNow } from '../../net/clock';
import type { LobbySeat, TableSnapshot } from '../../online/snapshot';
import { pictureOf } from '../../view/pictures';
import { Confirm, Dialog } from '../parts/dialog';
import { Select } from '../parts/fields';
import { SeatMark } from '../parts/icon';
import { Late } from '../parts/late';
import { Portrait } from '../parts/portrait';
import { SteadyButton, usePassed } from '../parts/steady';
import { isolate } from '../voice';
import { seatName, useWords, type Words } from '../words';
import { type LobbyProps, mayArrange } from './lobby-props';
import { levelChoices } from './local-setup';
import { DealButton, dealtLine, isPartyOn, PartyWays } from './party';
import { playOnWithout, promptLine } from './prompt';

/** How long a round's game waits for somebody who is here before it can be started without them. */
const OVERDUE = 30_000;

/** Stand-ins need three people in the game. A guest who is about to sit down counts. */
export function mayHaveStandIns({ seats, info }: TableSnapshot): boolean {
  const people = seats.filter(({ bot, playing }) => playing && !bot).length;
  return people + Number(!seats.some(({ me }) => me) && seats.length < (info?.seats.max ?? 0)) > 2;
}

function remarks(
  { t }: Words,
  { me, bot, runner, away, busy, playing, inGame, outdated, unready, resting }: LobbySeat,
  /** There may be more games than one, so whoever isn't in ours needn't watch. */
  hasOthers: boolean,
): string {
  const notes = [
    me && t('lobby.you'),
    bot && t(`level.${bot}`),
    runner && t('lobby.run-by', { name: isolate(runner) }),
    away ? t('lobby.away') : busy && t(`lobby.${busy}`),
    unready && t('lobby.unready'),
    inGame ? t('lobby.in-game') : resting ? t('party.resting') : !playing && !hasOthers && t('lobby.watching'),
    outdated && t('lobby.outdated'),
  ];
  return notes.filter(Boolean).join(t('app.separator'));
}

/** A removal can be undone, or made a ban, for this long. After that its row goes. */
const SECOND_THOUGHTS = 30_000;

function Removed({ table, send }: LobbyProps): VNode {
  const { t } = useWords();
  const [banning, setBanning] = useState<TableSnapshot['removed'][number]>();
  const [cleared, setCleared] = useState(() => table.removed.map(({ id }) => id));
  const removed = table.removed.map(({ id }) => id);
  useEffect(() => {
    setCleared((ids) => ids.filter((id) => removed.includes(id)));
    const timer = setTimeout(() => setCleared(removed), SECOND_THOUGHTS);
    return () => clearTimeout(timer);
  }, [removed.join()]);
  return (
    <>
      {table.removed
        .filter(({ id }) => !cleared.includes(id))
        .slice(-3)
        .map((person) => {
          const name = isolate(person.name);
          return (
            <div key={person.id} class="row removed">
              <span class="grow note">{t('lobby.removed', { name })}</span>
              <SteadyButton
                class="quiet"
                aria-label={t('lobby.restore.label', { name })}
                onClick={() => send({ kind: 'restore', id: person.id })}
              >
                {t('lobby.restore')}
              </SteadyButton>
              <SteadyButton
                class="quiet"
                aria-label={t('lobby.ban.label', { name })}
                onClick={() => setBanning(person)}
              >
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

function Cushion({ table, send, index }: LobbyProps & { index: number }): VNode {
  const words = useWords();
  const { seats } = table;
  const seat = seats[index];
  const name = seatName(words, seat, index);
  return (
    <li
      class="cushion"
      data-side={index < Math.ceil(seats.length / 2) ? 'far' : 'near'}
      data-away={seat.away}
      data-me={seat.me}
      data-seat={index % 5}
    >
      <span class="sitter">
        {seat.bot ? <SeatMark seat={index} /> : <Portrait picture={pictureOf(table, seat.id)} />}
      </span>
      <bdi class="speaker" title={name}>
        {name}
      </bdi>{' '}
      <small>
        {remarks(
          words,
          seat,
          table.deal !== null || isPartyOn(table) || seats.some(({ me, resting }) => me && resting),
        )}
      </small>
      {mayArrange(table) && !seat.me && (
        <SteadyButton
          after={seats.length}
          class="plain remove"
          aria-label={words.t('lobby.remove.label', { name })}
          title={words.t('lobby.remove.label', { name })}
          onClick={() => send({ kind: 'remove', id: seat.id })}
        />
      )}
    </li>
  );
}

/** The one line that stand-ins and bots need, with the rest behind a press. */
function Caveat({ table }: Pick<LobbyProps, 'table'>): VNode | null {
  const { t } = useWords();
  const [open, setOpen] = useState(false);
  const standIns = table.settings?.standIns && mayHaveStandIns(table);
  const bots = table.seats.some(({ bot }) => bot);
  if (!standIns && !bots) return null;
  return (
    <div class="note caveat">
      {t(standIns ? 'lobby.stand-ins.line' : 'lobby.bot.note')}{' '}
      <button type="button" class="inline" onClick={() => setOpen(true)}>
        {t('fair.title')}
      </button>
      {open && (
        <Dialog title={t('fair.title')} onClose={() => setOpen(false)}>
          {standIns && <p>{t('lobby.stand-ins.note')}</p>}
          {bots && <p>{t('lobby.bot.note')}</p>}
          <p>{t('fair.limits')}</p>
        </Dialog>
      )}
    </div>
  );
}

function Arranging({ table, send }: LobbyProps): VNode {
  const words = useWords();
  const { t } = words;
  const [level, setLevel] = useState<Level>('normal');
  const { seats, info } = table;
  return (
    <div class="row end arranging">
      <Select label={t('lobby.level')} value={level} choices={levelChoices(words)} onChange={setLevel} />
      <button
        type="button"
        disabled={!info || seats.length >= info.seats.max}
        onClick={() => send({ kind: 'add-bot', level })}
      >
        {t('lobby.add-bot')}
      </button>
      <SteadyButton class="quiet" onClick={() => send({ kind: 'stand' })}>
        {t('lobby.stand')}
      </SteadyButton>
    </div>
  );
}

/** Everyone on a cushion round a carpet, and in its middle the one thing to do next. */
export function Carpet({ table, send }: LobbyProps): VNode {
  const words = useWords();
  const { t } = words;
  const { seats, prompt, company, offer, settings, dealt, deal } = table;
  const { soFar } = table.standings;
  const isSeated = seats.some(({ me }) => me);
  // During a party, Start is only for a game on the side.
  const hasStart = isSeated && !dealt && (!isPartyOn(table) || company !== null);
  const needsReady = prompt.kind === 'needs-ready';
  const seen = { standIns: Boolean(settings?.standIns) && mayHaveStandIns(table), clock: settings?.clock ?? 0 };
  const isOverdue = usePassed(useMemo(() => steadyNow() + OVERDUE, [company, offer?.accepted]));
  return (
    <section class="gathering">
      <h2 class="unseen">{t('lobby.players')}</h2>
      <div class="circle">
        <ul aria-label={t('lobby.players')}>
          {seats.map(({ id }, index) => (
            <Cushion key={id} table={table} send={send} index={index} />
          ))}
        </ul>
        <div class="carpet">
          <p role="status">
            {dealt && `${dealtLine(words, table, dealt)} `}
            {promptLine(words, prompt)}
          </p>
          {!dealt && <Late table={table} />}
          {deal?.after === 0 && table.standings.isTonight && <p class="so-far">{t('party.afresh')}</p>}
          {soFar && !deal && (
            <p class="so-far">
              {t('standings.so-far', {
                one: isolate(soFar[0].name),
                won: soFar[0].wins,
                other: isolate(soFar[1].name),
                lost: soFar[1].wins,
              })}
            </p>
          )}
          <div class="row wrap">
            {needsReady && (
              <SteadyButton class="primary large" onClick={() => send({ kind: 'ready', seen })}>
                {t('lobby.agree')}
              </SteadyButton>
            )}
            {mayArrange(table) && !needsReady && <DealButton table={table} send={send} />}
            {hasStart && (
              <SteadyButton
                after={needsReady}
                class={needsReady || deal ? 'large' : 'primary large'}
                disabled={!company || (offer?.accepted ?? false)}
                onClick={() => send({ kind: 'start', company: company ?? undefined })}
              >
                {t('lobby.start')}
              </SteadyButton>
            )}
            {(offer?.accepted || prompt.kind === 'expected') &&
              playOnWithout(words, table, send, isOverdue).map(({ label, run }) => (
                <SteadyButton key={label} onClick={run}>
                  {label}
                </SteadyButton>
              ))}
          </div>
        </div>
      </div>
      {mayArrange(table) && <PartyWays table={table} send={send} />}
      {mayArrange(table) && <Removed table={table} send={send} />}
      {mayArrange(table) && <Arranging table={table} send={send} />}
      <Caveat table={table} />
    </section>
  );
}
