import type { Slot } from '../agreement/acts';
import type { Game, Seat, Sight, Tagged } from '../engine/game';
import { same } from '../engine/plain';
import { claimMoves, type Position, question, stepMoves } from '../engine/position';

/** The open step of choices, as one person's browser sees it. */
export interface OpenChoice {
  game: Game;
  position: Position;
  sightOf(seat: Seat): Sight;
  mayClaim(seat: Seat): boolean;
  /** The slots that we have yet to answer. */
  ours: readonly Slot[];
  /** Somebody has acted in it, so every other seat answers at once. */
  stirred: boolean;
}

export type Chosen = { seat: Seat } & ({ kind: 'move' | 'commit'; move: Tagged } | { kind: 'claim' | 'wait' });

/** Holds the moves that a person or their bots have chosen. One that crosses another's answer waits for the next step. */
export class Chooser {
  private readonly intents = new Map<Seat, Tagged>();

  get intended(): number {
    return this.intents.size;
  }

  intend(seat: Seat, move: Tagged): void {
    this.intents.set(seat, move);
  }

  intends(seat: Seat): boolean {
    return this.intents.has(seat);
  }

  forget(): void {
    this.intents.clear();
  }

  /** Our next answer to the step, if we have one. */
  choose({ game, position, sightOf, mayClaim, ours, stirred }: OpenChoice): Chosen | undefined {
    const asked = question(position);
    const seats = ours.flatMap(({ seat }) => seat ?? []);
    for (const seat of seats) {
      const move = this.intents.get(seat);
      if (!move) continue;
      const sight = sightOf(seat);
      const isIn = (moves: Tagged[]): boolean => moves.some((legal) => same(legal, move));
      if (isIn(stepMoves(game, position, seat, sight))) {
        this.intents.delete(seat);
        return { kind: asked.kind === 'secret' ? 'commit' : 'move', seat, move };
      }
      if (mayClaim(seat) && isIn(claimMoves(game, position, seat, sight))) return { kind: 'claim', seat };
    }
    // A move that is not legal now is kept only while the step may yet change: because somebody has acted in it, or
    // because it is another's claim. Otherwise it never will be legal, and keeping it would hide the moves on offer.
    if (!stirred && (asked.kind !== 'claim' || seats.length > 0)) {
      for (const seat of this.intents.keys())
        if (asked.kind !== 'claim' || seat === asked.seat) this.intents.delete(seat);
    }
    return seats.length > 0 && (stirred || asked.kind === 'claim') ? { kind: 'wait', seat: seats[0] } : undefined;
  }
}
