import type { Identity } from '../crypto/person';
import type { PersonKey } from '../crypto/signature';
import type { Consent, GameId } from '../dealer/proposal';
import { same } from '../engine/plain';
import type { Shelf } from '../engine/playable';
import { LIMITS, NIGHT } from '../limits';
import { type Floor, OUTSET, raised } from '../records/floor';
import { common, consentTo, NO_CONSENT } from '../room/consent';
import { newestOf, type Offer, offerMark } from '../room/offer';
import { hasLapsed, hasSeen, seatedRecords } from '../room/party';
import {
  lastLines,
  lastSeenOf,
  type PersonRecord,
  parseRecord,
  playsOf,
  type Sign,
  type SignedRecord,
  type SpokenLine,
  signRecord,
  voucherFor,
} from '../room/record';
import type { Room } from '../room/room';
import { isCrowd, isSeated, removalOf, termsIn } from '../room/seating';
import { heardAt, type Notes } from './notes';
import { nextRank, offerWith } from './offering';
import type { OpenGame } from './open-game';
import { eraToResume, floorThatHolds, withEra } from './succession';

type Amendment = Partial<Omit<PersonRecord, 'format' | 'person' | 'version'>>;

const CARRIERS = 2;
const CAME_EVERY = NIGHT / 2;

/** Our own person in the room: which device writes for them, and what their record is to say next. */
export class Self {
  private pending: Amendment = {};

  constructor(
    private readonly shelf: Shelf,
    private readonly identity: Identity,
    private readonly room: Room,
    private readonly notes: Notes,
    private readonly now: () => number,
  ) {}

  get record(): SignedRecord | undefined {
    return this.room.records.of(this.identity.person.key);
  }

  get isSeated(): boolean {
    return isSeated(this.room.view, this.identity.person.key);
  }

  get writer(): 'here' | 'coming' | 'elsewhere' {
    const { record, notes, identity } = this;
    if ((this.pending.device ?? record?.device) === identity.device.key) return 'here';
    if (!record) return notes.now.floor ? 'coming' : 'here';
    return notes.now.takesOver || notes.now.heirOf === record.device ? 'coming' : 'elsewhere';
  }

  /** A cheat could show a new device a record from before its seat link, which would outdate the true one if it were built on. */
  get isCurrent(): boolean {
    return this.record !== undefined && (this.record.game?.joined ?? 0) >= (this.notes.now.floor?.joined ?? 0);
  }

  /** Our floor, raised by what our record and the open game now show. */
  floor(open: OpenGame | undefined): Floor | null {
    const { record, room, shelf, notes } = this;
    if (!record) return notes.now.floor;
    const game = termsIn(shelf, room.table, record)?.id ?? null;
    const held = floorThatHolds(record, notes.now, this.identity.device.key);
    const floor = raised(held, { joined: record.game?.joined ?? 0, game, ...OUTSET });
    const shared = open?.id === floor.game && open.shared;
    return shared ? raised(floor, { ...floor, ...shared }) : floor;
  }

  /** Our floor once we have joined a game. The clock orders games that two devices have joined unbeknown to each other. */
  floorAt(game: GameId): Floor {
    return { joined: Math.max((this.floor(undefined)?.joined ?? 0) + 1, Math.round(this.now())), game, ...OUTSET };
  }

  get isFull(): boolean {
    return !this.isSeated && this.room.view.chairs.filter(({ kind }) => kind !== 'bot').length >= LIMITS.people;
  }

  amend(change: Amendment): void {
    this.pending = { ...this.pending, ...change };
  }

  /** The later choice of a device wins, even if it was made without hearing of the one before. */
  takeOver(): void {
    const { record, identity } = this;
    if (record?.device === identity.device.key) return;
    this.amend({ device: identity.device.key, era: Math.max((record?.era ?? 0) + 1, Math.round(this.now())) });
  }

  async sit(name: string, seen: Consent | undefined, rank = nextRank(this.room.view)): Promise<void> {
    const { record, room } = this;
    if (this.isFull || (record && removalOf(room.view.offer, record) === 'banned')) return;
    if (seen && !this.isSeated) await this.agree(seen);
    this.takeOver();
    this.rest(false);
    const since = Math.max(record?.version ?? 0, Math.round(this.now())) + 1;
    this.amend({ name, sitting: this.isSeated ? record?.sitting : { rank, since } });
  }

  rest(resting: boolean): void {
    this.leaveRound();
    this.amend({ resting });
  }

  agree(seen: Consent): Promise<void> {
    return this.notes.note({ consent: consentTo(seen) });
  }

  /** A page tells of stand-ins only where the next game could have them, so Ready for anything else leaves them as they were. */
  ready({ standIns, clock }: Consent): Promise<void> {
    const isShown = (this.room.view.next?.records.length ?? 0) > 2;
    return this.agree({ standIns: (standIns && isShown) || this.notes.now.consent.standIns, clock });
  }

