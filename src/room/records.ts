import { sameBytes } from '../crypto/encoding';
import type { PersonKey } from '../crypto/signature';
import { same } from '../engine/plain';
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
    if (this.byPerson.size <= LIMITS.people + LIMITS.watchers) return;
    const { seating } = this;
    const spare = this.all.find((one) => !this.isNeeded(one, seating));
    if (!spare) return;
    this.byPerson.delete(spare.person);
    this.dropped.add(spare.item.name);
    if (this.dropped.size > MOST_DROPPED) this.dropped.delete([...this.dropped][0]);
    this.cached = undefined;
  }

  /** Whatever bears on the seating gets in, or pages that have dropped different records would seat different people. */
  private staysDropped(record: SignedRecord): boolean {
    if (this.of(record.person) || !this.dropped.has(record.item.name)) return false;
    return !this.isNeeded(record, record.sitting ? seatingOf([...this.all, record]) : this.seating);
  }

  private isNeeded({ person, without, sitting, offer }: SignedRecord, seating: Seating): boolean {
    // Whoever has started their game of a round without somebody may have gone home, and the round rests on their word.
    const dealt = (without && seating.offer?.party?.tables.flat().slice(0, LIMITS.people)) ?? [];
    if (isSeated(seating, person) || this.isKept(person) || dealt.includes(person)) return true;
    // An offer that has lost may still decide which of the others stands.
    return (
      Boolean(sitting && offer) &&
      !same(seatingOf(this.all.filter((one) => one.person !== person)).offer, seating.offer)
    );
  }
}
