import type { Identity } from '../crypto/person';
import type { Entry } from '../log/entry';
import type { TableNetwork } from './network';
import type { OpenGame } from './open-game';
import type { Self } from './self';

/** What we sign while nothing can go out may be taken back until something can, and so may all that an old device holds. */
export class UnsentEntries {
  constructor(
    /** Where in this device's chain those entries begin. */
    private first: number | null,
    private readonly table: { game: OpenGame | undefined; network: TableNetwork; self: Self; identity: Identity },
  ) {}

  get isHeld(): boolean {
    return this.first !== null;
  }

  /** Call this with every event, since a peer may contradict an entry right after it has been let go. */
  watch(): number | null {
    const { game, self, identity } = this.table;
    if (!game?.plays) return this.first;
    if (self.writer !== 'here') this.first = 0;
    else if (game.contradicted) return this.first;
    else if (this.hasHeardAll) this.first = null;
    else this.first ??= game.document.chain(identity.device.key).length;
    return this.first;
  }

  /** The first of them that must be taken back. What comes before it goes out, so we first hear all that may contradict that. */
  overtaken(): Entry | undefined {
    const entry = this.table.game?.contradicted;
    return entry && entry.seq >= (this.watch() ?? Number.POSITIVE_INFINITY) && this.hasHeardAll ? entry : undefined;
  }

  private get hasHeardAll(): boolean {
    const { journal, relays } = this.table.network;
    return journal.hasCaughtUp || relays.hasReadGame;
  }
}
