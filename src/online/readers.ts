import type { DeviceKey } from '../crypto/signature';
import { LIMITS } from '../limits';
import { RateLimit, RateLimits } from '../net/rate-limit';
import type { Mailbox } from './outlets';
import type { Holds } from './parcel';
import { DELIVERY } from './relay-stock';

/** A reader who has been silent this long is called when there is news, and forgotten if they don't answer. */
const LIFE = 600_000;
const LAST_CALL = 15_000;
/** An answer may be lost, so somebody who is kept is called again, with three times as long to answer. */
const MOST_CALLS = 3;
const MOST_AVOIDED = 2;
/** Anyone with the link can ask us things, and each answer costs events. Each who plays or sits has a share, and all others one. */
const ANSWERS = { player: [24, 1 / 20], others: [24, 1 / 30] } as const;

interface Reader {
  at: number;
  holds: Holds;
  /** They lacked something that may still have been on its way. */
  unsure?: boolean;
  called?: { at: number; times: number };
}

/** What each device that reads by relay has said that it holds, and how many answers it may still have. */
export class Readers {
  private readonly all = new Map<DeviceKey, Reader>();
  private readonly mailboxes = new Map<DeviceKey, Mailbox>();
  private readonly players = new RateLimits<DeviceKey>(ANSWERS.player);
  private readonly others = new RateLimit(ANSWERS.others);

  get holdings(): Map<DeviceKey, Holds> {
    return new Map([...this.all].map(([device, { holds }]) => [device, holds]));
  }

  /** Devices cost nothing to make up, so only so many are remembered beside those that are `kept`. */
  hear(device: DeviceKey, holds: Holds, kept: readonly DeviceKey[], now: number): Reader {
    const reader = { at: now, holds };
    this.all.delete(device);
    this.all.set(device, reader);
    const others = [...this.all.keys()].filter((other) => !kept.includes(other));
    for (const oldest of others.slice(0, -LIMITS.people - LIMITS.crowd)) this.all.delete(oldest);
    return reader;
  }

  noteReads(device: DeviceKey, hosts: readonly string[], needed: readonly DeviceKey[]): void {
    this.mailboxes.set(device, { ...this.mailboxOf(device), reads: hosts });
    for (const other of this.mailboxes.keys())
      if (other !== device && !needed.includes(other) && !this.all.has(other)) this.mailboxes.delete(other);
  }

  /** Something that was sent by these relays hasn't reached a device. That may be a lie, so it counts for that one alone. */
  noteLoss(device: DeviceKey, hosts: readonly string[]): void {
    const { reads, lossy } = this.mailboxOf(device);
    const latest = hosts.filter((host) => reads.includes(host));
    this.mailboxes.set(device, {
      reads,
      lossy: [...lossy.filter((host) => !latest.includes(host)), ...latest].slice(-MOST_AVOIDED),
    });
  }

  mailboxOf(device: DeviceKey): Mailbox {
    return this.mailboxes.get(device) ?? { reads: [], lossy: [] };
  }

  mayAnswer(device: DeviceKey, events: number, kept: readonly DeviceKey[], now: number): boolean {
    const cost = Math.min(events, ANSWERS.player[0]);
    return kept.includes(device) ? this.players.spend(device, cost, now) : this.others.spend(cost, now);
  }

  /** The readers who are to be asked again what they hold. */
  toAsk(now: number, isNews: boolean, kept: readonly DeviceKey[]): DeviceKey[] {
    const asked: DeviceKey[] = [];
    for (const [device, reader] of this.all) {
      const { at = now, times = 0 } = reader.called ?? {};
      const isStale = times > 0 ? now - at > LAST_CALL * 3 ** (times - 1) : isNews && now - reader.at > LIFE;
      if (isStale && times >= (kept.includes(device) ? MOST_CALLS : 1)) {
        this.all.delete(device);
        continue;
      }
      if (isStale) reader.called = { at: now, times: times + 1 };
      else if (!reader.unsure || now - reader.at <= DELIVERY) continue;
      reader.unsure = false;
      asked.push(device);
    }
    return asked;
  }
}
