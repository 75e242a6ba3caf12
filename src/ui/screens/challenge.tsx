import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { coverOf } from '../../../scenes';
import { same } from '../../engine/plain';
import type { GameSnapshot } from '../../view/game-snapshot';
import type { LocalSetup, Sidelines } from '../../worker/messages';
import { readDare, writeDare } from '../challenge';
import { CoverPicture } from '../parts/cover';
import { Fault, LinkField, NameField, readName } from '../parts/fields';
import { Message } from '../parts/message';
import { TopBar } from '../parts/top-bar';
import { against, dealOfTheDay } from '../practice';
import { CHALLENGE, playLocally } from '../route';
import { settings } from '../settings';
import { isolate } from '../voice';
import { useWords } from '../words';

/** Where a challenge link leads. */
export function ChallengeScreen({ text }: { text: string }): VNode {
  const words = useWords();
  const { t, title } = words;
  const [fault, setFault] = useState<string>();
  const dare = readDare(text);
  const cover = dare && coverOf(dare.game);
  if (!dare || !cover) return <Message failure="challenge.unplayable" />;
  const { by, score, seats, ...deal } = dare;
  const accept = (event: Event): void => {
    event.preventDefault();
    const { name, fault: wrong } = readName(words, settings.value.name.trim() || t('home.default-name'));
    setFault(wrong);
    const today = dealOfTheDay(Date.now());
    const seated = seats.map((bot) => ({ name: bot ? null : name, bot }));
    const isToday =
      today.cover === cover && today.seed === deal.seed && same(seated, against(cover, name, 'normal').seats);
    if (!wrong) playLocally({ ...deal, seats: seated, challenge: { by, score } }, isToday ? today.id : undefined);
  };
  return (
    <>
      <TopBar />
      <main class="page narrow">
        <form class="sheet tile" onSubmit={accept}>
          <CoverPicture cover={cover} />
          <h2>{t('challenge.title', { name: isolate(by), score, game: title(dare.game) })}</h2>
          <p>{t('challenge.pitch')}</p>
          <NameField />
          <Fault text={fault} />
          <button type="submit" class="primary">
            {t('challenge.accept')}
          </button>
          <p class="note">{t('challenge.open')}</p>
        </form>
      </main>
    </>
  );
}

interface Finished {
  game: GameSnapshot;
  setup: LocalSetup;
  sidelines: Sidelines;
}

/** The seat of the person who did best, its score, and the day whose deal it was. */
function summaryOf({ game: { id, outcome }, setup: { seats } }: Finished) {
  const { scores = [], winners = [] } = outcome ?? {};
  const [seat] = [...seats.keys()].filter((one) => !seats[one].bot).sort((a, b) => scores[b] - scores[a]);
  return {
    seat,
    score: scores[seat],
    others: scores.toSpliced(seat, 1),
    won: winners.includes(seat),
    date: /^daily-(.*)/.exec(id)?.[1],
  };
}

/** What the result of a challenge or of the deal of the day is measured by. */
export function Yardsticks({ par, ...finished }: Finished & { par: number[] | undefined }): VNode | null {
  const { t } = useWords();
  const { challenge, unaided } = finished.sidelines;
  const { seat, score, date } = summaryOf(finished);
  if (!date && !challenge) return null;
  const outcome = challenge && (score > challenge.score ? 'beaten' : score < challenge.score ? 'short' : 'level');
  return (
    <p aria-live="polite">
      {challenge && outcome && (
        <b>{t(`challenge.${outcome}`, { name: isolate(challenge.by), score, theirs: challenge.score })} </b>
      )}
      {par ? t('daily.par', { score: par[seat] }) : t('daily.par-coming')} {unaided && t('daily.unaided')}
    </p>
  );
}

/** A line that challenges a friend to the deal of a finished game. Bots take the seats of any other people. */
export function ChallengeLine({ label, ...finished }: Finished & { label: string }): VNode {
  const { t, title, number, list } = useWords();
  const { game, setup, sidelines } = finished;
  const { seat, score, others, won, date } = summaryOf(finished);
  const dare = writeDare({
    game: game.game,
    version: game.version,
    seed: sidelines.seed,
    options: setup.options ?? {},
    seats: setup.seats.map(({ bot }, one) => (one === seat ? null : (bot ?? 'normal'))),
    by: setup.seats[seat].name ?? t('home.default-name'),
    score,
  });
  const params = { date: date ?? '', game: title(game.game), score, others: list(others.map(number)) };
  const line = [
    t(date ? (won ? 'daily.won' : 'daily.lost') : 'challenge.line', params),
    ...(date && sidelines.unaided ? [t('daily.unaided')] : []),
    `${location.origin}${location.pathname}${CHALLENGE}${dare}`,
  ].join(' ');
  return (
    <div class="stack challenge">
      <LinkField label={label} link={line} asText />
      <p class="note">{t('challenge.open')}</p>
    </div>
  );
}
