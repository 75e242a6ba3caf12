import * as v from 'valibot';
import { bytes, count, decode, hexId } from '../crypto/encoding';
import type { Shelf } from '../engine/playable';
import { LogDocument } from '../log/document';
import type { Vault } from '../log/vault';
import { type Author, policyOf } from './limits';
import { readFormat1Lobby } from './lobby/format-1';
import { anyProposalSchema, type Contract, consentSchema, termsOf } from './lobby/proposal';

const contractSchema = v.object({ proposal: anyProposalSchema, signatures: v.array(bytes(64)) });

/** Format 2's notes on one device: its open game, whether its person had `left` that, and who had given up on it. */
const notesSchema = v.partial(
  v.object({
    game: v.nullable(hexId),
    left: v.boolean(),
    decliners: v.array(count),
    consent: v.nullable(consentSchema),
  }),
);

/** Reads what formats 1 and 2 have stored of one table. Nothing here writes. */
export class Stored {
  constructor(
    private readonly shelf: Shelf,
    private readonly table: string,
    private readonly vault: Vault,
  ) {}

  async log(name: string, format: 1 | 2): Promise<LogDocument> {
    const document = new LogDocument({ table: this.table, document: name }, policyOf(format));
    for (const entry of await this.vault.entries(name)) document.admit(entry, 'stored');
    return document;
  }

  /** The open page of format 2's lobby or chat, and then the one before it. */
  async pages(series: 'lobby' | 'chat'): Promise<LogDocument[]> {
    const numbers = new TextDecoder().decode(await this.vault.get(`page/${series}`)) || '1';
    return Promise.all(numbers.split(' ').map((number) => this.log(`${series}/${number}`, 2)));
  }

  async format1Lobby(): Promise<ReturnType<typeof readFormat1Lobby>> {
    return readFormat1Lobby(this.shelf, await this.log('lobby', 1));
  }

  async notes(device: Author): Promise<v.InferOutput<typeof notesSchema>> {
    const stored = await this.vault.get(`desk/${device}`);
    return (stored && decode(notesSchema, stored)) ?? {};
  }

  async contract(id: string): Promise<Contract | undefined> {
    const data = await this.vault.get(`game/${id}`);
    const stored = data && decode(contractSchema, data);
    const terms = stored && termsOf(this.shelf, this.table, stored.proposal);
    if (stored && terms) return { terms, signatures: stored.signatures };
    return (await this.format1Lobby()).contracts.find((contract) => contract.terms.id === id);
  }

  /** The seat that a link has given this device in a game of format 1, with its seed. */
  async takenSeat(id: string): Promise<{ person: number; seed: Uint8Array } | undefined> {
    const [person, seed, passed] = await Promise.all(
      ['person', 'seed', 'passed'].map((name) => this.vault.get(`${name}/${id}`)),
    );
    if (person && seed) return { person: person[0], seed };
    return passed && { person: passed[0], seed: passed.slice(1) };
  }
}
