import type { DeviceKey, PersonKey } from '../crypto/signature';
import type { GameId, Round } from '../dealer/proposal';
import { range } from '../engine/lists';
import { same } from '../engine/plain';
import { findGame, type Shelf } from '../engine/playable';
import { LIMITS, NIGHT } from '../limits';
import type { Offer, Party } from './offer';
import { pair } from './pairing';
import { lastSeenOf, type PersonRecord } from './record';
import type { Finish } from './results';
import { type Chair, type GameInRoom, isSeated, type NextGame, nextGameOf, type Seating } from './seating';
import { counted, heirsOf, rowsOf, type StandingsRow } from './standings';

/** One game of the latest round. */
export interface PartyTable {
  people: PersonKey[];
  /** Those of them who have yet to begin, and are still expected to. */
  waiting: PersonKey[];
  /** Whom those are to play: each other, and anybody who has begun a game that can't start without one of them. */
  rivals: PersonKey[];
  /** One of them is left out for a record that is missing, or that may be older than the round. */
  isUnsure: boolean;
  /** Their game, while it is going on. */
  game: GameId | null;
}

export interface PartyView {
  party: Party;
  tables: PartyTable[];
  /** The party's results, and the standings that they give. `place` is how many stand ahead. */
  finishes: Finish[];
  rows: (StandingsRow & { place: number })[];
  /** Every game of the round has ended. */
  isRoundOver: boolean;
  isOver: boolean;
}

export function seatedRecords({ chairs }: Seating): PersonRecord[] {
  return chairs.flatMap((chair) => (chair.kind === 'person' ? chair.record : []));
}

function keysOf(records: readonly PersonRecord[]): PersonKey[] {
  return records.map(({ person }) => person);
}

/** Whoever has played nobody but a bot in a round, as the odd one out or since their opponent never came, once for each such round. */
function byesIn(finishes: readonly Finish[]): Finish['people'] {
  const turnsOf = ({ people, round }: Finish): string[] => people.map(({ key }) => `${key} ${round?.number}`);
  const played = new Set(counted(finishes).flatMap(turnsOf));
  const lone = finishes.filter(({ people }) => people.length === 1).sort((a, b) => (a.id < b.id ? -1 : 1));
  const byes = new Map(
    lone.flatMap((one) => turnsOf(one).flatMap((turn) => (played.has(turn) ? [] : [[turn, one.people[0]]]))),
  );
  return [...byes.values()];
}

/** Best first: by points, then wins, then the points of everyone whom they have played. Those still level share a place. */
export function partyRowsOf(finishes: readonly Finish[]): PartyView['rows'] {
  // A bye is worth half a point however it goes, since a bot's runner can steer it.
  const rows = rowsOf(finishes, byesIn(finishes));
  const points = new Map(rows.map((row) => [row.person, row.points]));
  const rivals = new Map<PersonKey, number>();
  for (const { people } of counted(finishes))
    for (const { key } of people)
      for (const other of people)
        if (other.key !== key) rivals.set(key, (rivals.get(key) ?? 0) + Math.round(840 * (points.get(other.key) ?? 0)));
  const compare = (a: StandingsRow, b: StandingsRow): number =>
    b.points - a.points || b.wins - a.wins || (rivals.get(b.person) ?? 0) - (rivals.get(a.person) ?? 0);
  rows.sort(compare);
  let place = 0;
  return rows.map((row, index) => {
    if (compare(rows[place], row) !== 0) place = index;
    return { ...row, place };
  });
}

/** What the results say of a party so far. `finished` have one in its latest round. */
export interface PartyTally extends Pick<PartyView, 'finishes' | 'rows'> {
  finished: ReadonlySet<PersonKey>;
}

/** Rows go by `all`, in which people may be counted as one. Seats go by the results as they were `signed`. */
export function tallyOf(round: Round, all: readonly Finish[], signed: readonly Finish[]): PartyTally {
  const finishes = all.filter(
    (one) => one.round?.party === round.party && one.round.number > 0 && one.round.number <= round.number,
  );
  const finished = signed.flatMap((one) =>
    same(one.round, round) && !one.claim?.disputed ? one.people.map(({ key }) => key) : [],
  );
  return { finishes, rows: partyRowsOf(finishes), finished: new Set(finished) };
}

export function hasLapsed(seating: Seating, round: Round): boolean {
  return seatedRecords(seating).some(({ without }) => without?.lapsed && same(without.round, round));
}

