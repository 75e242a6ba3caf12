import { hash, randomFrom } from '../crypto/hash';
import { acts, type Chooser } from '../dealer/chooser';
import { sightFor } from '../dealer/choosing';
import { botAt, runnerOf } from '../dealer/roster';
import type { Steps } from '../dealer/steps';
import type { Seat } from '../engine/game';
import { question, seatsAsked, seatsOnTurn } from '../engine/position';
import { cutIn, type Thinker } from './thinker';

/** Plays the bots that one person runs at an online table. */
export class BotRunner {
  private readonly thinking = new Set<Seat>();
  /** The step at which a bot last cut in. One that has already answered it can't, and must not try for ever. */
  private cutInAt = '';

  constructor(
    private readonly player: Chooser,
    private readonly think: Thinker,
    private readonly chosen: () => void,
  ) {}

  /** Any bot of ours cuts in if that pays, and any that is on turn starts thinking. */
  prompt(steps: Steps): void {
    const { player } = this;
    const { sitting } = steps;
    const { position, roster, terms } = sitting;
    if (steps.task.purpose !== 'move' || steps.interrupted || acts(steps).length > 0) return;
    // With a public seed, anyone could re-run the bot on each possible hand and see which gives its moves.
    const seed = randomFrom(hash('bot seed', player.me.secrets.seed))(2 ** 32);
    const asked = question(position);
    for (const seat of seatsAsked(asked)) {
      const level = botAt(roster, terms.proposal, seat);
      const ours = runnerOf(roster, terms.proposal, seat) === player.me.person;
      if (!level || !ours || this.thinking.has(seat) || player.intends(seat)) continue;
      const early = cutIn(terms, { position, seat, sight: sightFor(sitting, seat), level, seed });
      if (early && this.cutInAt !== steps.running) {
        this.cutInAt = steps.running;
        player.intend(seat, early);
        this.chosen();
        return;
      }
      if (!seatsOnTurn(asked).includes(seat)) continue;
      this.thinking.add(seat);
      const { id: game, version } = terms.game;
      void this.think({ game, version, position, seat, sight: sightFor(sitting, seat), level, seed }).then((move) => {
        this.thinking.delete(seat);
        player.intend(seat, move);
        this.chosen();
      });
    }
  }
}
