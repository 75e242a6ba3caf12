import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { type Presentation, sceneOf } from '../../../scenes/common/presentation';
import type { Seat } from '../../engine/game';
import { range } from '../../engine/lists';
import type { Voice } from '../../games/narrator';
import type { Reviewed } from '../../local/review';
import type { GameSnapshot } from '../../view/game-snapshot';
import type { Opening } from '../../worker/messages';
import { useClient } from '../client';
import { Dialog } from '../parts/dialog';
import { Select } from '../parts/fields';
import { SteadyButton } from '../parts/steady';
import { useWords } from '../words';
import { contrast, factsOf, said } from './advice';
import { MomentPicture } from './moment-picture';
import { Graph } from './review-graph';
import { secondTry } from './second-try';

/** What a review needs of the screen that offers it. */
export interface Reviewable {
  /** The saved game, and for a player whose cards it doesn't open, their seat pass. */
  fetch(): Promise<{ data: Uint8Array; pass?: string }>;
  /** Opens the replay at a moment. */
  show(data: Uint8Array, at: { index: number; seat: Seat }): void;
}

interface ReviewProps {
  game: GameSnapshot;
  presentation: Presentation;
  voice: Voice;
  source: Awaited<ReturnType<Reviewable['fetch']>>;
  show: Reviewable['show'];
}

/** One for each of two cores. */
const PARTS = 2;
const LISTED = 3;

function percent(share: number): number {
  return Math.round(share * 100);
}

function Mistake({
  reviewed,
  seat,
  presentation,
  voice,
  source,
  show,
}: ReviewProps & { reviewed: Reviewed; seat: Seat }): VNode | null {
  const words = useWords();
  const { t } = words;
  const { choice, index, move, chance, better, scene } = reviewed;
  if (!better || !scene) return null;
  const { narrator } = presentation;
  const { view, before, forecasts } = scene;
  const moves = [move, better.move];
  const [played, instead] = moves.map((one) => narrator.move(one, view, seat, voice));
  const [theirs, ours] = moves.map((one, which) => factsOf(words, narrator, voice, view, seat, one, forecasts[which]));
  const [pros, cons] = contrast(ours, theirs, 2).map(said);
  const moment = narrator.moment?.(view, before, seat, voice) ?? t('review.choice', { number: choice + 1 });
  const tryAgain = (): void =>
    secondTry.set({ opening: { kind: 'second-try', ...source, seat, choice }, played, move });
  return (
    <li>
      <h3>{moment}</h3>
      <MomentPicture
        scene={sceneOf(presentation)}
        view={view}
        seat={seat}
        voice={voice}
        moves={moves}
        label={t('review.picture', { moment })}
      />
      <p class="played">
        <b>{t('review.played', { move: played, chance: percent(chance) })}</b> {cons}
      </p>
      <p class="better">
        <b>{t('review.better', { move: instead, chance: percent(chance + better.gain) })}</b>{' '}
        {pros || (!cons && t('review.played-out'))}
      </p>
      <div class="row wrap">
        <SteadyButton class="primary" onClick={tryAgain}>
          {t('review.try')}
        </SteadyButton>
        <SteadyButton class="quiet" onClick={() => show(source.data, { index, seat })}>
          {t('review.see')}
        </SteadyButton>
      </div>
    </li>
  );
}

function Findings(props: ReviewProps & { seat: Seat }): VNode {
  const { voice, source, seat } = props;
  const { t } = useWords();
  const openings = useMemo(
    () => range(PARTS).map((part): Opening => ({ kind: 'review', ...source, seat, part, parts: PARTS })),
    [],
  );
  const workers = [useClient(openings[0]), useClient(openings[1])];
  const [stopped, setStopped] = useState(false);
  const [[, { failure, review }]] = workers;
  if (failure) return <p role="alert">{t(failure)}</p>;
  const moves = workers.flatMap(([, state]) => state.review?.moves ?? []).sort((a, b) => a.choice - b.choice);
  const total = review?.total ?? Number.POSITIVE_INFINITY;
  const isOver = stopped || moves.length === total;
  const mistakes = moves.filter(({ better }) => better).sort((a, b) => (b.better?.gain ?? 0) - (a.better?.gain ?? 0));
  const costliest = mistakes.slice(0, LISTED);
  const [worst] = costliest;
  const stop = (): void => {
    for (const [client] of workers) client.close();
    setStopped(true);
  };
  const summary = worst?.better
    ? t('review.summary', {
        count: moves.length,
        mistakes: mistakes.length,
        from: percent(worst.chance + worst.better.gain),
        to: percent(worst.chance),
      })
    : t('review.clean', { count: moves.length });
  return (
    <>
      <Graph
        moves={moves}
        total={total}
        costliest={costliest}
        label={t('review.graph', { chances: moves.map(({ chance }) => voice.number(percent(chance))).join(' ') })}
      />
      {!isOver && (
        <div class="row">
          <progress class="grow" aria-label={t('review.progress')} value={moves.length / total} />
          <button type="button" onClick={stop}>
            {t('review.stop')}
          </button>
        </div>
      )}
      <p aria-live="polite">{isOver && summary}</p>
      <ol class="mistakes" aria-label={t('review.costliest')}>
        {costliest.map((reviewed) => (
          <Mistake key={reviewed.choice} {...props} reviewed={reviewed} />
        ))}
      </ol>
      <p class="note">{t('review.note')}</p>
    </>
  );
}

export function ReviewDialog({ onClose, ...props }: ReviewProps & { onClose(): void }): VNode {
  const { t } = useWords();
  const { game, voice } = props;
  // An online table may go on to its next game meanwhile.
  useEffect(() => () => secondTry.set(null), []);
  const people = game.seats.flatMap(({ name }, seat) => (name === null ? [] : seat));
  const [seat, setSeat] = useState(people.find((person) => person === game.seat) ?? people[0] ?? 0);
  return (
    <Dialog title={t('review.title')} onClose={onClose}>
      {people.length > 1 && (
        <Select
          label={t('review.whose')}
          value={seat}
          choices={people.map((person) => [person, voice.name(person)] as const)}
          onChange={setSeat}
        />
      )}
      <Findings
        key={seat}
        {...props}
        seat={seat}
        show={(...words) => {
          onClose();
          props.show(...words);
        }}
      />
    </Dialog>
  );
}
