import type { Person } from '../agreement/acts';
import type { Member } from '../agreement/agreement';
import type { Level } from '../bots/levels';
import type { Split } from '../crypto/escrow';
import type { Point, Scalar } from '../crypto/group';
import type { Binding } from '../crypto/keys';
import type { Face, Seat, Tagged } from '../engine/game';
import { applyStep, firstPosition, type Position, type Step } from '../engine/position';
import type { Reel } from '../engine/reel';
import { SealedDeck } from './deck';
import type { Terms } from './proposal';
import type { Foul, Me } from './task';

const STAND_IN_LEVEL: Level = 'normal';

/** What has been refereed in a game. */
export interface Checks {
  shuffles: number;
  cards: number;
  rolls: number;
  moves: number;
}

/** The game after a step, with the faces that were known then. */
export interface ClosedStep {
  step: Step;
  position: Position;
  events: Tagged[];
  known: Face[];
}

/** Whoever follows a game: what they can read of it, and what they want to be told. */
export interface Observer {
  /** Who we are, if we play. */
  me?: Me;
  /** The sum of all card keys, once a finished game has published them. */
  jointSecret?: Scalar;
  /** Films the game for a page. */
  reel?: Reel;
  onStep?(step: ClosedStep): void;
}

export interface Commitment {
  person: Person;
  binding: Binding;
  digest: Uint8Array;
  /** Its salt must derive from the card key, which was still secret. */
  recoverable: boolean;
}

/** The keyholders' card keys, as last split among each other. */
export interface Escrow {
  people: Person[];
  splits: Map<Person, { split: Split; binding: Binding }>;
}

/** All that the steps of one sealed game read and change. */
export class Deal {
  step = 0;
  position: Position;
  members: readonly Member[];
  /** By person: what they published at step 0, and their card key's secret once it has been put together. */
  readonly keys: { card: Point; escrow: Point; acceptance: Uint8Array }[] = [];
  readonly exposed = new Map<Person, Scalar>();
  /** The drops of keyholders, each with its voters' word that it has passed. */
  readonly witnessed: { target: Person; signatures: (Uint8Array | null)[] }[] = [];
  /** `due` until the keys have been split, and `none` if they won't be. */
  escrow: Escrow | 'due' | 'none' = 'none';
  readonly deck: SealedDeck;
  readonly events: Tagged[] = [];
  readonly checks: Checks = { shuffles: 0, cards: 0, rolls: 0, moves: 0 };
  /** How many rolls there have been, and each person's commitment to their part of the next. */
  rolls = 0;
  readonly nextRoll = new Map<Person, Uint8Array>();
  /** The claims that were taken back, and after how many moves. */
  readonly withdrawals: { seat: Seat; person: Person; moves: number }[] = [];
  /** The secret choices that await their reveal. */
  readonly commitments = new Map<Seat, Commitment>();
  /** Who was dropped or came back, and after how many events. */
  readonly changes: { at: number; kind: 'stand-in' | 'back'; person: Person }[] = [];

  /** `name` is told of cheating that comes to light in somebody else's entry. */
  constructor(
    readonly terms: Terms,
    readonly observer: Observer,
    readonly name: (person: Person, foul: Foul) => void,
  ) {
    const { people, seats, settings } = terms.proposal;
    this.position = firstPosition(terms.game, { seats: seats.length, options: settings.options });
    this.members = people.map(() => ({ secret: true, out: false }));
    this.deck = new SealedDeck(terms.game.cards, people.length);
  }

  /** Only they shuffle, deal and roll. */
  get keyholders(): Person[] {
    return this.members.flatMap(({ secret }, person) => (secret ? person : []));
  }

  /** Who answers for a seat. The first keyholder runs the seats of whoever is out. */
  runnerOf(seat: Seat): Person {
    const { person } = this.terms.proposal.seats[seat];
    return this.members[person].out ? this.keyholders[0] : person;
  }

  botAt(seat: Seat): Level | null {
    const { person, bot } = this.terms.proposal.seats[seat];
    return bot ?? (this.members[person].out ? STAND_IN_LEVEL : null);
  }

  dropsOf(person: Person): number {
    return this.changes.filter((change) => change.person === person && change.kind === 'stand-in').length;
  }

  seat(members: readonly Member[]): void {
    for (const [person, { out }] of members.entries())
      if (out !== this.members[person].out)
        this.changes.push({ at: this.events.length, kind: out ? 'stand-in' : 'back', person });
    this.members = members;
  }

  bind(person: Person, ...more: unknown[]): Binding {
    return [this.terms.table, this.terms.id, this.step, person, ...more];
  }

  bindRoll(roll: number, ...more: unknown[]): Binding {
    return [this.terms.table, this.terms.id, 'roll', roll, ...more];
  }

  apply(step: Step): void {
    const { position, events } = applyStep(this.terms.game, this.position, step, (event, at) =>
      this.observer.reel?.record(event, at, this.deck.known),
    );
    this.position = position;
    this.events.push(...events);
    this.checks.moves = position.moves;
    this.observer.onStep?.({ step, position, events, known: [...this.deck.known] });
  }
}
