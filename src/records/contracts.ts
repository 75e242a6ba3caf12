import * as v from 'valibot';
import { bytes, decode, encode } from '../crypto/encoding';
import type { Shelf } from '../games';
import { anyProposalSchema, type Contract, termsOf } from '../lobby/proposal';
import type { Vault } from '../log/vault';

const storedSchema = v.object({ proposal: anyProposalSchema, signatures: v.array(bytes(64)) });

/** A game's terms are stored beside its entries, so that it can be opened whatever has become of the lobby. */
export async function storeContract(vault: Vault, { terms, signatures }: Contract): Promise<void> {
  await vault.once(`game/${terms.id}`, encode({ proposal: terms.proposal, signatures }));
}

export async function storedContract(
  shelf: Shelf,
  vault: Vault,
  table: string,
  id: string,
): Promise<Contract | undefined> {
  const data = await vault.get(`game/${id}`);
  const stored = data && decode(storedSchema, data);
  const terms = stored && termsOf(shelf, table, stored.proposal);
  return stored && terms && { terms, signatures: stored.signatures };
}
