import { read } from '../crypto/encoding';
import type { Author } from '../crypto/signature';
import { LIMITS } from '../limits';
import { LogDocument, type Policy } from '../log/document';
import type { Journal } from '../log/journal';
import type { Vault } from '../log/vault';
import { carrySchema } from './bodies';

const TALK: Policy = {
  format: 2,
  bytesPerAuthor: LIMITS.talkLog,
  authors: LIMITS.authors,
  admits: (entry, document) => document.bytesOf(document.personOf(entry)) + entry.bytes.length <= LIMITS.talkLog,
};

/** How far anybody can turn the pages at once. The numbers can't be used up, and a table never gets this far by itself. */
const LONGEST_JUMP = 2 ** 20;
const LAST_FOR_A_NEWCOMER = 2 ** 48;

/**
 * A log that never fills: a series of documents, of which only the newest is open. Whoever finds it worn begins the
 * next, and everyone who sees a first entry of a later one follows.
 */
export class Pages {
  number = 1;
  document!: LogDocument;
  /** The page that this browser had open before this one. */
  previous: LogDocument | undefined;
  private heard: { number: number; from: Author | null; opener: Uint8Array } | undefined;

  private constructor(
    private readonly series: 'lobby' | 'chat',
    private readonly journal: Journal,
    private readonly vault: Vault,
  ) {}

  static async load(series: 'lobby' | 'chat', journal: Journal, vault: Vault): Promise<Pages> {
    const pages = new Pages(series, journal, vault);
    const stored = await vault.get(`page/${series}`);
    const [number, previous] = stored ? new TextDecoder().decode(stored).split(' ').map(Number) : [1];
    pages.number = number;
    pages.document = await journal.load(`${series}/${number}`, TALK);
    if (previous && series === 'chat') pages.previous = await journal.load(`${series}/${previous}`, TALK);
    return pages;
  }

  /** A fork, too, is left behind: people who hold different halves of it would never see the same lobby. */
  get worn(): boolean {
    const { fork, authors, mostBytes } = this.document;
    return fork !== undefined || authors >= LIMITS.authors * 0.75 || mostBytes >= LIMITS.talkLog * 0.75;
  }

  /** A peer is still on an earlier page. Our first entry brings them to this one. */
  lead(peer: Author, name: string): void {
    const opener = this.document.entries.find((entry) => this.opens(entry.body, entry.seq));
    if (opener && this.numberOf(name) < this.number) this.journal.push(peer, this.document, opener);
  }

  /** Takes note of entries of a document that isn't open, and says whether one of them opens a later page. */
  hear(from: Author | null, name: string, entries: readonly Uint8Array[], isNewcomer: boolean): boolean {
    const number = this.numberOf(name);
    const last = isNewcomer ? LAST_FOR_A_NEWCOMER : this.number + LONGEST_JUMP;
    if (!(number > (this.heard?.number ?? this.number) && number <= last)) return false;
    for (const opener of entries.slice(0, LIMITS.authors)) {
      const admission = new LogDocument({ ...this.document.place, document: name }, TALK).admit(opener);
      if (admission.kind !== 'added' || !this.opens(admission.entry.body, 0)) continue;
      this.heard = { number, from, opener };
      return true;
    }
    return false;
  }

  /** Turns to the page that was heard of, and says whether there was one. */
  async follow(): Promise<boolean> {
    const { heard } = this;
    this.heard = undefined;
    if (!heard || heard.number <= this.number) return false;
    await this.turn(heard.number, heard);
    return true;
  }

  async turn(number = this.number + 1, heard?: { from: Author | null; opener: Uint8Array }): Promise<void> {
    const { journal, vault, series } = this;
    const next = await journal.load(`${series}/${number}`, TALK);
    const admission = heard && next.admit(heard.opener);
    if (admission?.kind === 'added') await vault.keep(next.place.document, [admission.entry]);
    await vault.put(`page/${series}`, new TextEncoder().encode(`${number} ${this.number}`));
    const stale = series === 'chat' ? this.previous : this.document;
    journal.unload(this.document);
    this.previous = series === 'chat' ? this.document : undefined;
    this.document = next;
    this.number = number;
    journal.share(next);
    if (stale) await vault.drop(stale.place.document);
  }

  private opens(body: unknown, seq: number): boolean {
    return seq === 0 && (this.series === 'chat' || read(carrySchema, body) !== undefined);
  }

  private numberOf(name: string): number {
    return Number(new RegExp(`^${this.series}/([1-9]\\d{0,14})$`).exec(name)?.[1]);
  }
}
