import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import * as v from 'valibot';
import type { Presentation } from '../../../scenes/common/presentation';
import { type Tutorial, teach } from '../../../scenes/common/tutorial';
import type { Tagged } from '../../engine/game';
import type { Opening } from '../../worker/messages';
import type { Client } from '../client';
import { readName } from '../parts/fields';
import { Message } from '../parts/message';
import type { Action } from '../parts/notice';
import { playLocally } from '../route';
import { settings } from '../settings';
import { tabMemory } from '../tab-memory';
import type { Coaching } from '../table/lesson';
import { useGameVoice, usePresentation, useWords } from '../words';
import { LocalScreen } from './local';
import { RulesScreen } from './rules';

/** A guest who learns at a table has a way back to it, and hears from it. */
interface Visit {
  back?: Action;
  notices?: ComponentChildren;
}

const progress = tabMemory(
  'learning',
  v.object({ game: v.string(), learnt: v.array(v.string()), moves: v.array(v.strictTuple([v.number(), v.unknown()])) }),
);

/** The game whose tutorial a reload of this tab has interrupted. */
export function interruptedTutorial(): string | undefined {
  return progress.get()?.game;
}

function Lessons({
  game,
  presentation,
  tutorial,
  ...visit
}: Visit & { game: string; presentation: Presentation; tutorial: Tutorial }): VNode {
  const words = useWords();
  const { t } = words;
  const voice = useGameVoice(presentation);
  const before = useMemo(() => [progress.get()].find((kept) => kept?.game === game), []);
  const [learnt, setLearnt] = useState<ReadonlySet<string>>(new Set(before?.learnt));
  // Only a reload takes it up again. Whoever leaves and comes back starts afresh.
  useEffect(() => () => progress.set(null), []);
  const opening = useMemo((): Opening => {
    const { name, fault } = readName(words, settings.value.name);
    const seats = [
      { name: fault ? t('home.default-name') : name, bot: null },
      ...Array.from({ length: tutorial.seats - 1 }, () => ({ name: null, bot: 'easy' as const })),
    ];
    return {
      kind: 'local',
      id: 'tutorial',
      create: { game, seats, seed: tutorial.seed, moves: before?.moves, unsaved: true },
    };
  }, []);

  const coaching =
    (client: Client): Coaching =>
    ({ moves, view, forecasts, onTurn, outcome }, events) => {
      progress.set({ game, learnt: [...learnt], moves: client.state.value.sidelines?.made ?? [] });
      if (!outcome && !(moves.length > 0 && onTurn.includes(0))) return { moves: [], text: t('learn.watch') };
      const forecastOf = (move: Tagged) => forecasts?.[moves.indexOf(move)];
      const { kind, text, moves: offered } = teach(tutorial, learnt, { view, moves, events, forecastOf });
      const learn = (): void => setLearnt(new Set([...learnt, text]));
      const said = { moves: offered, text: voice.t(text) };
      if (kind === 'meanwhile') return { ...said, isFree: true };
      if (kind === 'closing') {
        // From here on it is a game like any other, and is stored.
        const playOn = (): void => void client.request('setup').then((setup) => playLocally(JSON.parse(setup)));
        return { ...said, heading: t('learn.done'), action: visit.back ?? { label: t('learn.play-on'), run: playOn } };
      }
      const heading = t('learn.step', { step: learnt.size + 1 });
      return kind === 'note'
        ? { ...said, heading, action: { label: t('learn.next'), run: learn } }
        : { ...said, heading, onMove: learn };
    };
  return <LocalScreen back={visit.back} says={() => visit.notices} opening={opening} coaching={coaching} />;
}

export function TutorialScreen({ game, ...visit }: Visit & { game: string }): VNode {
  const presentation = usePresentation(game);
  if (!presentation) return <Message />;
  const { tutorial } = presentation;
  return tutorial ? (
    <Lessons {...visit} game={game} presentation={presentation} tutorial={tutorial} />
  ) : (
    <RulesScreen game={game} />
  );
}
