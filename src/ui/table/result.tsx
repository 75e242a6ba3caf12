import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Presentation } from '../../../scenes/common/presentation';
import type { Voice } from '../../games/narrator';
import type { GameSnapshot } from '../../play/snapshot';
import type { Client } from '../client';
import { ICONS, Icon, SeatMark } from '../parts/icon';
import type { Action } from '../parts/notice';
import { SteadyButton } from '../parts/steady';
import { watchReplay } from '../route';
import { isolate } from '../voice';
import { useWords, type Words } from '../words';
import { seatLabel } from './status';

export interface Ending {
  note?: string | null;
  actions: readonly Action[];
}

function download(name: string, text: string): void {
  const url = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

export function fileActions({ t }: Words, client: Client, game: string): Action[] {
  const withFile = (use: (text: string) => void) => (): void => void client.request('saved-game').then(use);
  return [
    {
      label: t('result.save'),
      run: withFile((text) => download(`${game}-${new Date().toISOString().slice(0, 10)}.dorehami.json`, text)),
    },
    { label: t('result.replay'), run: withFile((text) => watchReplay(new TextEncoder().encode(text))) },
  ];
}

function headline({ t, list }: Words, voice: Voice, { outcome, seats }: GameSnapshot): string {
  if (!outcome || outcome.winners.length === 0) return t('result.none');
  const names = outcome.winners.map(voice.name);
  if (names.length === seats.length) return t('result.draw');
  return names.length === 1 ? t('result.wins', { name: names[0] }) : t('result.shared', { names: list(names) });
}

export function Result(props: {
  game: GameSnapshot;
  presentation: Presentation;
  voice: Voice;
  ending: Ending;
  takesFocus: boolean;
}): VNode {
  const { game, presentation, voice, ending, takesFocus } = props;
  const words = useWords();
  const { t, number } = words;
  const [folded, setFolded] = useState(false);
  const region = useRef<HTMLElement>(null);
  useLayoutEffect(
    () => void (takesFocus && !(document.activeElement instanceof HTMLInputElement) && region.current?.focus()),
    [],
  );
  const { outcome, view } = game;
  const { narrator } = presentation;
  const resigned = game.resigners?.length && t('status.resigned', { names: words.list(game.resigners.map(isolate)) });
  const verdict = outcome && (resigned || narrator.verdict?.(view, voice));
  const ranked = ((!game.forfeited && outcome?.scores) || [])
    .map((score, seat) => ({ score, seat }))
    .sort((a, b) => b.score - a.score);
  return (
    <section
      ref={region}
      class={folded ? 'sheet result folded' : 'sheet result'}
      aria-label={t('result.title')}
      tabIndex={-1}
    >
      <div class="row dialog-head">
        <h2>
          {outcome && <Icon name={ICONS.winner} />} {headline(words, voice, game)}
        </h2>
        <button type="button" class="quiet" onClick={() => setFolded(!folded)}>
          {t(folded ? 'result.show' : 'result.hide')}
        </button>
      </div>
      <p class="standings" aria-hidden="true">
        {ranked.map(({ score, seat }) => (
          <span key={seat}>
            <SeatMark seat={seat} /> {number(score)}
          </span>
        ))}
      </p>
      {verdict && <p>{verdict}</p>}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the keyboard */}
      <div class="scores" tabIndex={0}>
        {ranked.map(({ score, seat }) => (
          <table
            key={seat}
            class={outcome?.winners.includes(seat) ? 'won' : undefined}
            data-seat={seat}
            data-score={score}
          >
            <caption>
              <SeatMark seat={seat} /> {seatLabel(words, voice, game.seats, seat)}
            </caption>
            <tbody>
              {narrator.score(view, seat, voice).map(({ label, points }, row) => (
                <tr key={row}>
                  <th scope="row">{label}</th>
                  <td>{number(points)}</td>
                </tr>
              ))}
            </tbody>
            <tfoot>
              <tr>
                <th scope="row">{t('result.total')}</th>
                <td>{number(score)}</td>
              </tr>
            </tfoot>
          </table>
        ))}
      </div>
      <p class="note" aria-live="polite">
        {ending.note}
      </p>
      <div class="row wrap">
        {ending.actions.map(({ label, run }, index) => (
          <SteadyButton key={label} class={index === 0 ? 'primary' : undefined} onClick={run}>
            {label}
          </SteadyButton>
        ))}
      </div>
    </section>
  );
}
