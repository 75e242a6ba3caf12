import type { Entry } from '../../log/entry';
import type { Author } from '../limits';
import { LIMITS } from '../limits';
import type { Filed } from './ballot-box';
import { readAside } from './motion';
import type { Person, Roster } from './roster';

/** A request for a seat is about 450 bytes. */
const REQUEST_BYTES = 1024;

/**
 * Holds each person, over all their devices, to a budget in one game's log. What it refuses depends on order of
 * arrival, so nothing that the referee concludes may depend on that: a key that holds a seat is never refused here,
 * and a vote carries its motion.
 */
export class Doorkeeper {
  private readonly everSeated = new Set<Author>();
  private readonly budgets = new Map<Person, { bytes: number; requests: number; keys: Set<Author> }>();

  seat(author: Author): void {
    this.everSeated.add(author);
  }

  note({ entry, person }: Filed): void {
    const budget = this.budgetOf(person);
    budget.bytes += entry.bytes.length;
    if (this.everSeated.has(entry.author)) return;
    budget.requests++;
    budget.keys.add(entry.author);
  }

  hasOverspent(person: Person): boolean {
    return this.budgetOf(person).bytes > LIMITS.gameLog;
  }

  admits(entry: Entry, person: Person, roster: Roster): boolean {
    if (roster.members[person].author === entry.author) return true;
    if (this.hasOverspent(person)) return false;
    // A device that was cut off has void entries in its chain, and can ask for the seat again only after them.
    if (this.everSeated.has(entry.author)) return true;
    const { requests, keys } = this.budgetOf(person);
    const room = requests < LIMITS.requests && (keys.has(entry.author) || keys.size < LIMITS.askingKeys);
    return room && entry.bytes.length <= REQUEST_BYTES && readAside(entry)?.kind === 'motion';
  }

  private budgetOf(person: Person): { bytes: number; requests: number; keys: Set<Author> } {
    const budget = this.budgets.get(person) ?? { bytes: 0, requests: 0, keys: new Set<Author>() };
    this.budgets.set(person, budget);
    return budget;
  }
}
