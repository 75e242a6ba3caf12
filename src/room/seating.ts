import type { Level } from '../bots/levels';
import type { PersonKey } from '../crypto/signature';
import { type GameId, type Proposal, type Round, type Terms, termsOf } from '../dealer/proposal';
import { same } from '../engine/plain';
import { findGame, type Shelf } from '../engine/playable';
import { LIMITS } from '../limits';
import { markOf, newestOf, type Offer } from './offer';
import type { PersonRecord } from './record';

export type Chair = { id: string; rank: number } & (
  | { kind: 'person'; record: PersonRecord; name: string }
  | { kind: 'expected'; name: string }
  | { kind: 'bot'; level: Level; runner: PersonKey }
);

/** Who sits at the table and what it is set for. The same records give the same seating, whatever order they came in. */
export interface Seating {
  offer: Offer | undefined;
  /** In the order in which they sat down. */
  chairs: Chair[];
}

export function removalOf(offer: Offer | undefined, { person, sitting }: PersonRecord): 'removed' | 'banned' | null {
  const removals = offer?.removed.filter((removal) => removal.person === person) ?? [];
  if (removals.some((removal) => removal.sitting === null)) return 'banned';
  return removals.some((removal) => removal.sitting === sitting?.since) ? 'removed' : null;
}

/** Anybody may have made it, so it shuts nobody out, deals nobody in, and yields to any other. */
function harmless(offer: Offer | undefined): Offer | undefined {
  return (
    offer && { ...offer, replaces: [], depth: 0, removed: [], party: offer.party && { ...offer.party, closed: true } }
  );
}

function inOrder(chairs: Chair[]): Chair[] {
  return chairs.sort((a, b) => a.rank - b.rank || (a.id < b.id ? -1 : 1));
}

function peopleUnder(offer: Offer | undefined, records: readonly PersonRecord[]): Chair[] {
  const hasCome = (key: string): boolean => records.some(({ person, device }) => person === key || device === key);
  return inOrder([
    ...records.flatMap((record): Chair[] =>
      record.sitting && record.name !== null && !removalOf(offer, record)
        ? [{ kind: 'person', id: record.person, rank: record.sitting.rank, record, name: record.name }]
        : [],
    ),
    ...(offer?.expected ?? []).flatMap(({ key, name, rank }): Chair[] =>
      hasCome(key) ? [] : [{ kind: 'expected', id: key, rank, name }],
    ),
  ]).slice(0, LIMITS.people);
}

export function seatingOf(records: readonly PersonRecord[]): Seating {
  const offersOf = (some: readonly PersonRecord[]): Offer[] => some.flatMap(({ offer }) => offer ?? []);
  const makers = records.filter(
    ({ person, sitting, offer: own }) => sitting && own && peopleUnder(own, records).some(({ id }) => id === person),
  );
  // Somebody who has no chair has no say, unless nobody who sits has an offer and the table would be lost.
  const offer = newestOf(offersOf(makers)) ?? harmless(newestOf(offersOf(records)));
  const people = peopleUnder(offer, records);
  // A bot's runner may be named by their device, if the bot is as old as those who are expected.
  const runnerOf = (key: string): Chair | undefined =>
    people.find((chair) => chair.id === key || (chair.kind === 'person' && chair.record.device === key));
  const bots = (offer?.bots ?? []).flatMap((bot): Chair[] => {
    const runner = runnerOf(bot.runner);
    return runner ? [{ kind: 'bot', ...bot, runner: runner.id as PersonKey }] : [];
  });
  return { offer, chairs: inOrder([...people, ...bots]) };
}

export function isCrowd({ chairs }: Seating): boolean {
  return chairs.filter(({ kind }) => kind === 'person').length > LIMITS.crowd;
}

export function isSeated({ chairs }: Seating, person: string): boolean {
  return chairs.some(({ id, kind }) => kind === 'person' && id === person);
}

/** A game that somebody seated says that they are in. */
export interface GameInRoom {
  terms: Terms;
  /** Those of its people who say that they are playing it. None, once it is over. */
  playing: PersonKey[];
  scores?: number[];
}

const known = new WeakMap<Proposal, Terms | undefined>();

export function termsIn(shelf: Shelf, table: string, { game, person }: PersonRecord): Terms | undefined {
  if (!game?.proposal.people.some(({ key }) => key === person)) return undefined;
  if (!known.has(game.proposal)) known.set(game.proposal, termsOf(shelf, table, game.proposal));
  return known.get(game.proposal);
}

/**
 * The word that a game has ended leaves a record when its person joins the next. But nobody plays on alone, and nobody
 * begins a second game of a round unless their first was called off.
 */
