import type { VNode } from 'preact';
import { type Presentation, sceneOf } from '../../../scenes/common/presentation';
import { CARD_SHAPE } from '../../../scenes/common/scene';
import { useGameVoice, useWords } from '../words';
import { Picture } from './gallery';

/** How to win, in one screen with pictures. */
export function Primer({ presentation }: { presentation: Presentation }): VNode | null {
  const { t } = useWords();
  const voice = useGameVoice(presentation);
  const scene = sceneOf(presentation);
  if (!presentation.primer) return null;
  return (
    <ol class="primer" aria-label={t('primer.title')}>
      {presentation.primer.map(({ text, faces }) => (
        <li key={text}>
          <div>
            {faces.map((face) => (
              <Picture key={face} paint={scene.card(face, voice)} shape={CARD_SHAPE} icons={scene.icons} />
            ))}
          </div>
          <p>{voice.t(text)}</p>
        </li>
      ))}
    </ol>
  );
}
