import type { Face, Game, Seat, Sight, Tagged } from './game';
import { copy } from './plain';
import { type Position, sightOf } from './position';

/** Keeps the game as it stood at each of its latest events, so that a page can show them one by one. */
export class Reel {
  private readonly shots = new Map<Tagged, { position: Position; known: Face[] }>();

  /** A reel of length 0 keeps nothing, and costs nothing. */
  constructor(private readonly length = 0) {}

  record(event: Tagged, position: Position, known: Sight): void {
    if (this.length === 0) return;
    this.shots.set(event, { position: copy(position), known: [...known] });
    for (const oldest of this.shots.keys()) {
      if (this.shots.size <= this.length) break;
      this.shots.delete(oldest);
    }
  }

  /** What these seats could see just as the event happened. */
  viewAt(game: Game, event: Tagged, seats: readonly Seat[]): unknown {
    const shot = this.shots.get(event);
    return shot && game.view(shot.position.state, sightOf(shot.position, seats, shot.known));
  }
}
