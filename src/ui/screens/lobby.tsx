import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { COVERS } from '../../../scenes';
import type { Settings } from '../../dealer/proposal';
import { range } from '../../engine/lists';
import { LIMITS } from '../../limits';
import { Check, Fault, LinkField, readName, Select } from '../parts/fields';
import { GameOptions } from '../parts/game-options';
import { QrCode } from '../parts/qr-code';
import { Champion } from '../parts/standings';
import { TopBar } from '../parts/top-bar';
import { linkTo } from '../route';
import { usePresentation, useWords } from '../words';
import { Carpet, mayHaveStandIns } from './carpet';
import { Routes } from './connection';
import { History } from './history';
import { InvitationSheet } from './invitation';
import { type LobbyProps, mayArrange } from './lobby-props';
import { GamesInPlay, isPartyOn } from './party';
import { isPhone, ScreenButton } from './screen-button';

const CLOCK_MINUTES = [1, 2, 5, 15];

function TableOptions({ table, send, settings }: LobbyProps & { settings: Settings }): VNode {
  const { t, title } = useWords();
  const presentation = usePresentation(settings.game, table.info?.version);
  const disabled = !mayArrange(table);
  const [open, setOpen] = useState<boolean>();
  const change = (to: Partial<Settings>): void => send({ kind: 'settings', settings: to });
  const { series } = table.standings;
  const clocks = CLOCK_MINUTES.map((minutes) => [minutes * 60, t('lobby.clock.minutes', { minutes })] as const);
  const chosen = [
    ...(table.rounds > 0 ? [t('party.rounds.count', { count: table.rounds })] : []),
    ...(settings.clock > 0 ? [t('lobby.clock.set', { minutes: Math.ceil(settings.clock / 60) })] : []),
    ...(series && !series.champion ? [t('lobby.series.best-of', { length: series.length })] : []),
  ];
  // Whoever is asked to agree to the options must see them.
  const isOpen = open ?? table.prompt.kind === 'needs-ready';
  return (
    <section class="sheet options">
      <button type="button" class="plain fold" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {t('lobby.options')}
      </button>
      {!isOpen && chosen.length > 0 && <p class="note">{chosen.join(t('app.separator'))}</p>}
      <div class="stack" hidden={!isOpen}>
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
            onChange={(options) => change({ game: settings.game, version: settings.version, options })}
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
        <Select<0 | 3 | 5>
          label={t('lobby.series')}
          value={series && !series.champion ? (series.length as 3 | 5) : 0}
          choices={[
            [0, t('lobby.series.none')],
            ...([3, 5] as const).map((length) => [length, t('lobby.series.best-of', { length })] as const),
          ]}
          onChange={(length) => send({ kind: 'series', length })}
          disabled={disabled}
        />
        {(table.deal || table.party) && (
          <Select
            label={t('party.rounds')}
            value={table.rounds}
            choices={[
              [0, t('party.rounds.open')],
              ...range(LIMITS.rounds, 1).map((count) => [count, t('party.rounds.count', { count })] as const),
            ]}
            onChange={(rounds) => send({ kind: 'rounds', rounds })}
            disabled={disabled}
          />
        )}
        {mayHaveStandIns(table) && (
          <Check
            label={t('lobby.stand-ins')}
            checked={settings.standIns}
            onChange={(standIns) => change({ standIns })}
            disabled={disabled}
          />
        )}
      </div>
    </section>
  );
}

/** The name is given when the field is left, or with Enter. */
function GroupName({ table, send }: LobbyProps): VNode {
  const words = useWords();
  const [typed, setTyped] = useState<string>();
  const { name, fault } = readName(words, typed ?? table.name ?? '');
  const isWrong = Boolean(fault) && name !== '';
  const give = (event: Event): void => {
    event.preventDefault();
    if (typed === undefined || isWrong) return;
    if ((name || null) !== table.name) send({ kind: 'name', name: name || null });
  };
  useEffect(() => setTyped(undefined), [table.name]);
  return (
    <form class="sheet naming" onSubmit={give}>
      <label class="field">
        {words.t('group.name')}
        <input
          type="text"
          dir="auto"
          value={typed ?? table.name ?? ''}
          onInput={(event) => setTyped(event.currentTarget.value)}
          onBlur={give}
        />
      </label>
      <Fault text={isWrong ? fault : undefined} />
      {table.name === null && <p class="note">{words.t('group.name.note')}</p>}
    </form>
  );
}

function Invite({ table, send, canList }: LobbyProps & { canList: boolean }): VNode {
  const { t } = useWords();
  const { code, listed } = table;
  const link = linkTo({ code });
  return (
    <section class={isPartyOn(table) ? 'sheet invite later' : 'sheet invite'}>
      <h2>{t('lobby.invite')}</h2>
      <LinkField label={t('lobby.link')} link={link} />
      <div class="row">
        <QrCode text={link} label={t('lobby.qr')} />
        <p>
          {t('lobby.code')} <bdi class="code">{code}</bdi>
        </p>
      </div>
      {/^(localhost|127\.|\[::1)/.test(location.hostname) && <p class="note">{t('lobby.localhost')}</p>}
      {canList && (
        <Check
          label={t('open.list')}
          checked={listed}
          disabled={!mayArrange(table)}
          onChange={(wanted) => send({ kind: 'list', listed: wanted })}
        />
      )}
      {listed && <p class="note">{t('open.note')}</p>}
    </section>
  );
}

/** A `stranger` to this table gets its invitation before there is a `table` to show. */
export function Lobby(
  props: Pick<LobbyProps, 'send'> &
    Partial<Record<'notices' | 'chat' | 'extras' | 'keep', ComponentChildren>> & {
      table?: LobbyProps['table'];
      stranger: boolean;
      canList: boolean;
      onLearn(game: string): void;
      onReplay(id: string): void;
    },
): VNode {
  const { table, send, notices, chat, extras, keep, stranger, canList, onLearn } = props;
  const { t, title } = useWords();
  const settings = table?.settings;
  const seated = table?.seats.some(({ me }) => me);
  // A TV on which the code has been typed comes here too, and its remote scrolls badly.
  const mayBeTv = !seated && !isPhone();
  const screen = table && <ScreenButton table={table} />;
  const invitation = (settings || stranger) && (
    <InvitationSheet table={table} send={send} onLearn={onLearn} other={mayBeTv && screen} />
  );
  return (
    <>
      <TopBar game={table?.info?.id} version={table?.info?.version} extras={extras} />
      <main class="page lobby">
        <h2 class="headline">
          {table?.name ? (
            <bdi>{table.name}</bdi>
          ) : settings ? (
            t('lobby.title', { game: title(settings.game) })
          ) : (
            t('lobby.untitled')
          )}
        </h2>
        {notices}
        {!seated && invitation}
        {table && (
          <div class="hall">
            <div class="stack">
              <Carpet table={table} send={send} />
              {table.party?.isRecent && <Champion table={table} party={table.party} />}
              <GamesInPlay table={table} send={send} framed />
              {settings && <TableOptions table={table} send={send} settings={settings} />}
              <History table={table} send={send} onReplay={props.onReplay} />
              {seated && invitation}
            </div>
            <div class="stack">
              <Invite table={table} send={send} canList={canList} />
              {!(mayBeTv && invitation) && screen}
              {mayArrange(table) && <GroupName table={table} send={send} />}
              <section class="sheet talk">
                {chat}
                <Routes table={table} />
              </section>
              {keep}
            </div>
          </div>
        )}
      </main>
    </>
  );
}
