import type { Seat, Tagged } from '../../engine/game';
import { same } from '../../engine/plain';
import { claimMoves, question, stepMoves } from '../../engine/position';
import type { Statement } from '../../log/entry';
import { type Choice, type ChoiceBody, makeCommit, makePlayed, sightFor } from './choosing';
import type { Person } from './roster';
import type { Steps } from './steps';
import type { Me, Slot } from './task';

/** Turns the moves that a person or their bots have chosen into answers. */
export abstract class Chooser {
  /** Moves that have been chosen and not yet sent. One that crosses another's answer waits for the next step. */
  private readonly intents = new Map<Seat, Tagged>();
  /** Each seat's last move, and the step that it answered. */
  private readonly sent = new Map<Seat, { move: Tagged; running: string }>();

  protected leaving = false;

  constructor(readonly me: Me) {}

  /** The next entry to write, if any. The referee must have seen the last one. */
  abstract next(referee: Steps): Statement | undefined;
  abandon(): void {
    this.leaving = true;
  }

  /** How many seats have a move waiting to be sent. */
  get intended(): number {
    return this.intents.size;
  }

  intend(seat: Seat, move: Tagged): void {
    this.intents.set(seat, move);
  }

  intends(seat: Seat): boolean {
    return this.intents.has(seat);
  }

  forgetMoves(): void {
    this.intents.clear();
    this.sent.clear();
  }

  /** Our answer to the open step, if it asks us for one that we have. */
  protected answer(steps: Steps): unknown {
    // A vote about somebody else voids our answer too. The table has seen that move, so it is made again.
    for (const [seat, { move, running }] of this.sent) {
      if (!steps.wasVoided(running)) continue;
      this.sent.delete(seat);
      this.intents.set(seat, move);
    }
    if (steps.task.purpose === 'move') return this.choose(steps);
    const slot = steps.awaited.find(({ person }) => person === this.me.person);
    return slot && steps.task.answer?.(this.me.secrets, slot);
  }

  private choose(steps: Steps): ChoiceBody | undefined {
    const { person, secrets } = this.me;
    const { sitting } = steps;
    const { position, terms } = sitting;
    const asked = question(position);
    const ours = steps.awaited.flatMap((slot) => (slot.person === person && slot.seat !== undefined ? slot.seat : []));

    for (const seat of ours) {
      const move = this.intents.get(seat);
      if (!move) continue;
      const sight = sightFor(sitting, seat);
      const isIn = (moves: Tagged[]): boolean => moves.some((legal) => same(legal, move));
      if (isIn(stepMoves(terms.game, position, seat, sight))) {
        this.intents.delete(seat);
        this.sent.set(seat, { move, running: steps.running });
        if (asked.kind === 'secret') return makeCommit(sitting, secrets, person, seat, move);
        return { kind: 'move', ...makePlayed(sitting, secrets, person, seat, move) };
      }
      if (isIn(claimMoves(terms.game, position, seat, sight))) return { kind: 'claim', seat };
    }

    const stirred = acts(steps).length > 0;
    // A move that is not legal now is kept only while the step may yet change: because somebody has acted in it, or
    // because it is another's claim. Otherwise it never will be legal, and keeping it would hide the moves on offer.
    if (!stirred && (asked.kind !== 'claim' || ours.length > 0)) {
      for (const seat of this.intents.keys())
        if (asked.kind !== 'claim' || seat === asked.seat) this.intents.delete(seat);
    }
    return ours.length > 0 && (stirred || asked.kind === 'claim') ? { kind: 'wait', seat: ours[0] } : undefined;
  }
}

/** The answers to a choice that do something. Once there is one, every other seat asked answers at once. */
export function acts({ task, accepted }: Steps): Choice[] {
  if (task.purpose !== 'move') return [];
  return [...accepted.values()].map(({ value }) => value as Choice).filter(({ answer }) => answer.kind !== 'wait');
}

/**
 * The answers that hold the step up. Until somebody acts, the other seats are right to keep silent, so that is the
 * seats on turn, even one that has said "wait".
 */
export function blockers(steps: Steps): Slot[] {
  const asked = question(steps.sitting.position);
  if (steps.task.purpose !== 'move' || !('seats' in asked) || acts(steps).length > 0) return steps.awaited;
  return steps.task.slots.filter(({ seat }) => seat !== undefined && asked.seats.includes(seat));
}

export function blockingPeople(steps: Steps): Person[] {
  return [...new Set(blockers(steps).map(({ person }) => person))];
}
