/** Turns picks on the table into a choice among the legal moves. It knows nothing of any game, and makes no move. */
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
    return this.after(this.picked);
  }

  /** The picks of this step, which stay on offer once one of them has finished the gesture. */
  get offered(): Set<string> {
    return this.lit.size > 0 ? this.lit : this.after(this.picked.slice(0, -1));
  }

  /** The move that the picks so far can only mean. */
  get chosen(): Move | undefined {
    const moves = new Set(this.following(this.picked).map(({ move }) => move));
    return this.picked.length > 0 && moves.size === 1 ? [...moves][0] : undefined;
  }

  /** Whether this pick would begin a gesture, go on with one, or change its last step. */
  takes(pick: string): boolean {
    return [[], this.picked, this.picked.slice(0, -1)].some((start) => this.after(start).has(pick));
  }

  /** Whether a gesture starts with this pick and goes on to another, so that its piece can be dragged. */
  lifts(pick: string): boolean {
    return this.following([pick]).some(({ picks }) => picks.length > 1);
  }

  /** A pick that has been made is taken back, and one that leads nowhere cancels the gesture. */
  choose(pick: string | undefined): void {
    const { picked } = this;
    if (pick !== undefined && picked.includes(pick)) this.picked = picked.slice(0, picked.indexOf(pick));
    else {
      const start = [picked, picked.slice(0, -1), []].find((some) => this.after(some).has(pick ?? ''));
      this.picked = start && pick !== undefined ? [...start, pick] : [];
    }
  }

  private after(start: readonly string[]): Set<string> {
    return new Set(this.following(start).flatMap(({ picks }) => picks[start.length] ?? []));
  }

  private following(start: readonly string[]): { move: Move; picks: string[] }[] {
    return this.gestures.filter(({ picks }) => start.every((pick, i) => picks[i] === pick));
  }
}
