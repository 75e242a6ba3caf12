import { think } from '../bots/thinker';
import { hash } from '../crypto/hash';
import type { Options, Tagged } from '../engine/game';
import { range } from '../engine/lists';
import { seededRandom } from '../engine/random';
import type { Shelf } from '../games';
import { MemoryVault, type Vault } from '../log/vault';
import { makeCode } from '../net/code';
import { SealedGame } from '../online/sealed-game';
import type { ChatLine, TableSnapshot } from '../online/snapshot';
import { OnlineTable } from '../online/table';
import type { SeatPass } from '../records/seat-pass';
import { MemoryNetwork, type Weather } from './network';
import { MemoryRelay } from './relay';

const TICK = 1000;
/** A table that shows this much while no time passes is in a loop, which no test's timeout could break. */
const SPINNING = 2000;

/** One simulated browser. Its vault outlives its table, as storage outlives a tab. */
export interface Guest {
  node: number;
  vault: Vault;
  table: OnlineTable;
  snapshot: TableSnapshot;
  chat: ChatLine[];
  screen?: boolean;
}

export function gameAt({ table }: Guest): SealedGame | undefined {
  return table.game instanceof SealedGame ? table.game : undefined;
}

/** Whole tables, with the real driver and real cryptography, on an in-memory network. One seed decides everything. */
export class Venue {
  readonly network: MemoryNetwork;
  readonly guests: Guest[] = [];
  readonly relays: MemoryRelay[] = [];
  /** By node. A browser with none makes up each table's secret. */
  readonly profiles: Uint8Array[] = [];
  readonly code: string;
  /** Called whenever every browser has dealt with the last delivery. */
  afterStep: (() => void) | undefined;
  /** How far every device's time of day is out, in milliseconds. */
  clockError = 0;
  private drawn = 0;
  private shownThisInstant = 0;
  private readonly reopening: (() => Promise<unknown>)[] = [];

  constructor(
    private readonly shelf: Shelf,
    private readonly seed: number,
    weather?: Weather,
  ) {
    this.network = new MemoryNetwork(seededRandom(seed, -1), weather);
    this.code = makeCode(this.randomBytes(32));
    const tick = (): void => {
      for (const guest of this.guests) guest.table.tick();
      this.network.dial();
      this.network.after(TICK, tick);
    };
    this.network.after(TICK, tick);
  }

  private randomBytes(length: number): Uint8Array {
    return hash('simulated chance', this.seed, this.drawn++).slice(0, length);
  }

  /** Browsers that are opened from now on use it. */
  addRelay(): MemoryRelay {
    const relay = new MemoryRelay(this.network, seededRandom(this.seed, -2 - this.relays.length));
    this.relays.push(relay);
    return relay;
  }

  /** Opens the table in a new browser, or with `node` given, opens it again in that one. */
  async open(
    node = this.guests.length,
    vault: Vault = this.guests[node]?.vault ?? new MemoryVault(),
    pass?: SeatPass,
    screen = false,
  ): Promise<Guest> {
    const { shelf, network } = this;
    const guest = this.guests[node] ?? ({ node, screen } as Guest);
    guest.table?.stop();
    await guest.table?.idle;
    guest.vault = vault;
    const transport = network.transport(node);
    let isStopped = false;
    guest.table = await OnlineTable.open(
      this.code,
      {
        shelf,
        vault,
        screen: guest.screen,
        profile: this.profiles[node],
        world: {
          now: () => network.now,
          date: () => network.now + this.clockError,
          randomBytes: (length) => this.randomBytes(length),
        },
        transport: {
          ...transport,
          start: (slots, events) => {
            transport.start(slots, events);
            const urls = this.relays.map((_, index) => `ws://relay/${index}`);
            if (urls.length > 0) network.after(0, () => isStopped || events.relays?.({ urls, skew: 0 }));
          },
          stop: () => {
            isStopped = true;
            transport.stop();
          },
        },
        dial: (url, events) => this.relays[Number(url.split('/').at(-1))].dial(node, events),
        older: () => import('../legacy'),
        // No reader checks an event's signature, so a simulated one has none.
        signEvent: (draft) => ({ ...draft, id: draft.content.slice(0, 32) }),
        think: (thought) => new Promise<Tagged>((resolve) => network.after(1, () => resolve(think(shelf, thought)))),
        reopen: (next) => network.after(0, () => this.reopening.push(() => this.open(node, vault, next))),
        show: (snapshot) => {
          if (++this.shownThisInstant % SPINNING === 0) throw new Error('A table is spinning');
          guest.snapshot = snapshot;
          guest.chat = snapshot.chat ?? guest.chat;
        },
      },
      pass,
    );
    this.guests[node] = guest;
    await guest.table.idle;
    return guest;
  }

  /** Runs until `done` holds, and says whether it did within that much simulated time. */
  async until(done: () => boolean, milliseconds = 60_000): Promise<boolean> {
    const deadline = this.network.now + milliseconds;
    for (;;) {
      for (const reopen of this.reopening.splice(0)) await reopen();
      for (const guest of this.guests) await guest.table.idle;
      this.afterStep?.();
      if (done()) return true;
      if (this.network.now >= deadline) return false;
      this.shownThisInstant = 0;
      this.network.step();
      await Promise.resolve();
    }
  }

  /** Opens a lobby with these people seated in order. */
  async gather(game: string, names: readonly string[], options: Options = {}): Promise<void> {
    for (const index of range(names.length)) {
      const { table } = await this.open();
      await this.until(() => table.room.view.chairs.length === index);
      table.command({ kind: 'sit', name: names[index] });
      if (index > 0) continue;
      table.command({ kind: 'choose-game', game });
      await table.idle;
      const settings = table.room.view.offer?.settings;
      if (settings)
        table.command({ kind: 'settings', settings: { ...settings, options: { ...settings.options, ...options } } });
    }
    await this.until(() => this.guests.every(({ table }) => table.room.view.chairs.length === names.length));
  }

  async start(): Promise<boolean> {
    this.guests[0].table.command({ kind: 'start' });
    return this.until(() =>
      this.guests.every(({ table }) => table.game !== undefined && table.game.progress !== 'starting'),
    );
  }
}
