import { decode } from '../crypto/encoding';
import { secretsFrom } from '../crypto/keys';
import { fingerprint, gameSeed, personFrom } from '../crypto/person';
import type { Signer } from '../crypto/signature';
import { distinctNames } from '../dealer/names';
import type { Shelf } from '../engine/playable';
import type { LogDocument } from '../log/document';
import type { MemoryVault } from '../log/vault';
import { Keyring } from '../online/keyring';
import { type SealedFile, writeSealedFile } from '../records/saved-game';
import { readSealedLog } from '../records/sealed-log';
import type { Examined, Rerunnable, Verified } from '../records/verify';
import { outcomeOf } from './dealer/ending';
import { History } from './dealer/history';
import { personOf, present } from './dealer/roster';
import type { Steps } from './dealer/steps';
import { policyOf } from './limits';
import { anyProposalSchema, type Contract, isSignedByAll, termsOf } from './lobby/proposal';
import { Stored } from './stored';

export function fileOf(
  { terms, signatures }: Contract,
  { sitting }: Steps,
  document: LogDocument,
  saver: Signer,
): string {
  const stated = { game: terms.game.id, ...outcomeOf(sitting), proposal: terms.proposal, signatures };
  return writeSealedFile(terms.format, stated, document, terms.format === 1 ? { ...saver, owner: undefined } : saver);
}

function rerunnable(referee: Steps): Rerunnable {
  const { jointSecret, sitting } = referee;
  const { terms } = sitting;
  const run: Rerunnable['run'] = (watch, secret) => {
    const person = secret ? terms.proposal.people.findIndex(({ key }) => key === personFrom(secret).key) : -1;
    const me =
      secret && person >= 0 ? { author: '', person, secrets: secretsFrom(gameSeed(secret, terms.id)) } : undefined;
    const { position, deck } = referee.again({ ...watch, jointSecret, me: jointSecret ? undefined : me }).sitting;
    return { position, known: deck.known, person: me?.person };
  };
  return { playable: terms, seats: terms.proposal.seats, showsHands: jointSecret !== undefined, run };
}

export function examine(shelf: Shelf, file: SealedFile): Examined {
  const proposal = decode(anyProposalSchema, file.proposal);
  if (!proposal) return 'the proposal is damaged';
  const terms = termsOf(shelf, file.table, proposal);
  if (!terms) return 'the proposal names a game, version or seating that this build cannot play';
  if (!isSignedByAll({ terms, signatures: file.signatures })) return 'not everyone signed the proposal';
  const document = readSealedLog(file, terms.id, policyOf(terms.format));
  if (typeof document === 'string') return document;

  const { referee } = new History(terms, document.entries, {}, file.saver);
  const { roster, resigned, checks } = referee.sitting;
  const { people, seats } = referee.sitting.terms.proposal;
  const names = distinctNames(people.map(({ name }) => name));
  const cheats = [...referee.cheats].map(([person, foul]) => ({ name: names[person], foul }));
  if (!referee.over)
    return `the game is not finished${cheats.map(({ name, foul }) => `; ${name} cheated (${foul})`).join('')}`;
  const { signers } = referee;
  // Anyone can make a key, so a file sealed by one that didn't play must have every player's last word.
  const savedByPlayer = file.owner
    ? people.some(({ key }) => key === file.owner?.person)
    : personOf(roster, file.saver) !== undefined;
  if (!savedByPlayer && signers.length < present(roster).length)
    return 'the saver did not play, and not every player signed the result';
  const verified: Verified = {
    valid: true,
    game: terms.game.id,
    ...outcomeOf(referee.sitting),
    dealer: 'sealed',
    ending: resigned ? 'resigned' : 'played',
    players: seats.map(({ person, bot }) => (bot ? null : names[person])),
    people: roster.members.map((member, person) => ({
      name: names[person],
      key: fingerprint(people[person].key ?? people[person].author),
      resigned: member.resigned === true,
      standIn: member.replaced === true,
    })),
    unsigned: names.filter((_, person) => !signers.includes(person) && !roster.members[person].resigned),
    cheats,
    checks,
  };
  return { verified, sealed: rerunnable(referee) };
}

/** The finished games that a copy of a table's storage holds, oldest first, as saved files. */
export async function* storedGames(
  shelf: Shelf,
  table: string,
  vault: MemoryVault,
): AsyncGenerator<{ text: string; forfeited: boolean }> {
  const stored = new Stored(shelf, table, vault);
  const first = (await stored.format1Lobby()).contracts.toReversed().map(({ terms }) => terms.id);
  const { device } = (await Keyring.load(table, vault, (length) => crypto.getRandomValues(new Uint8Array(length))))
    .identity;
  for (const id of new Set([...first, ...vault.documents.keys()])) {
    const contract = await stored.contract(id);
    if (!contract) continue;
    const document = await stored.log(id, contract.terms.format);
    const { referee } = new History(contract.terms, document.entries, {}, device.key);
    // A file that somebody who didn't play has sealed holds only with every player's signature.
    const holds =
      referee.personBehind(device.key) !== undefined ||
      referee.signers.length === present(referee.sitting.roster).length;
    if (referee.over && holds)
      yield { text: fileOf(contract, referee, document, device), forfeited: referee.sitting.resigned };
  }
}
