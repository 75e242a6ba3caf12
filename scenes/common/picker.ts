/** Turns picks on the table into one of the legal moves. It knows nothing of any game. */
export class Picker<Move> {
  picked: string[] = [];
  private gestures: { move: Move; picks: string[] }[] = [];

  /** Takes the moves now on offer. A gesture that is under way goes on if it still leads somewhere. */
  offer(moves: readonly Move[], gesturesOf: (move: Move) => string[][]): void {
    this.gestures = moves.flatMap((move) => gesturesOf(move).map((picks) => ({ move, picks })));
    if (this.following(this.picked).length === 0) this.picked = [];
  }

  /** The picks that would take the gesture further. */
  get lit(): Set<string> {
    return new Set(this.following(this.picked).flatMap(({ picks }) => picks[this.picked.length] ?? []));
  }

  starts(pick: string): boolean {
    return this.following([pick]).length > 0;
  }

  /** Whether a gesture starts with this pick and goes on to another, so that its piece can be dragged. */
  lifts(pick: string): boolean {
    return this.following([pick]).some(({ picks }) => picks.length > 1);
  }

  /** Gives the move that this pick completes, if any. A pick that leads nowhere cancels the gesture. */
  choose(pick: string | undefined): Move | undefined {
    if (pick !== undefined && this.lit.has(pick)) this.picked = [...this.picked, pick];
    else this.picked = pick !== undefined && !this.picked.includes(pick) && this.starts(pick) ? [pick] : [];
    const complete = this.following(this.picked).find(({ picks }) => picks.length === this.picked.length);
    if (complete) this.offer([], () => []);
    return complete?.move;
  }

  private following(start: readonly string[]): { move: Move; picks: string[] }[] {
    return this.gestures.filter(({ picks }) => start.every((pick, i) => picks[i] === pick));
  }
}
