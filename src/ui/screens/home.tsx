import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { COVERS } from '../../../scenes';
import { LIMITS } from '../../limits';
import type { TableNote } from '../../log/database';
import { parseInvitation } from '../../net/code';
import { Fault, NameField, readName } from '../parts/fields';
import { ICONS, Icon } from '../parts/icon';
import { LanguageButton, SettingsButton } from '../parts/top-bar';
import { joinTable, watchReplay } from '../route';
import { settings } from '../settings';
import { useWords } from '../words';
import { DailyDeal } from './daily';
import { GameTile } from './game-tile';
import { Groups } from './groups';
import { PastGames, usePastGames } from './past-games';
import { OpenTables, StoredTables, useStoredTables } from './tables';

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
  const [tables, forget, reread] = useStoredTables();
  const past = usePastGames(reread);
  const isListed = ({ id }: TableNote): boolean => past.games.some(({ table }) => table === id);
  // A group has its card and a finished game its line, so only the rest is listed. Whatever waits for us comes first.
  const open = tables
    .filter((note) => (note.finished ? note.online && !note.group && !isListed(note) : !note.group || note.turn))
    .sort((a, b) => Number(b.turn?.ours ?? false) - Number(a.turn?.ours ?? false));
  const isWaiting = ({ finished, turn }: TableNote): boolean => !finished && turn !== undefined;
  const hasGroups = tables.some(({ group }) => group);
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
        <StoredTables title={t('home.tables')} notes={hasGroups ? open.filter(isWaiting) : open} onForget={forget} />
        <Groups notes={tables} onForget={forget} />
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
        <OpenTables />
        <div class="tiles">
          {COVERS.map((cover) => (
            <GameTile key={cover.id} cover={cover} past={past.games} withName={withName} />
          ))}
        </div>
        <DailyDeal past={past.games} tables={tables} withName={withName} />
        <Arrivals fault={fault} />
        {hasGroups && (
          <StoredTables
            title={t('home.other-tables')}
            notes={open.filter((note) => !isWaiting(note))}
            onForget={forget}
          />
        )}
        <PastGames {...past} tables={tables} onForget={forget} />
      </main>
      <footer>{t('home.credit')}</footer>
    </>
  );
}
