import { decode } from '../crypto/encoding';
import { present } from '../dealer/roster';
import type { Shelf } from '../games';
import { LIMITS } from '../limits';
import { FORMAT_1_TALK, readFormat1Lobby } from '../lobby/format-1';
import { Keyring } from '../lobby/keyring';
import { distinctNames } from '../lobby/names';
import { anyProposalSchema, type Contract, gameId } from '../lobby/proposal';
import type { PastGame } from '../log/archive';
import { LogDocument, type Policy } from '../log/document';
import type { MemoryVault } from '../log/vault';
import { storedContract } from './contracts';
import { localRecordSchema, rerun } from './local-record';
import { makeOpenFile, makeSealedFile, parseSavedGame, type SavedGame } from './saved-game';
import { refereeLog } from './verify';

/** A saved game's line in the list. It believes the file, so one from outside must be verified first. */
export function describeGame(
  file: SavedGame,
  at: number,
  table: string | null,
  forfeited: boolean,
): PastGame | undefined {
  const listed = {
    format: 1,
    game: file.game,
    scores: file.scores,
    winners: file.winners,
    forfeited,
    at,
    table,
  } as const;
  if (file.dealer === 'open') {
    const { seats } = file.record;
    const levels = new Set(seats.flatMap(({ bot }) => bot ?? []));
    const isSolo = levels.size === 1 && seats.filter(({ bot }) => !bot).length === 1;
    const solo = isSolo ? { level: [...levels][0], seat: seats.findIndex(({ bot }) => !bot) } : null;
    return { ...listed, id: file.checksum, players: seats.map(({ name }) => name), solo };
  }
  const proposal = decode(anyProposalSchema, file.proposal);
  if (!proposal) return undefined;
  const names = distinctNames(proposal.people.map(({ name }) => name));
  const players = proposal.seats.map(({ person, bot }) => (bot ? null : names[person]));
  return { ...listed, id: gameId(file.table, proposal), players, solo: null };
}

export function describeText(text: string, at: number, table: string, forfeited = false): PastGame | undefined {
  const file = parseSavedGame(new TextEncoder().encode(text));
  return typeof file === 'string' ? undefined : describeGame(file, at, table, forfeited);
}

/** Every finished game that a copy of a table's storage holds, oldest first, as saved files. */
export async function* storedGames(
  shelf: Shelf,
  table: string | null,
  vault: MemoryVault,
): AsyncGenerator<{ text: string; forfeited: boolean }> {
  if (table === null) {
    const stored = await vault.get('record');
    const record = stored && decode(localRecordSchema, stored);
    const run = record && rerun(shelf, record);
    if (!record || typeof run !== 'object' || !run.dealer.over) return;
    const { state, open } = run.dealer.position;
    yield { text: makeOpenFile(record, run.playable.game.outcome(state, open)), forfeited: false };
    return;
  }
  const load = async (document: string, policy: Policy): Promise<LogDocument> => {
    const loaded = new LogDocument({ table, document }, policy);
    for (const entry of await vault.entries(document)) loaded.admit(entry, 'stored');
    return loaded;
  };
  const contracts = new Map<string, Contract>();
  for (const contract of readFormat1Lobby(shelf, await load('lobby', FORMAT_1_TALK)).contracts.toReversed())
    contracts.set(contract.terms.id, contract);
  for (const id of vault.documents.keys()) {
    const contract = await storedContract(shelf, vault, table, id);
    if (contract) contracts.set(id, contract);
  }
  const { identity } = await Keyring.load(table, vault, (length) => crypto.getRandomValues(new Uint8Array(length)));
  for (const { terms, signatures } of contracts.values()) {
    const document = await load(terms.id, {
      format: terms.format,
      bytesPerAuthor: LIMITS.formerGameLog,
      authors: LIMITS.gameAuthors,
      admits: () => true,
    });
    const { author } = identity.device;
    const referee = refereeLog({ terms, entries: document.entries }, {}, author);
    const { sitting } = referee;
    // A file that somebody who didn't play has sealed holds only with every player's signature.
    const holds =
      referee.personBehind(author) !== undefined || referee.signers.length === present(sitting.roster).length;
    if (referee.over && holds)
      yield { text: makeSealedFile(sitting, document, signatures, identity.device), forfeited: sitting.resigned };
  }
}
