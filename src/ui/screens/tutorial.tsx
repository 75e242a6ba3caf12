import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { nextLesson, type Presentation, type Tutorial } from '../../../scenes/common/presentation';
import type { Opening } from '../../worker/messages';
import { readName } from '../parts/fields';
import { Message } from '../parts/message';
import { settings } from '../settings';
import type { Coaching } from '../table/lesson';
import { useGameVoice, usePresentation, useWords } from '../words';
import { LocalScreen } from './local';
import { RulesScreen } from './rules';

function Lessons({
  game,
  presentation,
  tutorial,
}: {
  game: string;
  presentation: Presentation;
  tutorial: Tutorial;
}): VNode {
  const words = useWords();
  const { t } = words;
  const voice = useGameVoice(presentation);
  const [learnt, setLearnt] = useState<ReadonlySet<string>>(new Set());
  const [free, setFree] = useState(false);
  const opening = useMemo((): Opening => {
    const { name, fault } = readName(words, settings.value.name);
    const seats = [
      { name: fault ? t('home.default-name') : name, bot: null },
      ...Array.from({ length: tutorial.seats - 1 }, () => ({ name: null, bot: 'easy' as const })),
    ];
    return { kind: 'local', id: 'tutorial', create: { game, seats, tutorialSeed: tutorial.seed } };
  }, []);

  const steps = tutorial.lessons.length;
  const coaching: Coaching = ({ moves, view }) => {
    if (learnt.size === steps)
      return { moves, text: t('learn.done'), action: { label: t('learn.play-on'), run: () => setFree(true) } };
    const lesson = nextLesson(tutorial, learnt, moves, view);
    const text = lesson?.text;
    return {
      moves: lesson ? [lesson.move] : [],
      heading: t('learn.step', { step: learnt.size + 1, steps }),
      text: text ? voice.t(text) : lesson && t('learn.again'),
      onMove: () => text && setLearnt(new Set([...learnt, text])),
    };
  };
  return <LocalScreen opening={opening} coaching={free ? undefined : coaching} />;
}

export function TutorialScreen({ game }: { game: string }): VNode {
  const presentation = usePresentation(game);
  if (!presentation) return <Message />;
  const { tutorial } = presentation;
  return tutorial ? (
    <Lessons game={game} presentation={presentation} tutorial={tutorial} />
  ) : (
    <RulesScreen game={game} />
  );
}
