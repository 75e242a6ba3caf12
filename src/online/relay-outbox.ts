import { encode } from '../crypto/encoding';
import type { DeviceKey, Signer } from '../crypto/signature';
import { holdingsOf } from '../log/holdings';
import type { World } from '../net/mesh';
import { type Share, TALK } from '../net/relay';
import type { Mailbox, Posting } from './outlets';
import { type Holds, type Parcel, wrap } from './parcel';
import type { Readers } from './readers';
import type { Cargo, RelaySituation } from './relay-policy';
import type { RelaySet } from './relay-set';
import type { RelayStock } from './relay-stock';
import type { RollCall } from './roll-call';

/** What fits in an event of 64 KB, once it is encrypted and in base64. */
export const PARCEL_BYTES = 46_000;

type Contents = Omit<Parcel, 'from' | 'protocol' | 'echo' | 'at'>;

/** Packs what is due into parcels, and gives each to the relays that have room for it. */
export class RelayOutbox {
  constructor(
    private readonly table: string,
    private readonly signer: Signer,
    private readonly stock: RelayStock,
    private readonly readers: Readers,
    private readonly rollCall: RollCall,
    private readonly world: World,
  ) {}

  /** All that is on the game's share goes first. Says whether something of our own is left waiting for room. */
  send(relays: RelaySet, due: readonly Cargo[], situation: RelaySituation, followed: readonly string[]): boolean {
    const topics = [...new Set([...due.flatMap(({ topic }) => (topic === TALK ? [] : topic)), TALK])];
    const held = (['game', 'talk'] as const).flatMap((share) =>
      topics.filter((topic) =>
        this.sendTo(
          relays,
          topic,
          share,
          due.filter((one) => one.topic === topic),
          situation,
          followed,
        ),
      ),
    );
    return held.length > 0;
  }

  react(relays: RelaySet, reaction: number, situation: RelaySituation): void {
    const posting = { ...this.readersOf(TALK, situation), share: 'talk', least: 1, isResent: false } as const;
    for (const { relay, share } of relays.outlets(posting))
      relay.publish(TALK, share, this.wrap(relays, { asks: [], reaction }), () => {});
  }

  private sendTo(
    relays: RelaySet,
    topic: string,
    share: Share,
    cargo: Cargo[],
    situation: RelaySituation,
    followed: readonly string[],
  ): boolean {
    const { stock, rollCall } = this;
    const { room, game, caughtUp, gathering, needed } = situation;
    const now = this.world.now();
    // Until we have read what the relays hold, we would send it again, or send what another device of ours has overtaken.
    if (followed.includes(topic) && !relays.hasRead(topic)) return false;
    const isSynced = followed.includes(topic) || caughtUp || topic !== game?.place.document;
    // What is sent again on a stranger's word, and any game but ours, must not cost our game its events.
    const isForGame = ({ item }: Cargo): boolean => topic === game?.place.document && stock.missedBy(item) !== 'talk';
    const urgency = (one: Cargo): number => Number(topic === TALK ? one.own : isForGame(one));
    const due = cargo.filter(({ own }) => isSynced || !own).sort((a, b) => urgency(b) - urgency(a));
    for (;;) {
      const asks = topic === TALK && followed.every((one) => relays.hasRead(one)) ? stock.word : undefined;
      const lacking = due.filter(({ item }) => !stock.holds(item));
      const isAwaited = stock.isAwaited || (asks !== 'all' && asks?.some((device) => needed.includes(device)));
      const isGames = asks ? Boolean(isAwaited) && !gathering : lacking.some(isForGame);
      if ((!asks && lacking.length === 0) || isGames !== (share === 'game')) return false;
      const holds: Holds | undefined = asks && {
        room: room.inventory,
        game: game && (followed.length > 1 || caughtUp) ? holdingsOf(game) : null,
      };
      const all = stock.pack(lacking, PARCEL_BYTES - encode([holds ?? null, rollCall.echo, relays.hosts]).length);
      const isResent = !asks && all.some(({ item }) => stock.missedBy(item) === 'game');
      // Questions and answers are what shows a loss, so no one relay may be able to lose them.
      const outlets = relays.outlets({ ...this.readersOf(topic, situation), share, least: asks ? 2 : 1, isResent });
      if (outlets.length === 0) return all.some((one) => one.own && urgency(one) > 0);
      const isLimited = topic === TALK && all.some(({ own }) => !own) && !stock.forOthers.spend(1, now);
      const packed = isLimited ? all.filter(({ own }) => own) : all;
      if (!asks && packed.length === 0) return false;
      const contents: Contents = { asks: asks ?? [], ...(holds && { holds }), ...(topic !== TALK && { game: topic }) };
      for (const one of packed) {
        contents[one.kind] = [...(contents[one.kind] ?? []), one.item.bytes];
        stock.note(
          one,
          outlets.map(({ relay }) => relay),
          now,
        );
      }
      if (asks) Object.assign(stock, { word: undefined, isAwaited: false });
      if (asks?.length) rollCall.ask(asks === 'all' ? rollCall.present(now) : asks, now);
      const data = this.wrap(relays, contents);
      let left = outlets.length;
      for (const outlet of outlets)
        outlet.relay.publish(topic, outlet.share, data, () => {
          if (--left > 0) return;
          stock.forget(packed.map(({ item }) => item));
          if (asks) stock.say(asks);
          stock.isAwaited ||= asks !== undefined && isGames;
        });
    }
  }

  private readersOf(topic: string, { linked, needed, readers }: RelaySituation): Pick<Posting, 'players' | 'others'> {
    const mailboxes = (devices: readonly DeviceKey[]): Mailbox[] =>
      devices.flatMap((device) => (linked.includes(device) ? [] : this.readers.mailboxOf(device)));
    const others = [...readers].flatMap(([device, { game }]) =>
      !needed.includes(device) && (topic === TALK || game?.document === topic) ? device : [],
    );
    return { players: mailboxes(needed), others: mailboxes(others.reverse()) };
  }

  private wrap({ hosts }: RelaySet, contents: Contents): Uint8Array {
    return wrap(this.table, this.signer, {
      ...contents,
      echo: this.rollCall.echo,
      reads: hosts,
      at: Math.round(this.world.now()),
    });
  }
}
