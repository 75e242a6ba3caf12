import { decode } from '../crypto/encoding';
import { secretsFrom } from '../crypto/keys';
import { fingerprint, gameSeed, personFrom } from '../crypto/person';
import type { Checks, Observer } from '../dealer/deal';
import { distinctNames } from '../dealer/names';
import { type Proposal, proposalSchema, termsOf } from '../dealer/proposal';
import { Referee } from '../dealer/referee';
import type { Foul } from '../dealer/task';
import type { Face, Outcome } from '../engine/game';
import { same } from '../engine/plain';
import type { Playable, Shelf } from '../engine/playable';
import type { Position } from '../engine/position';
import { rerun } from './local-record';
import { checksum, type SavedGame, type SealedFile, VERSION } from './saved-game';
import { GAME_POLICY, readSealedLog } from './sealed-log';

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
  ending: 'played' | 'resigned' | 'claimed';
  /** By seat; null for a bot. */
  players: (string | null)[];
  people: VerifiedPerson[];
  /** The people who signed neither the result nor a resignation or a claim. */
  unsigned: string[];
  /** The people whose illegal entries were refused during the game. */
  cheats: { name: string; foul: Foul }[];
  checks: Checks;
}

export type Verdict = Verified | { valid: false; reason: string };

/** A sealed game that has passed its check, and can be run again for a replay. */
export interface Rerunnable {
  playable: Playable;
  seats: Proposal['seats'];
  /** Every card key has been published. */
  showsHands: boolean;
  /** Without that, it shows the cards of the `person` whose secret is given. */
  run(
    watch: Pick<Observer, 'reel' | 'onStep'>,
    secret?: Uint8Array,
  ): { position: Position; known: Face[]; person?: number };
}

export type Examined = { verified: Verified; sealed?: Rerunnable } | string;

export interface OlderFiles {
  examine(shelf: Shelf, file: SealedFile): Examined;
}

function rerunnable(referee: Referee): Rerunnable {
  const { terms, jointSecret } = referee;
  const run: Rerunnable['run'] = (watch, secret) => {
    const signer = secret && personFrom(secret);
    const person = terms.proposal.people.findIndex(({ key }) => key === signer?.key);
    const me =
      secret && signer && person >= 0 ? { ...secretsFrom(gameSeed(secret, terms.id)), person, signer } : undefined;
    const { position, deck } = referee.again({ ...watch, jointSecret, me: jointSecret ? undefined : me }).deal;
    return { position, known: deck.known, person: me?.person };
  };
  return { playable: terms, seats: terms.proposal.seats, showsHands: jointSecret !== undefined, run };
}

function examineSealed(shelf: Shelf, file: SealedFile): Examined {
  const proposal = decode(proposalSchema, file.proposal);
  if (!proposal) return 'the proposal is damaged';
  const terms = termsOf(shelf, file.table, proposal);
  if (!terms) return 'the proposal names a game, version or seating that this build cannot play';
  const document = readSealedLog(file, terms.id, GAME_POLICY);
  if (typeof document === 'string') return document;
  const referee = Referee.resume(terms, document.entries, { spurned: file.spurned });
  const { end, placing, deal, agreement, ledger } = referee;
  const { people, seats } = proposal;
  const names = distinctNames(people.map(({ name }) => name));
  const cheats = [...referee.cheats].map(([person, foul]) => ({ name: names[person], foul }));
  if (end?.kind === 'claimed' && end.disputed)
    return `${names[end.by]} claimed the win, and ${names[end.against]} disputed it`;
  if (!end || !placing)
    return `the game is not finished${cheats.map(({ name, foul }) => `; ${name} cheated (${foul})`).join('')}`;
  if (
    !same(
      file.signatures,
      deal.keys.map(({ acceptance }) => acceptance),
    )
  )
    return 'not everyone signed the proposal';
  if (!(file.spurned ?? []).every((hash) => referee.spurned.includes(hash)))
    return 'an entry is set aside that contradicts none';
  // Anyone can make a key, so a file sealed by one that didn't play must rest on more than its saver's word.
  const isProven = end.kind === 'conceded' || agreement.final;
  if (!isProven && !people.some(({ key }) => key === file.owner?.person))
    return 'the saver did not play, and not every player signed the result';
  const hasResigned = (person: number): boolean =>
    ledger.parting(person) === 'concede' && (end.kind !== 'played' || deal.members[person].out);
  const hasSigned = (person: number): boolean =>
    end.kind === 'conceded' ||
    agreement.signers.includes(person) ||
    hasResigned(person) ||
    (end.kind === 'claimed' && end.by === person);
  const verified: Verified = {
    valid: true,
    game: terms.game.id,
    scores: placing.scores,
    winners: placing.winners,
    dealer: 'sealed',
    ending: end.kind === 'conceded' ? 'resigned' : end.kind === 'claimed' ? 'claimed' : 'played',
    players: seats.map(({ person, bot }) => (bot ? null : names[person])),
    people: people.map(({ key }, person) => ({
      name: names[person],
      key: fingerprint(key),
      resigned: hasResigned(person),
      standIn: deal.dropsOf(person) > 0,
    })),
    unsigned: names.filter((_, person) => !hasSigned(person)),
    cheats,
    checks: deal.checks,
  };
  return { verified, sealed: rerunnable(referee) };
}

function examineOpen(shelf: Shelf, { record, ...file }: Extract<SavedGame, { dealer: 'open' }>): Examined {
  if (checksum(record) !== file.checksum) return 'the moves are not those that were saved';
  const run = rerun(shelf, record);
  if (typeof run === 'string') return run;
  if (!run.dealer.over) return 'the game is not finished';
  const named = record.seats.flatMap(({ name }) => name ?? []);
  const { state, open, moves } = run.dealer.position;
  const verified: Verified = {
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
  return { verified };
}

/** Re-checks every signature, proof and move, and that the file states the result that they give. A fault is given in words. */
export async function examineSavedGame(
  shelf: Shelf,
  file: SavedGame,
  older: () => Promise<OlderFiles>,
): Promise<Examined> {
  const found =
    file.dealer === 'open'
      ? examineOpen(shelf, file)
      : file.version < VERSION
        ? (await older()).examine(shelf, file)
        : examineSealed(shelf, file);
  if (typeof found === 'string') return found;
  const { game, scores, winners } = found.verified;
  if (game !== file.game) return 'the stated game is not the one that was played';
  return same([scores, winners], [file.scores, file.winners])
    ? found
    : `the stated result is not what the log gives (scores ${scores.join(', ')})`;
}

export async function verifySavedGame(
  shelf: Shelf,
  file: SavedGame,
  older: () => Promise<OlderFiles>,
): Promise<Verdict> {
  const found = await examineSavedGame(shelf, file, older);
  return typeof found === 'string' ? { valid: false, reason: found } : found.verified;
}
