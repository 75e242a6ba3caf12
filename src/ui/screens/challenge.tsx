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

/** Under the result of a game on one device: the scores to measure it by, and a line that challenges a friend to its deal. */
export function ChallengeResult(props: {
  game: GameSnapshot;
  setup: LocalSetup;
  sidelines: Sidelines;
  par: number[] | undefined;
}): VNode | null {
  const { game, setup, sidelines, par } = props;
  const { t, title, number, list } = useWords();
  if (!game.outcome) return null;
  const { scores, winners } = game.outcome;
  const { seed, challenge, unaided } = sidelines;
  const [seat] = [...setup.seats.keys()].filter((one) => !setup.seats[one].bot).sort((a, b) => scores[b] - scores[a]);
  const [by, score] = [setup.seats[seat].name ?? t('home.default-name'), scores[seat]];
  const seats = setup.seats.map(({ bot }, one) => (one === seat ? null : (bot ?? 'normal')));
  const dare = writeDare({
    game: game.game,
    version: game.version,
    seed,
    options: setup.options ?? {},
    seats,
    by,
    score,
  });
  const date = /^daily-(.*)/.exec(game.id)?.[1];
  const params = {
    date: date ?? '',
    game: title(game.game),
    score,
    others: list(scores.toSpliced(seat, 1).map(number)),
  };
  const line = [
    t(date ? (winners.includes(seat) ? 'daily.won' : 'daily.lost') : 'challenge.line', params),
    ...(date && unaided ? [t('daily.unaided')] : []),
    `${location.origin}${location.pathname}${CHALLENGE}${dare}`,
  ].join(' ');
  const outcome = challenge && (score > challenge.score ? 'beaten' : score < challenge.score ? 'short' : 'level');
  return (
    <div class="stack challenge">
      {challenge && outcome && (
        <p>
          <b>{t(`challenge.${outcome}`, { name: isolate(challenge.by), score, theirs: challenge.score })}</b>
        </p>
      )}
      {(date || challenge) && (
        <p aria-live="polite">
          {par ? t('daily.par', { score: par[seat] }) : t('daily.par-coming')} {unaided && t('daily.unaided')}
        </p>
      )}
      <LinkField label={t(date ? 'daily.line' : 'challenge.send')} link={line} asText />
      <p class="note">{t('challenge.open')}</p>
    </div>
  );
}
