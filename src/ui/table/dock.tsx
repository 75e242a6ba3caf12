import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useBackCloses } from '../back';
import { ICONS, Icon, IconButton } from '../parts/icon';
import { useSettled } from '../parts/steady';
import { useWords } from '../words';
import type { MoveButton } from './choices';
import { Moves } from './moves';

export interface DockProps {
  status: string;
  /** The last thing that happened, or all that has since the player's last move. */
  latest: string;
  /** A card's text or a hint, which takes the place of `latest`. */
  aside: string | null;
  /** A cue is on show, and `latest` is its line. */
  cueing: boolean;
  choices: readonly MoveButton[];
  /** A move waits for its confirmation. */
  proposing: boolean;
  onMove(choice: MoveButton): void;
  /** Skips the cues, or shows again what `latest` tells of. */
  onWatch: (() => void) | undefined;
  lesson: ComponentChildren;
  /** Take the place of the moves. */
  controls: ComponentChildren;
}

/** Under the table: whose turn it is, what just happened, and what the player may do. */
export function Dock(props: DockProps): VNode {
  const { status, latest, aside, cueing, choices, proposing, onMove, onWatch, lesson, controls } = props;
  const { t } = useWords();
  const [listed, setListed] = useState(false);
  const [pointed, setPointed] = useState<MoveButton>();
  useBackCloses(listed && choices.length > 0, () => setListed(false));
  // A late tap on "Skip ahead" would otherwise show again what it meant to skip.
  const settled = useSettled(cueing) || cueing;
  const preview = choices.find(({ label }) => label === pointed?.label)?.preview;
  const reading = preview || aside;
  const choose = (choice: MoveButton): void => {
    setListed(false);
    setPointed(undefined);
    onMove(choice);
  };
  const watch = t(cueing ? 'table.skip' : 'table.again');
  return (
    <div class="dock">
      {lesson}
      <div class={cueing ? 'says cueing' : reading ? 'says reading' : 'says'}>
        <div class="words">
          <p role="status">{status}</p>
          <p class="latest" aria-live={aside ? 'polite' : 'off'}>
            {reading || latest}
          </p>
        </div>
        {onWatch && !lesson && (
          <button
            type="button"
            class="watch plain"
            aria-label={watch}
            title={watch}
            disabled={!settled}
            data-settling={!settled}
            onClick={onWatch}
          >
            <Icon name={cueing ? ICONS.forward : ICONS.again} />
          </button>
        )}
      </div>
      {controls ?? (
        <div class="choices">
          <Moves choices={choices} listed={listed} covered={proposing} onMove={choose} onPoint={setPointed} />
          <IconButton
            icon={ICONS.list}
            label={t('table.list-moves')}
            pressed={listed}
            onClick={() => setListed(!listed)}
          />
        </div>
      )}
    </div>
  );
}
