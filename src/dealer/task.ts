import type * as v from 'valibot';
import type { Person, Slot } from '../agreement/acts';
import type { Secrets } from '../crypto/keys';
import type { PersonKey, Signer } from '../crypto/signature';

/** How somebody cheated. */
export type Foul =
  'malformed' | 'out-of-turn' | 'key' | 'escrow' | 'shuffle' | 'share' | 'move' | 'reveal' | 'result' | 'fork';

export type Purpose =
  'keys' | 'split' | 'shuffle' | 'cards' | 'dice' | 'move' | 'reveal' | 'stand-in' | 'result' | 'unseal';

export type Judgement<Value> = { value: Value } | { foul: Foul };

/** The person for whom a browser plays, with their secrets for this game and their own signing key. */
export interface Me extends Secrets {
  person: Person;
  signer: Signer<PersonKey>;
}

/** What one step of the log asks, and how each answer to it is refereed. */
export interface Task<Value = unknown, Body = unknown> {
  purpose: Purpose;
  slots: Slot[];
  schema: v.GenericSchema<unknown, Body>;
  /** `check` runs a costly proof, unless this browser has verified it before. */
  judge(body: Body, slot: Slot, check: (proof: () => boolean) => boolean): Judgement<Value>;
  /** Our own answer, for steps that take no choice. */
  answer?(me: Me, slot: Slot): Body;
}

/** What the referee sends back: each slot's value in order, or null when a drop closed the step. */
export type Protocol<Result = void> = Generator<Task, Result, unknown[] | null>;

/** Asks one step, and gives each slot's value, or null if a drop closed it. A step that asks nobody is none. */
export function* attempt<Value, Body>(task: Task<Value, Body>): Protocol<Value[] | null> {
  return task.slots.length === 0 ? [] : ((yield task) as Value[] | null);
}

/** Asks a step at which nobody can be dropped. */
export function* insist<Value, Body>(task: Task<Value, Body>): Protocol<Value[]> {
  return (yield task) as Value[];
}

export function slotsOf(people: readonly Person[]): Slot[] {
  return people.map((person) => ({ person }));
}
