import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { COVERS } from '../../../scenes';
import type { Cover } from '../../../scenes/common/presentation';
import { LIMITS } from '../../limits';
import { forgetTable, openDatabase, type TableNote } from '../../log/database';
import { makeFragment, parseInvitation } from '../../net/code';
import { CoverPicture } from '../parts/cover';
import { Confirm } from '../parts/dialog';
import { Fault, NameField, readName } from '../parts/fields';
import { ICONS, Icon } from '../parts/icon';
import { LanguageButton, SettingsButton } from '../parts/top-bar';
import { joinTable, openTable, playLocally, watchReplay } from '../route';
import { settings } from '../settings';
import { isolate } from '../voice';
import { useWords } from '../words';
import { LocalSetupDialog } from './local-setup';

function GameTile({
  cover,
  withName,
}: {
  cover: Cover;
  withName(needed: boolean, go: (name: string) => void): void;
}): VNode {
  const { t, language } = useWords();
  const [settingUp, setSettingUp] = useState(false);
  const { id, players, minutes } = cover;
  const { title: game, blurb } = cover.texts[language];
  const bots = Array.from({ length: players.solo - 1 }, () => ({ name: null, bot: 'normal' as const }));
  return (
    <article class="sheet tile">
      <CoverPicture cover={cover} />
      <h2>{game}</h2>
      <p class="facts">
        {players.min === players.max ? t('home.players-exactly', { count: players.min }) : t('home.players', players)}
        {t('app.separator')}
        {t('home.minutes', { minutes })}
      </p>
      <p class="grow">{blurb}</p>
      <div class="row even">
        <button
          type="button"
          class="primary"
          aria-label={t('home.friends.label', { game })}
          onClick={() => withName(true, (name) => openTable(id, name))}
        >
          {t('home.friends')}
        </button>
        <button
          type="button"
          aria-label={t('home.bots.label', { game })}
          onClick={() => withName(false, (name) => playLocally({ game: id, seats: [{ name, bot: null }, ...bots] }))}
        >
          {t('home.bots')}
        </button>
      </div>
      <div class="row even links">
        {cover.hasTutorial && (
          <a href={`#learn/${id}`} aria-label={t('home.learn.label', { game })}>
            {t('home.learn')}
          </a>
        )}
        <a href={`#rules/${id}`} aria-label={t('home.rules.label', { game })}>
          {t('table.rules')}
        </a>
        <button type="button" aria-label={t('home.custom.label', { game })} onClick={() => setSettingUp(true)}>
          {t('home.custom')}
        </button>
      </div>
      {settingUp && <LocalSetupDialog cover={cover} onClose={() => setSettingUp(false)} />}
    </article>
  );
}

function StoredTables(): VNode | null {
  const { t, title, list, language } = useWords();
  const [notes, setNotes] = useState<TableNote[]>([]);
  const [forgetting, setForgetting] = useState<string>();
  const refresh = async (forget?: string): Promise<void> => {
    const database = await openDatabase();
    if (forget) await forgetTable(database, forget);
    setNotes((await database.getAll('notes')).sort((a, b) => Number(a.finished) - Number(b.finished) || b.at - a.at));
    database.close();
  };
  // With storage blocked there is nothing to list.
  useEffect(() => void refresh().catch(() => {}), []);
  if (notes.length === 0) return null;
  return (
    <section class="sheet">
      <h2>{t('home.tables')}</h2>
      <ul class="people stored" aria-label={t('home.tables')}>
        {notes.map(({ id, online, game, names, finished, at }) => (
          <li key={id}>
            <span class="grow">
              <b>{title(game)}</b>
              <small>{`${list(names.map(isolate))}${t('app.separator')}${new Date(at).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' })}`}</small>
            </span>
            <a
              class={finished ? 'button' : 'button primary'}
              href={online ? makeFragment({ code: id }) : `#local/${id}`}
            >
              {t(finished ? 'home.look' : 'home.resume')}
            </a>
            <button type="button" onClick={() => setForgetting(id)}>
              {t('home.forget')}
            </button>
          </li>
        ))}
      </ul>
      {forgetting && (
        <Confirm
          action={t('home.forget')}
          question={t('home.forget.confirm')}
          onYes={() => void refresh(forgetting)}
          onClose={() => setForgetting(undefined)}
        />
      )}
    </section>
  );
}

function Arrivals({ fault: linkFault }: { fault?: 'code/length' | 'code/character' }): VNode {
  const { t } = useWords();
  const [fault, setFault] = useState<typeof linkFault | 'file/too-large'>(linkFault);
  const code = useRef<HTMLInputElement>(null);
  const file = useRef<HTMLInputElement>(null);
  useEffect(() => void (linkFault && code.current?.focus()), []);
  const join = (event: Event): void => {
    event.preventDefault();
    const invitation = parseInvitation(code.current?.value ?? '');
    if (typeof invitation === 'string') setFault(invitation);
    else joinTable(invitation);
  };
  const open = async (chosen: File | undefined): Promise<void> => {
    if (chosen && chosen.size > LIMITS.savedGame) setFault('file/too-large');
    else if (chosen) watchReplay(new Uint8Array(await chosen.arrayBuffer()));
  };
  return (
    <section class="sheet">
      <h2>{t('home.invited')}</h2>
      <form class="row end wrap" onSubmit={join}>
        <label class="field grow">
          {t('home.code')}
          <input
            ref={code}
            type="text"
            dir="ltr"
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            placeholder="K7QM-2XPD-9RFA"
          />
        </label>
        <button type="submit" class="primary">
          {t('home.join')}
        </button>
        <button type="button" onClick={() => file.current?.click()}>
          {t('home.open')}
        </button>
        <input ref={file} type="file" hidden onChange={(event) => void open(event.currentTarget.files?.[0])} />
      </form>
      <Fault text={fault && t(fault, { limit: LIMITS.savedGame })} />
    </section>
  );
}

export function Home({ fault }: { fault?: 'code/length' | 'code/character' }): VNode {
  const words = useWords();
  const { t } = words;
  const input = useRef<HTMLInputElement>(null);
  const [nameFault, setNameFault] = useState<string>();
  const withName = (needed: boolean, go: (name: string) => void): void => {
    const { name, fault: wrong } = readName(words, settings.value.name);
    if (!wrong || (name === '' && !needed)) go(name || t('home.default-name'));
    else {
      setNameFault(wrong);
      input.current?.focus();
    }
  };
  return (
    <>
      <header class="bar">
        <span class="grow" />
        <LanguageButton />
        <SettingsButton />
      </header>
      <main class="page home">
        <div class="hero">
          <h1>
            <Icon name={ICONS.logo} />
            {t('app.name')}
          </h1>
          <p class="tagline">{t('home.tagline')}</p>
          <p>{t('home.pitch')}</p>
          <NameField input={input} />
          <Fault text={nameFault} />
        </div>
        <div class="tiles">
          {COVERS.map((cover) => (
            <GameTile key={cover.id} cover={cover} withName={withName} />
          ))}
        </div>
        <StoredTables />
        <Arrivals fault={fault} />
      </main>
      <footer>{t('home.credit')}</footer>
    </>
  );
}
