import type { VNode } from 'preact';
import type { Tagged } from '../../engine/game';
import type { GameSnapshot } from '../../view/game-snapshot';
import type { Action } from '../parts/notice';
import { SteadyButton } from '../parts/steady';

/** A tutorial narrows the moves on offer, and says why. */
export type Coaching = (
  game: GameSnapshot,
  events: readonly Tagged[],
) => {
  moves: Tagged[];
  /** No lesson is on, so a move that is the only choice may be made for the learner. */
  isFree?: boolean;
  heading?: string;
  text?: string;
  action?: Action;
  onMove?(move: Tagged): void;
};

export function LessonBar({ coach }: { coach: ReturnType<Coaching> }): VNode {
  return (
    <div class="lesson" aria-live="polite">
      <p>
        <b>{coach.heading}</b> {coach.text}
      </p>
      {coach.action && (
        <SteadyButton key={coach.text} class="primary" onClick={coach.action.run}>
          {coach.action.label}
        </SteadyButton>
      )}
    </div>
  );
}
