import type { Author } from '../crypto/signature';
import type { Shelf } from '../games';
import { LIMITS } from '../limits';
import type { LogDocument, Policy } from '../log/document';
import type { Journal } from '../log/journal';
import { type ChatLine, readChat } from './chat';
import { type Lobby, readLobby } from './lobby';

const OPEN_TO_ALL: Policy = { bytesPerAuthor: LIMITS.talkLog, welcomes: () => true };

/** How many entries are read again between two ticks. An honest table stays far below it. */
const READS_PER_TICK = 20_000;

/**
 * A table's lobby and chat. A new entry may sort before old ones, so each means reading its whole document again.
 * Anyone with the link can write here, so past a budget that waits for the next tick, and a flood can't stall the game.
 */
export class Talk {
  lobby!: Lobby;
  private read = 0;
  private behind = false;
  private chatChanged = true;

  private constructor(
    private readonly shelf: Shelf,
    readonly documents: { lobby: LogDocument; chat: LogDocument },
  ) {
    this.readLobby();
  }

  static async load(shelf: Shelf, journal: Journal): Promise<Talk> {
    return new Talk(shelf, {
      lobby: await journal.load('lobby', OPEN_TO_ALL),
      chat: await journal.load('chat', OPEN_TO_ALL),
    });
  }

  /** Takes note of new entries, and says whether they count at once. Our own always do, or we would repeat them. */
  hear(document: LogDocument, own: boolean): boolean {
    this.read += document.entries.length;
    if (!own && this.read > READS_PER_TICK) {
      this.behind = true;
      return false;
    }
    if (document === this.documents.lobby) this.readLobby();
    this.chatChanged = true;
    return true;
  }

  /** Catches up with the entries that had to wait, and says whether there were any. */
  tick(): boolean {
    const { behind } = this;
    this.read = 0;
    this.behind = false;
    if (behind) this.readLobby();
    return behind;
  }

  /** The chat, if it has changed since it was last asked for. */
  chatNews(me: Author): { chat?: ChatLine[] } {
    if (!this.chatChanged) return {};
    this.chatChanged = false;
    return { chat: readChat(this.documents.chat.entries, this.lobby.names, me) };
  }

  private readLobby(): void {
    const { place, entries } = this.documents.lobby;
    this.lobby = readLobby(this.shelf, place.table, entries);
    this.chatChanged = true;
  }
}
