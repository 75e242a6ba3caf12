import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Cover } from '../../../scenes/common/presentation';
import type { PastGame } from '../../log/archive';
import { CoverPicture } from '../parts/cover';
import { against, ladderOf, RUNGS, suggestion } from '../practice';
import { openTable, playLocally } from '../route';
import { settings } from '../settings';
import { useWords } from '../words';
import { LocalSetupDialog } from './local-setup';

/** Goes on with the typed name. Unless one is `needed`, an empty field will do. */
export type WithName = (needed: boolean, go: (name: string) => void) => void;

export function GameTile({
  cover,
  past,
  withName,
}: {
  cover: Cover;
  past: readonly PastGame[];
  withName: WithName;
}): VNode {
  const { t, language } = useWords();
  const [settingUp, setSettingUp] = useState<'custom' | 'passing'>();
  const [unfolded, setUnfolded] = useState(false);
  const { id, players, minutes } = cover;
  const { title: game, blurb } = cover.texts[language];
  const { levels } = settings.value;
  const level = levels[id] ?? 'normal';
  const ladder = ladderOf(past, id);
  const next = suggestion(ladder, level);
  return (
    <article class="sheet tile">
      <CoverPicture cover={cover} />
      <h2>{game}</h2>
      <p class="facts">
        {players.min === players.max ? t('home.players-exactly', { count: players.min }) : t('home.players', players)}
        {t('app.separator')}
        {t('home.minutes', minutes)}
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
          onClick={() => withName(false, (name) => playLocally(against(cover, name, level)))}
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
        <button type="button" aria-label={t('home.passing.label', { game })} onClick={() => setSettingUp('passing')}>
          {t('home.passing')}
        </button>
        <button
          type="button"
          aria-label={t('home.more.label', { game })}
          aria-expanded={unfolded}
          onClick={() => setUnfolded(!unfolded)}
        >
          {t('home.more')}
        </button>
      </div>
      {unfolded && (
        <>
          <fieldset class="row even rungs" aria-label={t('home.level', { game })}>
            {RUNGS.map((rung) => (
              <button
                key={rung}
                type="button"
                aria-pressed={rung === level}
                onClick={() => settings.update({ levels: { ...levels, [id]: rung } })}
              >
                {t(`level.${rung}`)}
                {ladder[rung].played > 0 && <small>{t('home.record', ladder[rung])}</small>}
              </button>
            ))}
          </fieldset>
          <div class="row even links">
            <a href={`#rules/${id}`} aria-label={t('home.rules.label', { game })}>
              {t('table.rules')}
            </a>
            <button type="button" aria-label={t('home.custom.label', { game })} onClick={() => setSettingUp('custom')}>
              {t('home.custom')}
            </button>
          </div>
        </>
      )}
      {next && <p class="note">{t('home.suggestion', { level: t(`level.${next}`) })}</p>}
      {settingUp && (
        <LocalSetupDialog cover={cover} passing={settingUp === 'passing'} onClose={() => setSettingUp(undefined)} />
      )}
    </article>
  );
}
