import { secretsFrom } from '../crypto/keys';
import type { Author } from '../crypto/signature';
import type { Me } from '../dealer/task';
import type { Terms } from '../dealer/terms';
import type { Shelf } from '../games';
import { type ChatLine, readChat } from '../lobby/chat';
import { FORMAT_1_TALK, type Format1Lobby, readFormat1Lobby } from '../lobby/format-1';
import type { Contract } from '../lobby/proposal';
import type { LogDocument } from '../log/document';
import type { Journal } from '../log/journal';
import type { Vault } from '../log/vault';
import type { Format1Seat, SeatPass } from '../records/seat-pass';

/** What a table of format 1 has left in this browser, or what a seat link of that format leads to. */
export class Inheritance {
  lobby!: Format1Lobby;
  readonly chat: ChatLine[];
  private read = -1;

  private constructor(
    private readonly shelf: Shelf,
    private readonly vault: Vault,
    private readonly device: Author,
    readonly document: LogDocument,
    chat: LogDocument,
  ) {
    this.refresh();
    this.chat = readChat(chat.entries, this.lobby.names, device);
  }

  static async load(
    shelf: Shelf,
    journal: Journal,
    vault: Vault,
    device: Author,
    pass?: SeatPass,
  ): Promise<Inheritance | undefined> {
    const document = await journal.load('lobby', FORMAT_1_TALK);
    if (pass?.game) await vault.put(`passed/${pass.game.id}`, Uint8Array.of(pass.game.person, ...pass.game.seed));
    if (pass && ('author' in pass || pass.game)) await vault.once('inherits', Uint8Array.of(1));
    if (document.entries.length === 0 && !(await vault.get('inherits'))) return undefined;
    return new Inheritance(shelf, vault, device, document, await journal.load('chat', FORMAT_1_TALK));
  }

  refresh(): void {
    if (this.read === this.document.entries.length) return;
    this.read = this.document.entries.length;
    this.lobby = readFormat1Lobby(this.shelf, this.document);
  }

  /** Our newest game, or for somebody who only watched, the table's. */
  async game(): Promise<Contract | undefined> {
    for (const contract of this.lobby.contracts) {
      const { id, proposal } = contract.terms;
      if (proposal.people.some(({ author }) => author === this.device) || (await this.takenSeat(id))) return contract;
    }
    return this.lobby.contracts.at(0);
  }

  /** A seed that came in a link is never used for a seat that this device signed for: its maker could have chosen it. */
  async me({ id, proposal }: Terms, fresh: Uint8Array): Promise<Me | undefined> {
    const person = proposal.people.findIndex(({ author }) => author === this.device);
    const seat = person < 0 ? await this.takenSeat(id) : { person, seed: await this.vault.once(`seed/${id}`, fresh) };
    if (!seat || seat.person >= proposal.people.length) return undefined;
    return { author: this.device, person: seat.person, secrets: secretsFrom(seat.seed) };
  }

  private async takenSeat(id: string): Promise<Omit<Format1Seat, 'id'> | undefined> {
    const [person, seed] = [await this.vault.get(`person/${id}`), await this.vault.get(`seed/${id}`)];
    if (person && seed) return { person: person[0], seed };
    const passed = await this.vault.get(`passed/${id}`);
    return passed && { person: passed[0], seed: passed.slice(1) };
  }
}
