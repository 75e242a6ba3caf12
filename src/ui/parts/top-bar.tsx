import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { askToNotify, CAN_NOTIFY } from '../calling';
import { SPEEDS, settings, speedOf } from '../settings';
import { playSound } from '../sound';
import { useStore } from '../store';
import type { Key } from '../texts.en';
import { useWords } from '../words';
import { Dialog } from './dialog';
import { Check, Fault, Select } from './fields';
import { ICONS, Icon, IconButton } from './icon';
import { ProfileSettings } from './profile';
import { Rules } from './rules';

const LANGUAGE_NAMES = [
  ['en', 'English'],
  ['fa', 'فارسی'],
] as const;

export function LanguageButton(): VNode {
  const { language } = useWords();
  const [[next, label]] = LANGUAGE_NAMES.filter(([other]) => other !== language);
  return (
    <button type="button" class="plain" lang={next} onClick={() => settings.update({ language: next })}>
      {label}
    </button>
  );
}

export function SettingsButton({ children }: { children?: ComponentChildren }): VNode {
  const { t, language } = useWords();
  const current = useStore(settings);
  const [refused, setRefused] = useState(false);
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon={ICONS.settings} label={t('table.menu')} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t('table.menu')} onClose={() => setOpen(false)}>
          <Select
            label={t('settings.language')}
            value={language}
            choices={LANGUAGE_NAMES}
            onChange={(next) => settings.update({ language: next })}
          />
          <Select
            label={t('settings.speed')}
            value={speedOf(current) as (typeof SPEEDS)[number]}
            choices={SPEEDS.map((speed) => [speed, t(`settings.speed.${speed}` as Key)] as const)}
            onChange={(speed) => settings.update({ speed })}
          />
          <Check
            label={t('settings.confirm')}
            checked={current.confirm}
            onChange={(confirm) => settings.update({ confirm })}
          />
          <Check
            label={t('settings.auto-pass')}
            checked={current.autoPass}
            onChange={(autoPass) => settings.update({ autoPass })}
          />
          <Check label={t('settings.sound')} checked={current.sound} onChange={(sound) => settings.update({ sound })} />
          <label class="field">
            {t('settings.volume')}
            <input
              type="range"
              min={0}
              max={100}
              step={5}
              value={current.volume}
              disabled={!current.sound}
              onInput={(event) => settings.update({ volume: event.currentTarget.valueAsNumber })}
              onChange={() => playSound('coin')}
            />
          </label>
          {CAN_NOTIFY && (
            <Check
              label={t('settings.notify')}
              checked={current.notify}
              onChange={(wanted) => void askToNotify(wanted).then((on) => setRefused(wanted && !on))}
            />
          )}
          <Fault text={refused ? t('settings.notify.refused') : undefined} />
          {children}
          <ProfileSettings />
        </Dialog>
      )}
    </>
  );
}

/** The bar over a lobby or a table. `extras` go in its settings. */
export function TopBar({
  game,
  version,
  children,
  extras,
  onHome,
}: {
  game?: string;
  version?: number;
  children?: ComponentChildren;
  extras?: ComponentChildren;
  /** Takes the place of going home. */
  onHome?(): void;
}): VNode {
  const { t, title } = useWords();
  const [rules, setRules] = useState(false);
  const leave = (event: Event): void => {
    if (onHome) event.preventDefault();
    onHome?.();
  };
  return (
    <header class="bar">
      <a
        class="button plain square"
        href={`${location.pathname}#`}
        aria-label={t('app.home')}
        title={t('app.home')}
        onClick={leave}
      >
        <Icon name={ICONS.home} />
      </a>
      <h1>{game ? title(game) : t('app.name')}</h1>
      {children}
      {game && <IconButton icon={ICONS.rules} label={t('table.rules')} onClick={() => setRules(true)} />}
      <SettingsButton>{extras}</SettingsButton>
      {rules && game && (
        <Dialog wide title={t('rules.title', { game: title(game) })} onClose={() => setRules(false)}>
          <Rules game={game} version={version} />
        </Dialog>
      )}
    </header>
  );
}
