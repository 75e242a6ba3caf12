import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Presentation } from '../../../scenes/common/presentation';
import { placesOf } from '../../engine/places';
import type { Voice } from '../../games/narrator';
import type { GameSnapshot } from '../../view/game-snapshot';
import type { Client } from '../client';
import { dated, download } from '../download';
import { ICONS, Icon, SeatMark } from '../parts/icon';
import type { Action } from '../parts/notice';
import { Podium } from '../parts/podium';
import { Portrait } from '../parts/portrait';
import { KeepAdvice } from '../parts/profile';
import { SteadyButton } from '../parts/steady';
import { watchReplay } from '../route';
import { isolate } from '../voice';
import { useWords, type Words } from '../words';
import { type Reviewable, ReviewDialog } from './review';
import { ScoreTable } from './score-table';
import { ShareButton } from './share';
import { statusLine } from './status';

export interface Ending {
  note?: string | null;
  /** Takes the place of the game's own podium. */
  first?: ComponentChildren;
  /** Goes under the scores. */
  more?: ComponentChildren;
  /** Goes above the buttons. */
  next?: ComponentChildren;
  /** At a party the one thing to press next is among `next`, and `more` comes before the scores. */
  isLed?: boolean;
  /** What goes to the end of what scrolls: the note and the actions, when `next` is all that most people want, or `next` too. */
  tucks?: 'actions' | 'all';
  /** Comes first among what there is to share. */
  share?: ComponentChildren;
  pictureOf?(person: string): number;
  review?: Reviewable;
  actions: readonly Action[];
}

export function hasFile({ outcome, overruled }: GameSnapshot): boolean {
  return outcome !== null && (overruled?.hasFile ?? true);
}

export function fileActions({ t }: Words, client: Client, game: string, watch = watchReplay): Action[] {
  const withFile = (use: (text: string) => void) => (): void => void client.request('saved-game').then(use);
  return [
    {
      label: t('result.save'),
      run: withFile((text) => download(`${dated(game)}.dorehami.json`, text)),
    },
    { label: t('result.replay'), run: withFile((text) => watch(new TextEncoder().encode(text))) },
  ];
}

export function reviewable(client: Client, show: Reviewable['show'], withPass = false): Reviewable {
  const fetch: Reviewable['fetch'] = async () => ({
    data: new TextEncoder().encode(await client.request('saved-game')),
    pass: withPass ? await client.request('seat-pass') : undefined,
  });
  return { fetch, show };
}