  /** Whoever changes a setting consents to that one, and to no other that comes with it. */
  async offer(offer: Offer | undefined, chosen: Partial<Consent> = {}): Promise<void> {
    if (!offer || !this.isSeated) return;
    await this.agree(this.room.view.offer ? { ...this.notes.now.consent, ...chosen } : offer.settings);
    this.amend({ offer });
  }

  excuse(people: readonly string[]): void {
    const round = this.room.view.party?.party.round;
    const without = this.pending.without ?? this.record?.without;
    const before = without && same(without.round, round) ? without : undefined;
    const all = [...new Set([...(before?.people ?? []), ...(people as PersonKey[])])];
    if (round) this.amend({ without: { ...before, round, people: all.slice(-LIMITS.seats) } });
  }

  /** A round that isn't waiting for our person stays that way, whatever else their record comes to say. */
  leaveRound(): void {
    const { key } = this.identity.person;
    const table = this.room.view.party?.tables.find(({ people }) => people.includes(key));
    if (table && !table.waiting.includes(key)) this.excuse([key]);
  }

  say(words: { text: string } | { sign: Sign }): void {
    const lines = this.pending.lines ?? this.record?.lines ?? [];
    const line: SpokenLine = { ...words, at: Math.max(Math.round(this.now()), (lines.at(-1)?.at ?? 0) + 1) };
    this.amend({ lines: lastLines([...lines, line]) });
  }

  /** Does what needs no press: takes the seat that a link or an older table has kept for us, narrows our consent, and shows us awake. */
  async follow(hasCaughtUp: boolean, mayHaveSat: boolean): Promise<void> {
    const { notes, record, room, identity } = this;
    const { offer, chairs } = room.view;
    const { takesOver, replaces, consent } = notes.now;
    // Whatever is switched off needs our person's word again before it is switched back on.
    // So does all that this device had been told, once they have been on another.
    const hasBeenAway = record && ![identity.device.key, notes.now.heirOf].includes(record.device);
    const bound = hasBeenAway ? NO_CONSENT : offer?.settings;
    if (bound) await notes.note({ consent: common(consent, bound) });
    // Our stored record may name this device though another has been chosen since.
    if (takesOver && hasCaughtUp && this.isCurrent) {
      if (record?.device === identity.device.key) await notes.note({ takesOver: false });
      else this.takeOver();
    }
    const era = record && eraToResume(record, notes.now, identity.device.key);
    if (era) this.amend({ device: identity.device.key, era });
    // The very next era, so that any device that has been chosen meanwhile stays chosen.
    if (record?.device === notes.now.heirOf) this.amend({ device: identity.device.key, era: record.era + 1 });
    const round = offer?.party?.round;
    if (round) await notes.note({ heard: { round, at: heardAt(notes.now, round) ?? Math.round(this.now()) } });
    this.showAwake();
    const own: string[] = [identity.person.key, identity.device.key];
    // Anybody can write that we are expected, so we believe it only with a key from an older table or a link.
    const kept = mayHaveSat && offer?.expected.find(({ key }) => own.includes(key));
    if (kept && this.writer === 'here' && !record?.name) await this.sit(kept.name, undefined, kept.rank);
    const chair = chairs.find((one) => (one.kind === 'person' ? one.record.device : one.id) === replaces);
    if (!offer || !chair || chair.kind === 'bot' || !hasCaughtUp) return;
    await notes.note({ replaces: null });
    if (this.isSeated) return;
    await this.sit(chair.name, undefined, chair.rank);
    const isTheirs = (id: string): boolean =>
      chairs.some((one) => one.id === id && one.kind === 'bot' && one.runner === chair.id);
    const sitting =
      chair.kind === 'person' ? [{ person: chair.record.person, sitting: chair.record.sitting?.since ?? 0 }] : [];
    this.amend({
      offer: offerWith(room, {
        bots: offer.bots.map((bot) => (isTheirs(bot.id) ? { ...bot, runner: identity.person.key } : bot)),
        expected: offer.expected.filter(({ key }) => key !== chair.id),
        removed: [...offer.removed, ...sitting].slice(-LIMITS.people),
      }),
    });
  }

