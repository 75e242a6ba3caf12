import type { Milestone } from '../agreement/acts';
import type { Player } from '../dealer/player';
import type { Referee } from '../dealer/referee';
import type { LogDocument } from '../log/document';
import { OUTSET } from '../records/floor';
import { hasPassed, lastShared } from './milestones';
import type { GameHost } from './open-game';

/** Whether this device knows enough of a game to sign in it, or to conclude anything from it. */
export class Footing {
  constructor(
    private readonly game: { id: string; document: LogDocument; referee: Referee; player: Player | undefined },
    private readonly host: GameHost,
  ) {}

  get floor(): Milestone | undefined {
    const floor = this.host.floor();
    return floor?.game === this.game.id ? floor : undefined;
  }

  get shared(): Milestone {
    const { player, referee } = this.game;
    return player && this.isAboveFloor ? lastShared(referee.agreement, player.me.person) : OUTSET;
  }

  /** How far our person is known to have come, which may be further than the log that we hold. */
  get knownStep(): number {
    const { agreement, ledger } = this.game.referee;
    return Math.max(agreement.step, this.floor?.step ?? 0, ledger.latest(this.me)?.step ?? 0);
  }

  /** Nothing is signed or concluded below our floor. A device that is new to the game also hears first what its person has signed on others. */
  get isInformed(): boolean {
    const { host, game } = this;
    return this.isAboveFloor && (game.document.chain(host.identity.device.key).length > 0 || host.hasCaughtUp());
  }

  get maySign(): boolean {
    return this.host.writer() === 'here' && this.isInformed;
  }

  private get me(): number {
    return this.game.player?.me.person ?? -1;
  }

  private get isAboveFloor(): boolean {
    const { floor } = this;
    return floor !== undefined && hasPassed(this.game.referee.agreement, this.me, floor);
  }
}
