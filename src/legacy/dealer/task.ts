import type * as v from 'valibot';
import type { Scalar } from '../../crypto/group';
import type { Binding, Secrets } from '../../crypto/keys';
import { SealedDeck } from '../../dealer/deck';
import type { Face, Seat, Tagged } from '../../engine/game';
import { applyStep, firstPosition, type Position, type Step } from '../../engine/position';
import type { Reel } from '../../engine/reel';
import type { Author } from '../limits';
import type { Person, Roster } from './roster';
import type { Terms } from './terms';

/** How somebody cheated. */
export type Foul =
  'malformed' | 'out-of-turn' | 'key' | 'escrow' | 'shuffle' | 'share' | 'move' | 'reveal' | 'result' | 'fork';

/** One answer that a step waits for. A choice is asked of a seat, and dealing of a person. */
export interface Slot {
  person: Person;
  seat?: Seat;
}

export type Purpose =
  'keys' | 'shuffle' | 'cards' | 'dice' | 'move' | 'reveal' | 'stand-in' | 'confirm' | 'result' | 'unseal';

/** What a game is waiting for, and from whom. */
export interface Wait {
  purpose: Purpose | 'vote';
  people: Person[];
}

export type Judgement<Value> = { value: Value } | { foul: Foul };

/** What one step of the log asks, and how each answer to it is refereed. */
export interface Task<Value = unknown, Body = unknown> {
  purpose: Purpose;
  slots: Slot[];
  schema: v.GenericSchema<unknown, Body>;
  /** `check` runs a costly proof, unless this browser has verified it before. */
  judge(body: Body, slot: Slot, check: (proof: () => boolean) => boolean): Judgement<Value>;
  /** Our own answer, for steps that take no choice. */
  answer?(secrets: Secrets, slot: Slot): Body;
}

/** What the referee sends back: each slot's value in order, or null when a vote or a resignation closed the step. */
export type Protocol<Result = void> = Generator<Task, Result, unknown[] | null>;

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

/** A step that has been reached. */
export interface Station {
  step: number;
  running: string;
  roster: Roster;
  /** How many moves had been made. */
  moves: number;
  /** It is part of the game's ending, where nothing can be voted on. */
  ending: boolean;
  /** A ballot closed the step before it, and this one confirms that. */
  confirming: boolean;
  closed: boolean;
  /** It closed without its answers. */
  voided: boolean;
  /** The ballot that closed it, if one did. */
  ballot?: string;
}

/** The person for whom a browser plays, and the key with which it signs. */
export interface Me {
  author: Author;
  person: Person;
  secrets: Secrets;
}

export interface Insight {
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

/** All that the steps of one sealed game read and change. */
export class Sitting {
  step = 0;
  position: Position;
  roster: Roster;
  readonly deck: SealedDeck;
  readonly events: Tagged[] = [];
  readonly checks: Checks = { shuffles: 0, cards: 0, rolls: 0, moves: 0 };
  /** How many rolls there have been, and each person's commitment to their part of the next. */
  rolls = 0;
  readonly nextRoll = new Map<Person, Uint8Array>();
  /** The claims that were taken back, and after how many moves. */
  readonly withdrawals: { seat: Seat; moves: number }[] = [];
  /** The secret choices that await their reveal. */
  readonly commitments = new Map<Seat, Commitment>();
  /** Somebody has resigned, so the parts that they held are lost and the keys must be split again. */
  splitDue = false;
  /** Resigning has ended the game before its rules did. */
  resigned = false;
  /** Cheating that came to light in somebody else's entry. */
  readonly exposures: { person: Person; foul: Foul }[] = [];

  constructor(
    readonly terms: Terms,
    readonly insight: Insight,
  ) {
    const { people, seats, settings } = terms.proposal;
    this.position = firstPosition(terms.game, { seats: seats.length, options: settings.options });
    this.roster = { members: people.map(({ author }) => ({ author, since: 0 })) };
    this.deck = new SealedDeck(terms.game.cards, people.length);
  }

  bind(person: Person, ...more: unknown[]): Binding {
    return [this.terms.table, this.terms.id, this.step, person, ...more];
  }

  bindRoll(roll: number, ...more: unknown[]): Binding {
    return [this.terms.table, this.terms.id, 'roll', roll, ...more];
  }

  apply(step: Step): void {
    const { position, events } = applyStep(this.terms.game, this.position, step, (event, at) =>
      this.insight.reel?.record(event, at, this.deck.known),
    );
    this.position = position;
    this.events.push(...events);
    this.checks.moves = position.moves;
    this.insight.onStep?.({ step, position, events, known: [...this.deck.known] });
  }
}

/** Asks one step, and gives each slot's value, or null if a vote overtook it. A step that asks nobody is none. */
export function* attempt<Value, Body>(task: Task<Value, Body>): Protocol<Value[] | null> {
  return task.slots.length === 0 ? [] : ((yield task) as Value[] | null);
}

export function slotsOf(people: readonly Person[]): Slot[] {
  return people.map((person) => ({ person }));
}