function isForsaken(shelf: Shelf, table: string, { id, proposal }: Terms, everyone: readonly PersonRecord[]): boolean {
  const records = everyone.filter(({ person }) => proposal.people.some(({ key }) => key === person));
  const staying = records.filter((record) => termsIn(shelf, table, record)?.id === id);
  return records.some((record) => {
    const next = termsIn(shelf, table, record);
    if (!next || next.id === id || (next.proposal.at ?? 0) < (proposal.at ?? 0)) return false;
    const isAgain = proposal.round && same(next.proposal.round, proposal.round) && record.game?.state !== 'called-off';
    return isAgain || staying.length < 2;
  });
}

export function gamesOf(
  shelf: Shelf,
  table: string,
  { chairs }: Seating,
  everyone: readonly PersonRecord[],
  finishOf: (id: GameId) => { people: { score?: number }[] } | undefined,
): GameInRoom[] {
  const games = new Map<GameId, GameInRoom>();
  for (const chair of chairs) {
    const terms = chair.kind === 'person' ? termsIn(shelf, table, chair.record) : undefined;
    if (!terms || chair.kind !== 'person') continue;
    const game = games.get(terms.id) ?? { terms, playing: [] };
    games.set(terms.id, game);
    if (chair.record.game?.state === 'playing') game.playing.push(chair.record.person);
    game.scores ??= chair.record.game?.scores;
  }
  const ended = everyone.flatMap((record) =>
    record.game?.state === 'over' || record.game?.state === 'called-off'
      ? (termsIn(shelf, table, record)?.id ?? [])
      : [],
  );
  // Anybody can file a resignation that two others are playing on from. Only a game that was played out has scores.
  const isOver = ({ terms: { id }, playing }: GameInRoom): boolean =>
    ended.includes(id) ||
    (finishOf(id)?.people.some(({ score }) => score !== undefined || playing.length < 2) ?? false);
  return [...games.values()].map((game) =>
    isOver(game) || isForsaken(shelf, table, game.terms, everyone) ? { ...game, playing: [] } : game,
  );
}

/**
 * The chairs that fill the seats of this person's next game: the first that aren't in another game, or `taken` by a round.
 * Those who sit out play only with each other.
 */
export function lineUpOf(
  shelf: Shelf,
  { offer, chairs }: Seating,
  games: readonly GameInRoom[],
  me: PersonKey,
  taken: readonly PersonKey[] = [],
): Chair[] {
  const busy: string[] = [...taken, ...games.flatMap(({ playing }) => playing)];
  const resting = chairs.flatMap((chair) => (chair.kind === 'person' && chair.record.resting ? chair.id : []));
  const isFree = (person: string): boolean =>
    !busy.includes(person) && resting.includes(person) === resting.includes(me);
  const most = offer && findGame(shelf, offer.settings.game, offer.settings.version)?.game.seats.max;
  return chairs.filter((chair) => isFree(chair.kind === 'bot' ? chair.runner : chair.id)).slice(0, most);
}

/** The game that Start would begin. */
export interface NextGame {
  terms: Terms;
  /** Names the game and its people, without what may change before it begins: names, nonces and the series. */
  company: string;
  records: PersonRecord[];
}

export function isCalled({ terms, company, records }: NextGame): boolean {
  return terms.proposal.round !== undefined || records.some(({ calls }) => calls?.company === company);
}

export function nextGameOf(
  shelf: Shelf,
  table: string,
  { settings, series }: Pick<Offer, 'settings' | 'series'>,
  lineUp: readonly Chair[],
  round?: Round & { at: number },
): NextGame | undefined {
  const records = lineUp.flatMap((chair) => (chair.kind === 'person' ? chair.record : []));
  const keys = records.map(({ person }) => person);
  const seats = lineUp.map((chair) => ({
    person: keys.indexOf((chair.kind === 'bot' ? chair.runner : chair.id) as PersonKey),
    bot: chair.kind === 'bot' ? chair.level : null,
  }));
  if (seats.some(({ person }) => person < 0)) return undefined;
  const company = markOf('company', settings, keys, seats, round ?? null);
  const calls = records.flatMap((record) => (record.calls?.company === company ? record.calls.at : []));
  const terms = termsOf(shelf, table, {
    format: 3,
    settings,
    people: records.map(({ person, name, nonce }) => ({ key: person, name: name ?? '', nonce })),
    seats,
    series: series && same(series.people, keys.toSorted()) ? { id: series.id, length: series.length } : null,
    ...(round && { round: { party: round.party, number: round.number } }),
    at: round?.at ?? (calls.length > 0 ? Math.min(...calls) : 0),
  });
  return terms && { terms, company, records };
}
