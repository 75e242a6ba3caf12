import { decode } from '../crypto/encoding';
import { add, type Scalar } from '../crypto/group';
import { verifySignature } from '../crypto/signature';
import { outcomeOf } from '../dealer/protocol';
import { Referee } from '../dealer/referee';
import { personOf } from '../dealer/roster';
import type { Checks, Foul, Insight } from '../dealer/task';
import type { Terms } from '../dealer/terms';
import type { Outcome } from '../engine/game';
import { same } from '../engine/plain';
import type { Shelf } from '../games';
import { LIMITS } from '../limits';
import { acceptance, proposalSchema, termsOf } from '../lobby/proposal';
import { LogDocument } from '../log/document';
import type { Entry } from '../log/entry';
import { rerun } from './local-record';
import { checksum, type SavedGame, sealDigest } from './saved-game';

export interface Verified extends Outcome {
  valid: true;
  game: string;
  dealer: 'sealed' | 'open';
  /** By seat; null for a bot. */
  players: (string | null)[];
  /** The people who didn't sign the result. The game stands without them. */
  unsigned: string[];
  /** The people whose illegal entries were refused during the game. */
  cheats: { name: string; foul: Foul }[];
  checks: Checks;
}

export type Verdict = Verified | { valid: false; reason: string };

export interface SealedLog {
  terms: Terms;
  entries: readonly Entry[];
}

export function refereeLog({ terms, entries }: SealedLog, insight: Insight = {}): Referee {
  return Referee.of(terms, entries, insight);
}

/** Each person's card key, if a finished game has published or recovered it. */
export function publishedKeys({ sitting, task, accepted }: Referee): (Scalar | undefined)[] {
  return sitting.roster.members.map(
    ({ exposed }, person) =>
      exposed ?? (accepted.get(task.slots.findIndex((slot) => slot.person === person))?.value as Scalar | undefined),
  );
}

export function jointSecret(referee: Referee): Scalar | undefined {
  const keys = publishedKeys(referee);
  return keys.every((key) => key !== undefined) ? add(...keys) : undefined;
}

/** Checks a file's signatures and chains, and gives its log or the reason why not. */
export function readSealedLog(shelf: Shelf, file: Extract<SavedGame, { dealer: 'sealed' }>): SealedLog | string {
  const proposal = decode(proposalSchema, file.proposal);
  if (!proposal) return 'the proposal is damaged';
  const terms = termsOf(shelf, file.table, proposal);
  if (!terms) return 'the proposal names a game, version or seating that this build cannot play';
  const signed =
    file.signatures.length === proposal.people.length &&
    proposal.people.every(({ author }, person) =>
      verifySignature(author, acceptance(terms.id), file.signatures[person]),
    );
  if (!signed) return 'not everyone signed the proposal';
  if (!verifySignature(file.saver, sealDigest(terms.id, file.heads), file.seal))
    return "the saver's signature is wrong";

  const document = new LogDocument(
    { table: file.table, document: terms.id },
    { bytesPerAuthor: LIMITS.gameLog, welcomes: () => true },
  );
  for (const [index, data] of file.entries.entries()) {
    const admission = document.admit(data);
    if (admission.kind === 'added') continue;
    const fault = { known: 'is there twice', early: 'follows a gap', fork: 'contradicts an earlier one' };
    return `entry ${index + 1} ${admission.kind === 'refused' ? `is refused (${admission.code})` : fault[admission.kind]}`;
  }
  const heads = document.heads().map(({ author, seq, hash }) => [author, seq, hash]);
  return same(heads, file.heads)
    ? { terms, entries: document.entries }
    : 'the entries do not end where the saver signed';
}

function verifySealed(referee: Referee, saver: string): Verified | string {
  const { terms } = referee.sitting;
  const { people, seats } = terms.proposal;
  const cheats = [...referee.cheats].map(([person, foul]) => ({ name: people[person].name, foul }));
  if (!referee.over)
    return `the game is not finished${cheats.map(({ name, foul }) => `; ${name} cheated (${foul})`).join('')}`;
  const signers = referee.task.slots.filter((_, index) => referee.accepted.has(index)).map((slot) => slot.person);
  // Anyone can make a key, so a file sealed by one that didn't play must have every player's last word.
  const savedByPlayer = personOf(referee.sitting.roster, saver) !== undefined;
  if (!savedByPlayer && referee.awaited.length > 0)
    return 'the saver did not play, and not every player signed the result';
  return {
    valid: true,
    game: terms.game.id,
    ...outcomeOf(referee.sitting),
    dealer: 'sealed',
    players: seats.map(({ person, bot }) => (bot ? null : people[person].name)),
    unsigned: people.filter((_, person) => !signers.includes(person)).map(({ name }) => name),
    cheats,
    checks: referee.sitting.checks,
  };
}

function verifyOpen(shelf: Shelf, { record, ...file }: Extract<SavedGame, { dealer: 'open' }>): Verified | string {
  if (checksum(record) !== file.checksum) return 'the moves are not those that were saved';
  const run = rerun(shelf, record);
  if (typeof run === 'string') return run;
  if (!run.dealer.over) return 'the game is not finished';
  const { state, open, moves } = run.dealer.position;
  return {
    valid: true,
    game: record.game,
    ...run.playable.game.outcome(state, open),
    dealer: 'open',
    players: record.seats.map(({ name }) => name),
    unsigned: [],
    cheats: [],
    checks: { shuffles: 0, cards: 0, rolls: 0, moves },
  };
}

function asStated(found: Verified | string, file: SavedGame): Verdict {
  if (typeof found === 'string') return { valid: false, reason: found };
  if (found.game !== file.game) return { valid: false, reason: 'the stated game is not the one that was played' };
  if (same([found.scores, found.winners], [file.scores, file.winners])) return found;
  return { valid: false, reason: `the stated result is not what the log gives (scores ${found.scores.join(', ')})` };
}

/** The verdict on a file, and for a sealed game the referee that gave it. */
export function examineSavedGame(shelf: Shelf, file: SavedGame): { verdict: Verdict; referee?: Referee } {
  if (file.dealer === 'open') return { verdict: asStated(verifyOpen(shelf, file), file) };
  const log = readSealedLog(shelf, file);
  if (typeof log === 'string') return { verdict: asStated(log, file) };
  const referee = refereeLog(log);
  return { verdict: asStated(verifySealed(referee, file.saver), file), referee };
}

/** Re-checks every signature, proof and move, and that the file states the result that they give. */
export function verifySavedGame(shelf: Shelf, file: SavedGame): Verdict {
  return examineSavedGame(shelf, file).verdict;
}