export function partyOf(
  seating: Seating,
  everyone: readonly PersonRecord[],
  games: readonly GameInRoom[],
  { finishes, rows, finished }: PartyTally,
): PartyView | null {
  const { offer } = seating;
  const party = offer?.party;
  if (!party) return null;
  const { round } = party;
  const records = seatedRecords(seating);
  const closed = party.closed || hasLapsed(seating, round);
  // One word calls a game off for all its people, or each would seem to be alone until the others had said so too.
  const calledOff = everyone.flatMap(({ person, game }) =>
    game?.state === 'called-off' && game.proposal.people.some(({ key }) => key === person) ? game.proposal : [],
  );
  const hasBegun = ({ person, game }: PersonRecord): boolean =>
    finished.has(person) ||
    (same(game?.proposal.round, round) && !calledOff.some((proposal) => same(proposal, game?.proposal)));
  const hasEnded = (key: PersonKey): boolean =>
    finished.has(key) ||
    records.some(({ person, game }) => person === key && game?.state === 'over' && same(game.proposal.round, round));

  const tables = party.tables.map((people): PartyTable => {
    const listed = people.flatMap((key) => records.find(({ person }) => person === key) ?? []);
    const excused = everyone.flatMap(({ person, without }) => {
      if (!without || !people.includes(person) || !same(without.round, round)) return [];
      // It holds after whoever said so has gone home, if they have played the round.
      return without.people.filter((key) => key === person || isSeated(seating, person) || finished.has(person));
    });
    // A deal that nobody heard of in time gives no bye to somebody whose rivals have played the round without them.
    const hasMissed = ({ person }: PersonRecord): boolean =>
      people.length > 1 && people.every((key) => key === person || hasEnded(key));
    const waiting = listed.filter(
      (one) => !closed && !one.resting && !hasBegun(one) && !excused.includes(one.person) && !hasMissed(one),
    );
    const isHalfBegun = ({ person, game }: PersonRecord): boolean =>
      game?.state === 'playing' &&
      same(game.proposal.round, round) &&
      !excused.includes(person) &&
      waiting.some((one) => game.proposal.people.some(({ key }) => key === one.person));
    const rivals = listed.filter((one) => waiting.includes(one) || (isHalfBegun(one) && !one.resting));
    const game = games.find(
      ({ terms, playing }) => same(terms.proposal.round, round) && playing.some((person) => people.includes(person)),
    );
    const isAccounted = (key: PersonKey): boolean =>
      excused.includes(key) ||
      everyone.some((one) => one.person === key && (waiting.includes(one) || hasSeen(one, round)));
    const isUnsure = !people.every(isAccounted);
    return { people, isUnsure, waiting: keysOf(waiting), rivals: keysOf(rivals), game: game?.terms.id ?? null };
  });
  const isRoundOver = tables.every(({ waiting, game }) => waiting.length === 0 && !game);
  const isOver = closed || (isRoundOver && offer.rounds > 0 && round.number >= offer.rounds);
  // People cost nothing to make up, so the list is cut short, but never of those who sit or have been dealt in.
  const ours = new Set([...keysOf(records), ...party.tables.flat()]);
  const shown = rows.filter(({ person }, index) => index < 2 * LIMITS.people || ours.has(person));
  return { party, tables, finishes, rows: shown, isRoundOver, isOver };
}

/** A party that nobody ends is over by the next day. Its dealer's clock may be out, so its latest game of our own counts too. */
export function isTonights({ at, round }: Party, seating: Seating, me: PersonKey, date: number): boolean {
  const own = seatedRecords(seating).find(({ person }) => person === me);
  return date - Math.max(at, own?.game?.proposal.round?.party === round.party ? own.game.joined : 0) < NIGHT;
}

export function isUnsureOf(party: PartyView | null, me: PersonKey): boolean {
  return party?.tables.some(({ isUnsure, waiting }) => isUnsure && waiting.includes(me)) ?? false;
}

/** The chairs of the game that this person has been dealt into and has yet to begin. */
export function dealtChairs(
  shelf: Shelf,
  { chairs }: Seating,
  { party, tables }: PartyView,
  me: PersonKey,
): Chair[] | undefined {
  const table = tables.find(({ waiting }) => waiting.includes(me));
  const people = table?.rivals.flatMap((person) => chairs.find(({ id }) => id === person) ?? []);
  if (!table || !people) return undefined;
  const fewest = findGame(shelf, party.game, party.version)?.game.seats.min ?? 0;
  const bots = range(Math.max(0, fewest - people.length)).map(
    (index): Chair => ({ kind: 'bot', id: `bye ${index}`, rank: 0, level: 'normal', runner: table.waiting[0] }),
  );
  return [...people, ...bots];
}

