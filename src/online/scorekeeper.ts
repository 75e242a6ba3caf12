import { encode } from '../crypto/encoding';
import type { Identity } from '../crypto/person';
import { attest } from '../dealer/attest';
import type { GameId } from '../dealer/proposal';
import type { Vault } from '../log/vault';
import type { Results } from '../room/results';
import type { OpenGame } from './open-game';
import { Contact } from './presence';
import { SealedGame } from './sealed-game';

/** Files our games' results in the room, and disputes a claim against us that this browser knows to be false. */
export class Scorekeeper {
  private contact = new Contact();
  private filed: Uint8Array | undefined;
  /** The games in which we have heard of a claim against us. Whether it is false is decided at that moment. */
  private readonly judged = new Set<string>();
  private closed: string | undefined;
  private edition = -1;

  constructor(
    private readonly identity: Identity,
    private readonly results: Results,
    private readonly vault: Vault,
    private readonly date: () => number,
    private readonly file: (result: Uint8Array) => void,
  ) {}

  /** Another game is open. Nobody was absent from one that `begins` now. */
  open(begins: boolean): void {
    this.contact = new Contact();
    if (begins) this.contact.begin(this.date());
  }

  /** Another of the open game's people is here. */
  meet(): void {
    this.contact.note(this.date());
  }

  async keep(game: OpenGame | undefined): Promise<void> {
    const { results, vault, judged } = this;
    const result = game?.result;
    if (result && result !== this.filed) this.file(result);
    this.filed = result;
    const ours = game instanceof SealedGame && game.plays ? game : undefined;
    // No claim can be true in a game that has ended for us in another way, however much later it comes.
    if (ours?.isPastClaims && this.closed !== ours.id) {
      await vault.once(`closed/${ours.id}`, Uint8Array.of(1));
      this.closed = ours.id;
      judged.delete(ours.id);
    } else if (this.edition === results.edition) return;
    this.edition = results.edition;
    for (const { id } of results.all) {
      if (!this.isClaimed(id) || judged.has(id)) continue;
      judged.add(id);
      const wasThere = id === ours?.id && this.contact.wasPresent(this.date()) && !ours.isLate;
      if (wasThere || (await vault.get(`closed/${id}`))) this.dispute(id, game);
    }
  }

  dispute(id: string, game: OpenGame | undefined): void {
    if (id === game?.id) game.obey({ kind: 'dispute' });
    const result = this.isClaimed(id) ? this.results.signed(id) : undefined;
    if (result?.end.kind !== 'claimed') return;
    const dispute = attest(this.identity.person, id as GameId, 'dispute');
    this.file(encode({ ...result, end: { ...result.end, dispute } }));
  }

  private isClaimed(id: string): boolean {
    const claim = this.results.get(id)?.finish?.claim;
    return claim?.against === this.identity.person.key && !claim.disputed;
  }
}