/** Where it stands `overChampion`, it says that it speaks of one game. */
function headline(
  { t, list }: Words,
  voice: Voice,
  { outcome, seats, seat, online, local }: GameSnapshot,
  overChampion: boolean,
): string {
  if (!outcome || outcome.winners.length === 0) return t('result.none');
  const names = outcome.winners.map(voice.name);
  if (names.length === seats.length) return t('result.draw');
  // On a shared device or in a replay, nobody in particular is looking.
  const isOne = online !== null || (local !== null && seats.filter(({ bot }) => !bot).length === 1);
  if (isOne && names.length === 1 && outcome.winners[0] === seat)
    return t(overChampion ? 'result.you-win.game' : 'result.you-win');
  return names.length === 1
    ? t(overChampion ? 'result.wins.game' : 'result.wins', { name: names[0] })
    : t('result.shared', { names: list(names) });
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
  const { t } = words;
  const [folded, setFolded] = useState(false);
  const [source, setSource] = useState<Awaited<ReturnType<Reviewable['fetch']>>>();
  const { review } = ending;
  const reviewing =
    review && hasFile(game) ? [{ label: t('review.title'), run: () => void review.fetch().then(setSource) }] : [];
  const region = useRef<HTMLElement>(null);
  useLayoutEffect(
    () => void (takesFocus && !(document.activeElement instanceof HTMLInputElement) && region.current?.focus()),
    [],
  );
  const sums = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void sums.current?.scrollTo(0, 0), [Boolean(ending.first)]);
  const { outcome, view, overruled } = game;
  const { narrator } = presentation;
  const resigned = game.resigners?.length && t('status.resigned', { names: words.list(game.resigners.map(isolate)) });
  const stoodIn = game.seats.flatMap(({ name, bot }) =>
    game.places && bot && name !== null && !game.resigners?.includes(name) ? isolate(name) : [],
  );
  const out = [
    resigned,
    stoodIn.length > 0 && t('result.stood-in', { names: words.list(stoodIn), count: stoodIn.length }),
  ]
    .filter(Boolean)
    .join(' ');
  const claim = game.online?.claim;
  const claimed =
    claim && !claim.disputed && t('claim.made', { name: isolate(claim.by), against: isolate(claim.against) });
  const reasons =
    outcome && !game.forfeited
      ? [narrator.ending?.(view, voice), out || narrator.verdict?.(view, voice)]
      : overruled
        ? [overruled.by && t('result.contradicted', { name: isolate(overruled.by) }), t('result.overruled')]
        : [resigned || claimed];
  const why = game.halt ? statusLine(words, voice, game, null) : reasons.filter(Boolean).join(' ');
  const totals =
    ending.isLed &&
    !ending.first &&
    !game.forfeited &&
    outcome &&
    (game.places ?? placesOf(outcome))
      .map((place, seat) => ({ place, seat }))
      .sort((a, b) => a.place - b.place)
      .map(({ seat }) => `${voice.name(seat)}\u00a0${isolate(words.number(outcome.scores[seat]))}`);
  const ways = (
    <>
      <p class="note" aria-live="polite">
        {ending.note}
      </p>
      <div class="row wrap ways">
        {ending.actions.toSpliced(1, 0, ...reviewing).map(({ label, run }, index) => (
          <SteadyButton key={label} class={index === 0 && !ending.isLed ? 'primary' : undefined} onClick={run}>
            {label}
          </SteadyButton>
        ))}
        {outcome && takesFocus && (
          <ShareButton game={game} outcome={outcome} voice={voice}>
            {ending.share}
          </ShareButton>
        )}
      </div>
    </>
  );
  return (
    <section
      ref={region}
      class={folded ? 'sheet result folded' : 'sheet result'}
      aria-label={t('result.title')}
      tabIndex={-1}
    >
      <div class="row dialog-head">
        <h2>
          {outcome && <Icon name={ICONS.winner} />} {headline(words, voice, game, Boolean(ending.first))}
        </h2>
        <button type="button" class="quiet" onClick={() => setFolded(!folded)}>
          {t(folded ? 'result.show' : 'result.hide')}
        </button>
      </div>
      {why && <p>{why}</p>}
      {totals && <p class="totals">{totals.join(t('app.separator'))}</p>}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the keyboard */}
      <div ref={sums} class="sums" tabIndex={0}>
        {ending.first}
        {outcome && outcome.winners.length > 0 && !ending.first && (
          <Podium
            people={(game.places ?? placesOf(outcome)).map((place, seat) => {
              const { person } = game.seats[seat];
              const face =
                person && ending.pictureOf ? <Portrait picture={ending.pictureOf(person)} /> : <SeatMark seat={seat} />;
              return { name: voice.name(seat), place, face };
            })}
          />
        )}
        {ending.isLed && ending.more}
        {outcome && !game.forfeited && (
          <ScoreTable game={game} outcome={outcome} presentation={presentation} voice={voice} />
        )}
        {!ending.isLed && ending.more}
        {outcome && takesFocus && <KeepAdvice />}
        {ending.tucks === 'all' && ending.next}
        {ending.tucks && ways}
      </div>
      {ending.tucks !== 'all' && ending.next}
      {!ending.tucks && ways}
      {source && review && (
        <ReviewDialog
          game={game}
          presentation={presentation}
          voice={voice}
          source={source}
          show={review.show}
          onClose={() => setSource(undefined)}
        />
      )}
    </section>
  );
}
