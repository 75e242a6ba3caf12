import { hash, randomFrom } from '../crypto/hash';
import { acts, type Chooser } from '../dealer/chooser';
import { sightFor } from '../dealer/choosing';
import { botAt, runnerOf } from '../dealer/roster';
import type { Steps } from '../dealer/steps';
import type { Seat } from '../engine/game';
import { question, seatsOnTurn } from '../engine/position';
import type { Thinker } from './thinker';

/** Plays the bots that one person runs at an online table. */
export class BotRunner {
  private readonly thinking = new Set<Seat>();

  constructor(
    private readonly player: Chooser,
    private readonly think: Thinker,
    private readonly chosen: () => void,
  ) {}

  /** Any bot of ours that is on turn starts thinking. */
  prompt(steps: Steps): void {
    const { player } = this;
    const { sitting } = steps;
    const { position, roster, terms } = sitting;
    if (steps.task.purpose !== 'move' || steps.interrupted || acts(steps).length > 0) return;
    for (const seat of seatsOnTurn(question(position))) {
      const level = botAt(roster, terms.proposal, seat);
      const ours = runnerOf(roster, terms.proposal, seat) === player.me.person;
      if (!level || !ours || this.thinking.has(seat) || player.intends(seat)) continue;
      this.thinking.add(seat);
      const { id: game, version } = terms.game;
      // With a public seed, anyone could re-run the bot on each possible hand and see which gives its moves.
      const seed = randomFrom(hash('bot seed', player.me.secrets.seed))(2 ** 32);
      void this.think({ game, version, position, seat, sight: sightFor(sitting, seat), level, seed }).then((move) => {
        this.thinking.delete(seat);
        player.intend(seat, move);
        this.chosen();
      });
    }
  }
}
