import type { VNode } from 'preact';
import type { Presentation } from '../../../scenes/common/presentation';
import { type Face, HIDDEN } from '../../engine/game';
import type { Voice } from '../../games/narrator';
import type { GameSnapshot } from '../../view/game-snapshot';
import { useWords } from '../words';

export function describeCard(narrator: Presentation['narrator'], face: Face, voice: Voice): string {
  const { title, detail } = narrator.card(face, voice);
  return detail ? `${title}: ${detail}` : title;
}

/** All that the canvas shows, for screen readers. */
export function TableInWords(props: {
  game: GameSnapshot;
  narrator: Presentation['narrator'];
  voice: Voice;
  tableVoice: Voice;
}): VNode {
  const { game, narrator, voice, tableVoice } = props;
  const { t } = useWords();
  return (
    <div class="unseen">
      <ul aria-label={t('table.hand')}>
        {(game.seat === null ? [] : narrator.hand(game.view, game.seat)).map(
          ({ card, face }) => face !== HIDDEN && <li key={card}>{describeCard(narrator, face, voice)}</li>,
        )}
      </ul>
      <ul aria-label={t('table.as-text')}>
        {narrator.table(game.view, tableVoice).map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ul>
    </div>
  );
}
