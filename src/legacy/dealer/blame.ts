import type { Entry } from '../../log/entry';
import type { Author } from '../limits';
import type { Person } from './roster';
import type { Foul, Station } from './task';

/** Who has cheated, and from where on in their chains nothing counts. */
export class Blame {
  /** Each cheat's first foul. */
  readonly cheats = new Map<Person, Foul>();
  private readonly exposed = new Set<Person>();
  /** The sequence number of each author's first illegal entry at each step. */
  private readonly fouls = new Map<Author, Map<Station, number>>();

  name(person: Person, foul: Foul): void {
    if (!this.cheats.has(person)) this.cheats.set(person, foul);
  }

  /** Names a cheat whom somebody else's entry has shown up. */
  expose(person: Person, foul: Foul): void {
    this.exposed.add(person);
    this.name(person, foul);
  }

  isExposed(person: Person): boolean {
    return this.exposed.has(person);
  }

  refuse(station: Station, person: Person, entry: Entry, foul: Foul): void {
    const { author, seq } = entry;
    this.name(person, foul);
    const fouls = this.fouls.get(author) ?? new Map<Station, number>();
    this.fouls.set(author, fouls.set(station, Math.min(seq, fouls.get(station) ?? seq)));
  }

  /**
   * Whether an entry comes after a foul in its author's chain, and so doesn't count. A foul at a step that a vote closed
   * bars nothing: a peer that heard of the vote first never judged that step's answers, and all peers must agree on
   * which later answers count.
   */
  follows({ author, seq }: Entry): boolean {
    return [...(this.fouls.get(author) ?? [])].some(([station, first]) => first < seq && !station.ballot);
  }
}
