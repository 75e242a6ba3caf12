import type { Author } from '../crypto/signature';
import type { Shelf } from '../games';
import { LIMITS } from '../limits';
import type { LogDocument } from '../log/document';
import { NO_HASH } from '../log/entry';
import type { Journal } from '../log/journal';
import type { Vault } from '../log/vault';
import type { LobbyBody } from './bodies';
import { type ChatBody, type ChatLine, readChat, SHOWN } from './chat';
import { type Lobby, readLobby } from './lobby';
import { distinctNames } from './names';
import { nextClock } from './order';
import { Pages } from './pages';
import { carryOf, isSeated } from './places';

/** How many entries and reports are read again between two ticks. An honest table stays far below it. */
const READS_PER_TICK = 20_000;

/**
 * A table's lobby and chat. A new entry may sort before old ones, so each means reading its whole page again.
 * Anyone with the link can write here, so past a budget that waits for the next tick, and a flood can't stall the game.
 */
export class Talk {
  lobby!: Lobby;
  /** Everyone's name, with namesakes told apart. */
  names = new Map<Author, string>();
  /** Goes up whenever the chat may read differently. */
  edition = 0;
  private read = 0;
  private behind = false;

  private constructor(
    private readonly shelf: Shelf,
    private readonly journal: Journal,
    private readonly me: Author,
    private readonly pages: Record<'lobby' | 'chat', Pages>,
  ) {
    this.readLobby();
  }

  static async load(shelf: Shelf, journal: Journal, vault: Vault, me: Author): Promise<Talk> {
    const [lobby, chat] = [await Pages.load('lobby', journal, vault), await Pages.load('chat', journal, vault)];
    return new Talk(shelf, journal, me, { lobby, chat });
  }

  get documents(): Record<'lobby' | 'chat', LogDocument> {
    return { lobby: this.pages.lobby.document, chat: this.pages.chat.document };
  }

  async post(body: LobbyBody): Promise<void> {
    if (this.pages.lobby.worn) await this.turnLobby();
    await this.write(this.documents.lobby, body);
  }

  private async turnLobby(): Promise<void> {
    const carry = carryOf(this.lobby);
    await this.pages.lobby.turn();
    await this.write(this.documents.lobby, carry);
  }

  async say(body: ChatBody): Promise<void> {
    if (this.pages.chat.worn) await this.pages.chat.turn();
    await this.write(this.pages.chat.document, body);
  }

  /** Takes note of new entries, and says whether they count at once. Our own always do, or we would repeat them. */
  hear(document: LogDocument, own: boolean): boolean {
    this.read += document.entries.length + (document === this.documents.lobby ? this.lobby.reports.size : 0);
    if (!own && this.read > READS_PER_TICK) {
      this.behind = true;
      return false;
    }
    if (document === this.documents.lobby) this.readLobby();
    this.edition++;
    return true;
  }

  /** A peer speaks of a document that we don't have open. Says whether there is now a later page to `follow`. */
  hearOfOther(from: Author | null, name: string, entries: readonly Uint8Array[]): boolean {
    const isNewcomer = !isSeated(this.lobby, this.me);
    const { lobby, chat } = this.pages;
    if (from && entries.length === 0) for (const pages of [lobby, chat]) pages.lead(from, name);
    return [lobby, chat].some((pages) => pages.hear(from, name, entries, isNewcomer));
  }

  async follow(): Promise<void> {
    const turned = [await this.pages.lobby.follow(), await this.pages.chat.follow()];
    if (turned.includes(true)) this.readLobby();
    // On a page that takes no more keys, we would never hear somebody who has yet to write on it.
    if (this.documents.lobby.authors >= LIMITS.authors && isSeated(this.lobby, this.me)) await this.turnLobby();
  }

  /** Catches up with the entries that had to wait, and says whether there were any. */
  tick(): boolean {
    const { behind } = this;
    this.read = 0;
    this.behind = false;
    if (behind) this.readLobby();
    return behind;
  }

  chat(earlier: readonly ChatLine[] = []): ChatLine[] {
    const { previous, document } = this.pages.chat;
    const lines = [previous ?? [], document].flat().flatMap((page) =>
      readChat(
        page.entries.map((entry) => ({ ...entry, author: page.personOf(entry) })),
        this.names,
        this.me,
      ),
    );
    return [...earlier, ...lines].slice(-SHOWN);
  }

  private async write(document: LogDocument, body: LobbyBody | ChatBody): Promise<void> {
    await this.journal.write(document, { step: nextClock(document.entries), running: NO_HASH, body });
  }

  private readLobby(): void {
    this.lobby = readLobby(this.shelf, this.documents.lobby);
    const { places, names } = this.lobby;
    const seated = places.flatMap((place) => (place.kind === 'person' ? place.id : []));
    const gone = [...names.keys()].filter((person) => !seated.includes(person));
    const shown = distinctNames(seated.map((person) => names.get(person) ?? ''));
    const others = distinctNames([...shown, ...gone.map((person) => names.get(person) ?? '')]).slice(shown.length);
    this.names = new Map([...seated, ...gone].map((person, i) => [person, [...shown, ...others][i]]));
    const { rows } = this.lobby.standings;
    const named = distinctNames(rows.map(({ person, name }) => this.names.get(person) ?? name));
    for (const [i, row] of rows.entries()) row.name = named[i];
    this.edition++;
  }
}