  /** Signs and stores the record, if it now says anything new. `derived` is what follows from the life cycle. */
  async sign(derived: Amendment, lastOffer: Offer | undefined): Promise<SignedRecord | undefined> {
    const { record, pending, identity, notes, room, shelf } = this;
    const isSilent = !record && Object.keys(pending).length === 0;
    const writes = this.writer === 'here';
    this.pending = {};
    if (!writes || isSilent) return undefined;
    const { item: _, ...before } = record ?? { ...blankRecord(identity, Math.round(this.now())), item: undefined };
    const { consent, nonce } = notes.now;
    const plays = shelf.map(({ game }) => playsOf(game.id, game.version)).slice(-32);
    const next: PersonRecord = { ...before, plays, consent, nonce, ...derived, ...pending };
    // News of another game may have come since `derived` was worked out.
    next.game = this.floor(undefined)?.game === notes.now.floor?.game ? withEra(next, before.game) : before.game;
    const offer = pending.offer ?? this.orphaned(lastOffer);
    const carried = offer ?? this.carried(next);
    const isTakenUp = carried && !next.offer;
    if (record && !offer && !isTakenUp && same(next, before)) return undefined;
    const voucher = voucherFor(room.table, identity.person.key, identity.device);
    const signed = signRecord(room.table, identity.person, {
      ...next,
      voucher,
      offer: carried,
      version: before.version + 1,
    });
    // Peers would take a record that their gate refuses for a cheat's.
    if (!parseRecord(signed.item.bytes)) return undefined;
    await notes.note({ record: signed.item.bytes });
    return signed;
  }

  /** Says what `freeForRound` needs in order to deal our person in, and what a night has put an end to. */
  private showAwake(): void {
    const { record, room, notes } = this;
    if (!record || !this.isSeated || this.writer !== 'here') return;
    const now = Math.round(this.now());
    const absence = now - lastSeenOf(record);
    if (absence > CAME_EVERY + NIGHT && record.resting) this.rest(false);
    if (absence > CAME_EVERY) this.amend({ came: now });
    const { party, isOver } = room.view.party ?? {};
    if (!party || party.closed) return;
    const { round } = party;
    // A night must have passed by our own clock, since its dealer's may be a day out. If ours now agrees with theirs, it has only been put right.
    const joined = same(record.game?.proposal.round, round) ? (record.game?.joined ?? 0) : 0;
    const isOld =
      now - Math.max(heardAt(notes.now, round) ?? now, joined) >= NIGHT && Math.abs(now - party.at) >= NIGHT;
    // Everybody repeats it, or the party would be on again once whoever said so had stood up.
    if (isOld || hasLapsed(room.view, round)) {
      this.amend({ without: { round, people: [], lapsed: true } });
      return;
    }
    if (!isOver && !hasSeen(record, round) && record.game?.state !== 'playing') this.excuse([]);
    // Having been left out must not depend on those who did so keeping their seats.
    const hasBegun = same(record.game?.proposal.round, round) && record.game?.state !== 'called-off';
    if (!record.resting && !hasBegun) this.leaveRound();
  }

  /** The first few who sit pass the offer on, so that it outlasts its maker's seat. In a crowd the others spare its bytes. */
  private carried(record: PersonRecord): Offer | null {
    const { view, records } = this.room;
    const { person, sitting, offer: own } = record;
    // One that has taken our seat would count for nothing in our record, and leave the table to any watcher's if it lapsed.
    if (!sitting || !view.offer || removalOf(view.offer, record)) return own;
    if (own && offerMark(own) === offerMark(view.offer)) return own;
    // One that lapsed while we stood comes back with us, unless the table has fallen back on a later one.
    const isReplaced =
      own && view.offer.depth === 0 && records.all.some(({ offer }) => offer?.replaces.includes(offerMark(own)));
    if (own && !isReplaced && newestOf([view.offer, own]) === own) return own;
    const isCarrier = seatedRecords(view).findIndex((record) => record.person === person) < CARRIERS;
    return !isCrowd(view) || isCarrier ? view.offer : null;
  }

  /** The offer that we last saw, if its maker has stood up and the room has fallen back on an older one. */
  private orphaned(last: Offer | undefined): Offer | undefined {
    const { offer } = this.room.view;
    if (!last || !this.record || !this.isSeated || removalOf(last, this.record)) return undefined;
    // Of two that are level, `last` may be one that we saw long ago.
    const isOlder = (one: Offer): boolean =>
      newestOf([one, last]) !== one && (one.depth < last.depth || last.replaces.includes(offerMark(one)));
    return !offer || isOlder(offer) ? last : undefined;
  }
}

function blankRecord({ person, device }: Identity, era: number): PersonRecord {
  return {
    format: 3,
    person: person.key,
    device: device.key,
    voucher: new Uint8Array(),
    era,
    version: 0,
    name: null,
    picture: null,
    busy: null,
    sitting: null,
    plays: [],
    consent: { standIns: false, clock: 0 },
    offer: null,
    nonce: new Uint8Array(),
    resting: false,
    without: null,
    door: null,
    watching: null,
    calls: null,
    accepts: null,
    game: null,
    lines: [],
  };
}
