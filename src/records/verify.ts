import { decode } from '../crypto/encoding';
import { fingerprint, isCertified } from '../crypto/person';
import { verifySignature } from '../crypto/signature';
import { outcomeOf } from '../dealer/ending';
import { History } from '../dealer/history';
import { personOf, present } from '../dealer/roster';
import type { Steps } from '../dealer/steps';
import type { Checks, Foul, Insight } from '../dealer/task';
import type { Terms } from '../dealer/terms';
import type { Outcome } from '../engine/game';
import { same } from '../engine/plain';
import type { Shelf } from '../games';
import { LIMITS } from '../limits';
import { distinctNames } from '../lobby/names';
import { anyProposalSchema, isSignedByAll, termsOf } from '../lobby/proposal';
import { LogDocument } from '../log/document';
import type { Entry } from '../log/entry';
import { rerun } from './local-record';
import { checksum, type SavedGame, sealDigest } from './saved-game';

type SealedFile = Extract<SavedGame, { dealer: 'sealed' }>;

export interface VerifiedPerson {
  name: string;
  /** A fingerprint of the key that signed for them. Only this, never a name, says who played. Null on one device. */
  key: string | null;
  resigned: boolean;
  /** A bot played for them for some of the game. */
  standIn: boolean;
}

export interface Verified extends Outcome {
  valid: true;
  game: string;
  dealer: 'sealed' | 'open';
  ending: 'played' | 'resigned';
  /** By seat; null for a bot. */
  players: (string | null)[];
  people: VerifiedPerson[];
  /** The people who signed neither the result nor a resignation. The game stands without them. */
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

export function refereeLog({ terms, entries }: SealedLog, insight: Insight = {}, anchor?: string): Steps {
  return new History(terms, entries, insight, anchor).referee;
}

/** Checks a file's signatures and chains, and gives its log or the reason why not. */
export function readSealedLog(shelf: Shelf, file: SealedFile): SealedLog | string {
  const proposal = decode(anyProposalSchema, file.proposal);
  if (!proposal) return 'the proposal is damaged';
  const terms = termsOf(shelf, file.table, proposal);
  if (!terms) return 'the proposal names a game, version or seating that this build cannot play';
  if (!isSignedByAll({ terms, signatures: file.signatures })) return 'not everyone signed the proposal';
  if (file.owner && !isCertified(file.table, file.saver, file.owner)) return "the saver's certificate is wrong";
  if (!verifySignature(file.saver, sealDigest(terms.id, file.heads), file.seal))
    return "the saver's signature is wrong";

  const document = new LogDocument(
    { table: file.table, document: terms.id },
    { format: terms.format, bytesPerAuthor: LIMITS.formerGameLog, authors: LIMITS.gameAuthors, admits: () => true },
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

function verifySealed(referee: Steps, { saver, owner }: SealedFile): Verified | string {
  const { terms, roster, resigned, checks } = referee.sitting;
  const { people, seats } = terms.proposal;
  const names = distinctNames(people.map(({ name }) => name));
  const cheats = [...referee.cheats].map(([person, foul]) => ({ name: names[person], foul }));
  if (!referee.over)
    return `the game is not finished${cheats.map(({ name, foul }) => `; ${name} cheated (${foul})`).join('')}`;
  const { signers } = referee;
  // Anyone can make a key, so a file sealed by one that didn't play must have every player's last word.
  const savedByPlayer = owner ? people.some(({ key }) => key === owner.person) : personOf(roster, saver) !== undefined;
  if (!savedByPlayer && signers.length < present(roster).length)
    return 'the saver did not play, and not every player signed the result';
  return {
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
}

function verifyOpen(shelf: Shelf, { record, ...file }: Extract<SavedGame, { dealer: 'open' }>): Verified | string {
  if (checksum(record) !== file.checksum) return 'the moves are not those that were saved';
  const run = rerun(shelf, record);
  if (typeof run === 'string') return run;
  if (!run.dealer.over) return 'the game is not finished';
  const named = record.seats.flatMap(({ name }) => name ?? []);
  const { state, open, moves } = run.dealer.position;
  return {
    valid: true,
    game: record.game,
    ...run.playable.game.outcome(state, open),
    dealer: 'open',
    players: record.seats.map(({ name }) => name),
    ending: 'played',
    people: named.map((name) => ({ name, key: null, resigned: false, standIn: false })),
    unsigned: named,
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
export function examineSavedGame(shelf: Shelf, file: SavedGame): { verdict: Verdict; referee?: Steps } {
  if (file.dealer === 'open') return { verdict: asStated(verifyOpen(shelf, file), file) };
  const log = readSealedLog(shelf, file);
  if (typeof log === 'string') return { verdict: asStated(log, file) };
  const referee = refereeLog(log, {}, file.saver);
  return { verdict: asStated(verifySealed(referee, file), file), referee };
}

/** Re-checks every signature, proof and move, and that the file states the result that they give. */
export function verifySavedGame(shelf: Shelf, file: SavedGame): Verdict {
  return examineSavedGame(shelf, file).verdict;
}
