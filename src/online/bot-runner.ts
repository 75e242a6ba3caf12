import type { Level } from '../bots/levels';
import { cutIn, type Thinker } from '../bots/thinker';
import { hash, randomFrom } from '../crypto/hash';
import type { Seat, Sight, Tagged } from '../engine/game';
import type { Playable } from '../engine/playable';
import { type Position, question, seatsAsked, seatsOnTurn } from '../engine/position';

/** A step of choices in which nobody has acted yet. */
export interface BotStep {
  playable: Playable;
  position: Position;
  running: string;
  /** The level of the bot in this seat, if we run one there. */
  levelAt(seat: Seat): Level | null;
  sightOf(seat: Seat): Sight;
}

/** Plays the bots that one person runs at an online table. */
export class BotRunner {
  private readonly thinking = new Set<Seat>();
  /** The step at which a bot last cut in. One that has already answered it can't, and must not try for ever. */
  private cutInAt = '';
  private readonly seed: number;

  constructor(
    secret: Uint8Array,
    private readonly chooser: { intend(seat: Seat, move: Tagged): void; intends(seat: Seat): boolean },
    private readonly think: Thinker,
    private readonly chosen: () => void,
  ) {
    // With a public seed, anyone could re-run the bot on each possible hand and see which gives its moves.
    this.seed = randomFrom(hash('bot seed', secret))(2 ** 32);
  }

  /** Any bot of ours cuts in if that pays, and any that is on turn starts thinking. */
  prompt({ playable, position, running, levelAt, sightOf }: BotStep): void {
    const { chooser, seed } = this;
    const asked = question(position);
    for (const seat of seatsAsked(asked)) {
      const level = levelAt(seat);
      if (!level || this.thinking.has(seat) || chooser.intends(seat)) continue;
      const task = { position, seat, sight: sightOf(seat), level, seed };
      const early = cutIn(playable, task);
      if (early && this.cutInAt !== running) {
        this.cutInAt = running;
        chooser.intend(seat, early);
        this.chosen();
        return;
      }
      if (!seatsOnTurn(asked).includes(seat)) continue;
      this.thinking.add(seat);
      void this.think({ game: playable.game.id, version: playable.game.version, ...task }).then((move) => {
        this.thinking.delete(seat);
        // The seat may have been handed back meanwhile.
        if (levelAt(seat)) chooser.intend(seat, move);
        this.chosen();
      });
    }
  }
}