/** The round says what is played. What needs consent is as the table is set now, which is what a page shows. */
export function dealtGame(
  shelf: Shelf,
  table: string,
  offer: Offer,
  party: Party,
  lineUp: readonly Chair[],
): NextGame | undefined {
  const { game, version, options, round, at } = party;
  const settings = { ...offer.settings, game, version, options };
  return nextGameOf(shelf, table, { settings, series: null }, lineUp, { ...round, at });
}

export function hasSeen({ game, without }: PersonRecord, round: Round): boolean {
  return same(without?.round, round) || same(game?.proposal.round, round);
}

/** Which devices a browser takes to be there. It is sure only over links, since nobody says by relay that they have gone. */
export interface Attendance {
  has(device: DeviceKey): boolean;
  isSure(device: DeviceKey): boolean;
}

/**
 * Who would be dealt into a new round. A phone that sleeps keeps its place, unless it has slept through the last round,
 * or hasn't been open tonight. Records say that, since those who come by relay are seldom asked after.
 * Somebody whose game is still going on stays in it.
 */
export function freeForRound(
  seating: Seating,
  games: readonly GameInRoom[],
  view: PartyView | null,
  here: Attendance,
  date: number,
): PersonKey[] {
  const busy = games.flatMap(({ playing }) => playing);
  const round = view && !view.isOver ? view.party.round : undefined;
  const placed =
    view?.finishes.flatMap((one) => (same(one.round, round) ? one.people.map(({ key }) => key) : [])) ?? [];
  const isAwake = (record: PersonRecord): boolean => {
    const { device, person, game } = record;
    const isHere = here.has(device);
    if (here.isSure(device)) return true;
    if (!isHere && date - lastSeenOf(record) >= NIGHT) return false;
    // Their game has come to a result without them, as by a claim.
    const hasGone = !isHere && game?.state === 'playing' && placed.includes(person);
    return !round || (hasSeen(record, round) && !hasGone);
  };
  return seatedRecords(seating).flatMap((record) =>
    !record.resting && !busy.includes(record.person) && isAwake(record) ? record.person : [],
  );
}

/** How many byes each has had. The latest round's counts before its result has come. */
function byeCounts(
  { party: { round, tables }, finishes }: PartyView,
  heirOf: (person: PersonKey) => PersonKey,
): Map<PersonKey, number> {
  const earlier = byesIn(finishes.filter((one) => !same(one.round, round))).map(({ key }) => key);
  const results = finishes.filter((one) => same(one.round, round));
  const played = counted(results).flatMap(({ people }) => people.map(({ key }) => key));
  const odd = tables.flatMap((people) => (people.length === 1 ? heirOf(people[0]) : []));
  const latest = new Set([...odd.filter((key) => !played.includes(key)), ...byesIn(results).map(({ key }) => key)]);
  const counts = new Map<PersonKey, number>();
  for (const person of [...earlier, ...latest]) counts.set(person, (counts.get(person) ?? 0) + 1);
  return counts;
}

/** The next round of the party that is on, or else the first of a new one, which takes the id `fresh`. */
export function nextRound(
  shelf: Shelf,
  { settings: { game, version, options }, joined }: Offer,
  current: PartyView | null,
  people: readonly PersonKey[],
  { fresh, at }: { fresh: string; at: number },
): Party | undefined {
  const view = current?.isOver ? null : current;
  const seats = findGame(shelf, game, version)?.game.seats;
  if (!seats || people.length === 0) return undefined;
  const heirOf = heirsOf(joined);
  const ranked = view?.rows.map(({ person }) => person) ?? [];
  const rankOf = (person: PersonKey): number => (ranked.includes(person) ? ranked.indexOf(person) : ranked.length);
  const games = view?.finishes.map((finish) => finish.people.map(({ key }) => key)) ?? [];
  const met = new Map<string, number>();
  for (const keys of games) for (const a of keys) for (const b of keys) met.set(a + b, (met.get(a + b) ?? 0) + 1);
  const byes = view && byeCounts(view, heirOf);
  const tables = pair(
    people.toSorted((a, b) => rankOf(heirOf(a)) - rankOf(heirOf(b))),
    seats,
    (a, b) => met.get(heirOf(a) + heirOf(b)) ?? 0,
    (person) => byes?.get(heirOf(person)) ?? 0,
  );
  const last = view?.party.round ?? { party: fresh, number: 0 };
  const round = { party: last.party, number: Math.min(Number.MAX_SAFE_INTEGER, last.number + 1) };
  return { round, at, game, version, options, tables, closed: false };
}
