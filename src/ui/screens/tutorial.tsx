import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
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
import type { Coaching } from '../table/lesson';
import { useGameVoice, usePresentation, useWords } from '../words';
import { LocalScreen } from './local';
import { RulesScreen } from './rules';

/** A guest who learns at a table has a way back to it, and hears from it. */
interface Visit {
  back?: Action;
  notices?: ComponentChildren;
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
  const [learnt, setLearnt] = useState<ReadonlySet<string>>(new Set());
  const opening = useMemo((): Opening => {
    const { name, fault } = readName(words, settings.value.name);
    const seats = [
      { name: fault ? t('home.default-name') : name, bot: null },
      ...Array.from({ length: tutorial.seats - 1 }, () => ({ name: null, bot: 'easy' as const })),
    ];
    return { kind: 'local', id: 'tutorial', create: { game, seats, seed: tutorial.seed, unsaved: true } };
  }, []);

  const coaching =
    (client: Client): Coaching =>
    ({ moves, view, forecasts, onTurn, outcome }, events) => {
      if (!outcome && !(moves.length > 0 && onTurn.includes(0))) return { moves: [], text: t('learn.watch') };
      const forecastOf = (move: Tagged) => forecasts?.[moves.indexOf(move)];
      const { kind, text, moves: offered } = teach(tutorial, learnt, { view, moves, events, forecastOf });
      const learn = (): void => setLearnt(new Set([...learnt, text]));
      const said = { moves: offered, text: voice.t(text) };
      if (kind === 'meanwhile') return said;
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
  return <LocalScreen {...visit} opening={opening} coaching={coaching} />;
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
