import { sameBytes } from '../crypto/encoding';
import type { PersonKey } from '../crypto/signature';
import { LIMITS } from '../limits';
import { isNewer, isSignedRecord, parseRecord, type SignedRecord } from './record';
import { isSeated, type Seating, seatingOf } from './seating';

const MOST_DROPPED = 1024;

/** One record for each person, of whom the newest wins. People cost nothing to make, so there is a cap. */
export class Records {
  /** Goes up with every change. */
  edition = 0;
  /** Those who were heard from longest ago come first. */
  private readonly byPerson = new Map<PersonKey, SignedRecord>();
  /** The names of records that have been dropped, so that they don't pass for news when a peer brings them back. */
  private readonly dropped = new Set<string>();
  private cached: Seating | undefined;

  /** Whoever `isKept` is never dropped: our own person, and our fellow players. */
  constructor(
    private readonly table: string,
    private readonly isKept: (person: PersonKey) => boolean,
  ) {}

  get all(): SignedRecord[] {
    return [...this.byPerson.values()];
  }

  get seating(): Seating {
    this.cached ??= seatingOf(this.all);
    return this.cached;
  }

  of(person: string): SignedRecord | undefined {
    return this.byPerson.get(person as PersonKey);
  }

  /** Takes bytes from outside, if there is time to check them. A record that was `stored` was checked before. */
  receive(
    data: Uint8Array,
    origin: 'peer' | 'stored' = 'peer',
    hasTime: (record: SignedRecord) => boolean = () => true,
  ): { now: SignedRecord; before?: SignedRecord } | 'stale' | 'false' {
    if (this.all.some(({ item }) => item.bytes.length === data.length && sameBytes(item.bytes, data))) return 'stale';
    const record = parseRecord(data);
    if (!record) return 'false';
    const held = this.of(record.person);
    if ((held && !isNewer(record, held)) || !hasTime(record) || this.staysDropped(record)) return 'stale';
    if (origin === 'peer' && !isSignedRecord(this.table, record, held)) return 'false';
    this.put(record);
    return { now: record, before: held };
  }

  put(record: SignedRecord): void {
    this.byPerson.delete(record.person);
    this.byPerson.set(record.person, record);
    this.edition++;
    this.cached = undefined;
    const excess = this.byPerson.size - LIMITS.people - LIMITS.watchers;
    if (excess <= 0) return;
    for (const { person, item } of this.all.filter((one) => !this.isNeeded(one)).slice(0, excess)) {
      this.byPerson.delete(person);
      this.dropped.add(item.name);
      if (this.dropped.size > MOST_DROPPED) this.dropped.delete([...this.dropped][0]);
    }
    this.cached = undefined;
  }

  /** Whoever says that they sit gets in, or pages that have dropped different records could seat different people. */
  private staysDropped(record: SignedRecord): boolean {
    const { person, item, sitting, name } = record;
    return this.dropped.has(item.name) && !this.of(person) && !(sitting && name !== null) && !this.isNeeded(record);
  }

  private isNeeded({ person, without }: SignedRecord): boolean {
    const { seating } = this;
    // Whoever has started their game of a round without somebody may have gone home, and the round rests on their word.
    const dealt = (without && seating.offer?.party?.tables.flat().slice(0, LIMITS.people)) ?? [];
    return isSeated(seating, person) || this.isKept(person) || dealt.includes(person);
  }
}
