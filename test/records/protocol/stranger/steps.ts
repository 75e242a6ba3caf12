// "Steps": which entries answer the open step, and the running hash that closing it gives.
import { decide } from './ballots.ts';
import { H, hex, need, Refusal, range, unhex } from './encoding.ts';
import { checkNotice, hasConflict, isNotice } from './notices.ts';

/** Thrown out of the game when the entries don't close the open step. */
export class Unanswered extends Error {}

/** The value of an answer that can't close a step by itself. */
export const IDLE = Symbol('idle');

export class Steps {
  step = 0;
  ballot = 0;
  /** The running hash of each step that was reached. */
  hashes = [];
  /** The people who are dropped now, and how often each has been. */
  dropped = new Set();
  drops = [];
  complained = false;
  /** Illegal entries, which name their signer and void nothing. */
  faults = [];
  /** What was met on the way, for the report. */
  events = [];
  /** The open step: its kind, its slots, and for each the legal answer if there is one. */
  open = null;

  constructor(saved, states) {
    this.saved = saved;
    this.states = states;
    this.people = range(saved.proposal.people.length);
    this.drops = this.people.map(() => 0);
    this.hashes.push(saved.game);
    const counted = saved.entries.filter((entry) => !saved.spurned.includes(entry.hash));
    need(!hasConflict(counted), 'a conflict of which neither entry is spurned');
    this.conflict = hasConflict(saved.entries);
    need(this.conflict || saved.spurned.length === 0, 'an entry is spurned without a conflict');
    this.answers = counted.filter((entry) => !isNotice(entry));
    this.notices = counted.filter((entry) => isNotice(entry) && this.judge(entry, () => checkNotice(saved, entry)));
  }

  get keyholders() {
    return this.people.filter((person) => this.drops[person] === 0);
  }

  get allowsDrops() {
    return this.saved.proposal.settings.standIns && !this.complained;
  }

  binding(person, ...rest) {
    return [this.saved.table, this.saved.game, this.step, person, ...rest];
  }

  reached(entry) {
    return this.hashes[entry.step] === entry.running && entry.ballot <= this.ballot;
  }

  note(kind, details = {}) {
    this.events.push({ kind, step: this.step, ...details });
  }

  blame({ step, person }, reason) {
    this.faults.push(`step ${step}, person ${person}: ${reason}`);
  }

  /** `{value}` if the check holds. Otherwise the entry's signer is named. */
  judge(entry, check) {
    try {
      return { value: check() };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.blame(entry, error.message);
      return null;
    }
  }

  /** Decides ballots in order. If one passes at the open step, closes that and returns the target. */
  vote() {
    while (this.allowsDrops && this.ballot <= 256) {
      const { passed, died } = decide(this.notices, this.ballot, this.people, this.keyholders);
      if (passed && this.reached(passed) && passed.step === this.step) return passed.body.target;
      if (!died) break;
      this.note('ballot died');
      this.ballot++;
    }
    return null;
  }

  drop(target) {
    need(!this.dropped.has(target), 'a drop of somebody who is dropped');
    this.note('drop', { target });
    this.ballot++;
    this.drops[target]++;
    this.dropped.add(target);
    this.close([target], false);
  }

  /** What `check` makes of each slot's legal answer. Doesn't close the step. */
  collect(kind, slots, check) {
    const here = this.answers.filter((entry) => entry.step === this.step && this.reached(entry));
    const fills = (slot, entry) => entry.person === slot.person && entry.body?.seat === slot.seat;
    for (const entry of here) if (!slots.some((slot) => fills(slot, entry))) this.blame(entry, 'was not asked');
    const answers = slots.map((slot) => {
      const entry = here.find((candidate) => fills(slot, candidate));
      const legal = entry && this.judge(entry, () => check(entry.body, slot));
      return legal ? { ...slot, body: entry.body, value: legal.value } : null;
    });
    this.open = { kind, slots, answers };
    if (answers.includes(null) || answers.every(({ value }) => value === IDLE)) throw new Unanswered();
    return answers;
  }

  /** Collects the answers and closes the step on them. `seen` is whether the rules may have changed the state. */
  ask(kind, slots, check, seen = false) {
    if (slots.length === 0) return [];
    const answers = this.collect(kind, slots, check);
    this.note(kind);
    const causes = answers.map(({ person, body }) => [person, hex(H('body', body))]);
    this.close(causes, seen);
    return answers;
  }

  close(causes, seen) {
    const state = this.states[this.step];
    need(state, `the rules give no state for step ${this.step}`);
    need(seen || state === this.states[this.step - 1], `step ${this.step} changes a state that it can't`);
    this.hashes.push(hex(H('running', this.hashes[this.step], causes, unhex(state))));
    this.step++;
  }
}

export const slotsOf = (people) => people.map((person) => ({ person }));
