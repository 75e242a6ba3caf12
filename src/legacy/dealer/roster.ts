import type { Level } from '../../bots/levels';
import type { Split } from '../../crypto/escrow';
import type { Point, Scalar } from '../../crypto/group';
import type { Binding } from '../../crypto/keys';
import type { Seat } from '../../engine/game';
import type { Author } from '../limits';
import type { Agreement } from './terms';

/** An index into the proposal's people. Keys, shuffles and votes belong to people, never to bots. */
export type Person = number;

export interface Member {
  /** The signing key that speaks for them now. */
  readonly author: Author;
  /** The sequence number from which that key's entries count. What it wrote before it won the seat is void. */
  readonly since: number;
  readonly keys?: { card: Point; escrow: Point };
  /** Their card key's secret, once a stand-in has been voted in. Their cards are face up from then on. */
  readonly exposed?: Scalar;
  /** Who plays their seats while they are voted out. */
  readonly standIn?: Person;
  readonly resigned?: boolean;
  /** A bot has played for them at some time. */
  readonly replaced?: boolean;
}

/** Everyone's card keys, as last split among the others. */
export interface Escrow {
  people: Person[];
  splits: Map<Person, { split: Split; binding: Binding }>;
}

/** Who is who at one step. It is replaced, never changed, so that past steps keep theirs. */
export interface Roster {
  readonly members: readonly Member[];
  readonly escrow?: Escrow;
}

const STAND_IN_LEVEL: Level = 'normal';

export function withMember(roster: Roster, person: Person, change: Partial<Member>): Roster {
  return { ...roster, members: roster.members.with(person, { ...roster.members[person], ...change }) };
}

function peopleWho(roster: Roster, test: (member: Member) => boolean): Person[] {
  return roster.members.flatMap((member, person) => (test(member) ? person : []));
}

/** The people who haven't been voted out. */
export function present(roster: Roster): Person[] {
  return peopleWho(roster, (member) => member.standIn === undefined);
}

/** The people whose card keys are still secret, and who therefore deal. */
export function dealers(roster: Roster): Person[] {
  return peopleWho(roster, (member) => member.exposed === undefined);
}

/** Somebody who has been voted out, and whose key the others have yet to put together. */
export function unrecovered(roster: Roster): Person | undefined {
  return peopleWho(roster, ({ standIn, exposed, resigned }) => standIn !== undefined && !exposed && !resigned).at(0);
}

/** A stand-in needs the leaver's key, which only three or more people split, and which takes every other part. */
export function mayStandInFor(roster: Roster, person: Person): boolean {
  const recoverable = roster.escrow !== undefined && unrecovered(roster) === undefined;
  return present(roster).includes(person) && (roster.members[person].exposed !== undefined || recoverable);
}

export function keysOf(roster: Roster, person: Person): { card: Point; escrow: Point } {
  const { keys } = roster.members[person];
  if (!keys) throw new Error('Keys are used before they are published');
  return keys;
}

export function personOf(roster: Roster, author: Author): Person | undefined {
  return peopleWho(roster, (member) => member.author === author).at(0);
}

/** Who answers for a seat. A stand-in's runner may have a stand-in too. */
export function runnerOf(roster: Roster, proposal: Agreement, seat: Seat): Person {
  let { person } = proposal.seats[seat];
  // Whoever ends a game by resigning is their own stand-in, so the walk is bounded.
  for (const _ of roster.members) person = roster.members[person].standIn ?? person;
  return person;
}

export function botAt(roster: Roster, proposal: Agreement, seat: Seat): Level | null {
  const { person, bot } = proposal.seats[seat];
  return bot ?? (roster.members[person].standIn === undefined ? null : STAND_IN_LEVEL);
}
