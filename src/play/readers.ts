import type { Author } from '../crypto/signature';
import { LIMITS } from '../limits';
import type { LogDocument } from '../log/document';
import type { Entry } from '../log/entry';
import { disputed, type Holdings } from '../log/holdings';
import { Allowance } from '../net/allowance';
import { DELIVERY } from './mailbag';

/** A reader who has been silent this long is asked once, when there is news, and forgotten if they don't answer. */
const LIFE = 600_000;
const LAST_CALL = 15_000;
/** Anyone with the link can ask us things, and each answer costs events. Each player has a share, and all others one. */
const ANSWERS = { player: [24, 1 / 20], others: [24, 1 / 30] } as const;

export function lackedBy(document: LogDocument, holdings: Holdings | undefined): readonly Entry[] {
  if (!holdings) return document.entries;
  const missing = document.missingFrom(holdings.stateVector);
  return typeof missing === 'string' ? [] : [...missing, ...disputed(document, holdings)];
}

interface Reader {
  at: number;
  holdings: Holdings[];
  /** They lacked something that may still have been on its way. */
  unsure?: boolean;
  calledAt?: number;
}

/** What each device that reads by relay has said that it has, and how many answers it may still have. */
export class Readers {
  readonly all = new Map<Author, Reader>();
  private readonly allowances = new Map<Author, Allowance>();
  private readonly shared = new Allowance(ANSWERS.others);

  hear(device: Author, holdings: Holdings[], needed: readonly Author[], now: number): Reader {
    const reader = { at: now, holdings };
    this.all.delete(device);
    this.all.set(device, reader);
    const others = [...this.all.keys()].filter((other) => !needed.includes(other));
    for (const oldest of others.slice(0, -LIMITS.people)) this.all.delete(oldest);
    return reader;
  }

  holdingsOf(device: Author, { place }: LogDocument): Holdings | undefined {
    return this.all.get(device)?.holdings.find(({ document }) => document === place.document);
  }

  mayAnswer(device: Author, events: number, needed: readonly Author[], now: number): boolean {
    for (const known of this.allowances.keys()) if (!needed.includes(known)) this.allowances.delete(known);
    if (!needed.includes(device)) return this.shared.spend(Math.min(events, ANSWERS.others[0]), now);
    const own = this.allowances.get(device) ?? new Allowance(ANSWERS.player);
    this.allowances.set(device, own);
    return own.spend(Math.min(events, ANSWERS.player[0]), now);
  }

  /** The readers who are to be asked again what they have. */
  toAsk(now: number, isNews: boolean): Author[] {
    const asked: Author[] = [];
    for (const [device, reader] of this.all) {
      if (now - (reader.calledAt ?? now) > LAST_CALL) this.all.delete(device);
      const stale = isNews && now - reader.at > LIFE && reader.calledAt === undefined;
      if (stale) reader.calledAt = now;
      else if (!reader.unsure || now - reader.at <= DELIVERY) continue;
      reader.unsure = false;
      asked.push(device);
    }
    return asked;
  }
}
