import { read, toHex } from '../crypto/encoding';
import { hash } from '../crypto/hash';
import { type Author, verifySignature } from '../crypto/signature';
import type { Terms } from '../dealer/terms';
import { same } from '../engine/plain';
import { findGame, type Shelf } from '../games';
import type { LogDocument } from '../log/document';
import type { Entry } from '../log/entry';
import { type Chair, type LobbyBody, lobbyBodySchema, type PersonChair } from './bodies';
import { inCausalOrder, isFromTheFuture } from './order';
import { carry, change, isSeated, sit } from './places';
import {
  acceptance,
  type Consent,
  type Contract,
  isSignedByAll,
  type Proposal,
  type Series,
  type Settings,
  termsOf,
} from './proposal';
import { fileReport, isSoundReport, type SignedReport } from './results';
import { type Standings, standingsOf } from './standings';

export interface Offer {
  terms: Terms<Proposal>;
  /** In the order of the proposal's people, with gaps for those who haven't signed. */
  signatures: (Uint8Array | undefined)[];
  /** Somebody seated proposed it, for the people who were seated then. */
  inOrder: boolean;
  /** Its people, by index, who have taken their acceptance back, and those for whom it has ended. */
  declined: number[];
  done: number[];
  /** Those who have accepted or named it on this page. Anyone else's signature may be one that they took back. */
  vouched: number[];
}

export interface Lobby {
  settings: Settings | null;
  places: Chair[];
  /** The last name of everyone who has sat down. */
  names: Map<Author, string>;
  /** The consent that each person has given in an entry of their own. A carried one is only somebody's word. */
  consents: Map<Author, Consent>;
  leftOut: Set<Author>;
  /** The people whose places have been freed by another, and can be given back. */
  removed: Map<Author, { chair: PersonChair; index: number }>;
  series: Series | null;
  standings: Standings;
  /** The table shows on its server's home page. */
  listed: boolean;
  /** What people have signed of their games' results, oldest first. */
  reports: Map<string, SignedReport>;
  /** Oldest first. */
  offers: Offer[];
  /** What the next proposal follows. */
  follows: string;
}

type Proposing = Extract<LobbyBody, { kind: 'propose' | 'agreed' }>;
type Reading = Exclude<LobbyBody, Proposing> | { kind: 'propose'; terms: Terms<Proposal>; signatures: Uint8Array[] };

/** Each entry is parsed, hashed and verified once, however often the lobby is read. */
const readings = new WeakMap<Entry, Reading | undefined>();

function readEntry(shelf: Shelf, document: LogDocument, entry: Entry): Reading | undefined {
  const body = read(lobbyBodySchema, entry.body);
  if (body?.kind === 'accept')
    return verifySignature(document.personOf(entry), acceptance(body.id), body.signature) ? body : undefined;
  if (body?.kind === 'reports')
    return body.reports.every((signed) => isSoundReport(document.place.table, signed)) ? body : undefined;
  if (body?.kind !== 'propose' && body?.kind !== 'agreed') return body;
  const terms = termsOf(shelf, document.place.table, body.proposal);
  const signatures = body.kind === 'agreed' ? body.signatures : [];
  return terms && (body.kind === 'propose' || isSignedByAll({ terms, signatures }))
    ? { kind: 'propose', terms, signatures }
    : undefined;
}

/** The lobby that one page's entries give, whatever order they came in. Only the seated may change the table. */
export function readLobby(shelf: Shelf, document: LogDocument): Lobby {
  const lobby: Lobby = {
    settings: null,
    places: [],
    names: new Map(),
    consents: new Map(),
    leftOut: new Set(),
    removed: new Map(),
    series: null,
    standings: standingsOf([], [], null),
    listed: false,
    reports: new Map(),
    offers: [],
    follows: '',
  };
  const proposed = new Map<string, Pick<Offer, 'terms' | 'inOrder'>>();
  const signatures = new Map<string, Uint8Array>();
  const said = new Set<string>();
  for (const entry of inCausalOrder(document.entries)) {
    if (!readings.has(entry)) readings.set(entry, readEntry(shelf, document, entry));
    const body = readings.get(entry);
    const person = document.personOf(entry);
    if (body?.kind === 'accept' || (body?.kind === 'propose' && body.signatures.length > 0))
      said.add(`vouch ${body.kind === 'accept' ? body.id : body.terms.id} ${person}`);
    if (body?.kind === 'accept') signatures.set(body.id + person, body.signature);
    else if (body?.kind === 'decline') said.add(`decline ${body.id} ${person}`);
    else if (body?.kind === 'done') said.add(`done ${body.id} ${person}`);
    else if (body?.kind === 'reports') for (const signed of body.reports) fileReport(lobby.reports, signed);
    else if (body?.kind === 'propose') {
      const { terms } = body;
      const inOrder = proposed.get(terms.id)?.inOrder || (isSeated(lobby, person) && isForThoseSeated(lobby, terms));
      proposed.set(terms.id, { terms, inOrder });
      for (const [i, signature] of body.signatures.entries())
        signatures.set(terms.id + terms.proposal.people[i].key, signature);
    } else if (!body || isFromTheFuture(entry, document.entries)) continue;
    else if (body.kind === 'carry') carry(lobby, body);
    else if (body.kind === 'sit') sit(lobby, person, entry.author, body);
    else if (isSeated(lobby, person)) change(lobby, person, entry, body);
    else if (body.kind === 'greet') lobby.names.set(person, body.name);
  }
  lobby.offers = [...proposed.values()].map(({ terms, inOrder }) => {
    const { id, proposal } = terms;
    const who = (words: (person: Proposal['people'][number]) => string): number[] =>
      proposal.people.flatMap((person, index) => (said.has(words(person)) ? index : []));
    return {
      terms,
      inOrder,
      signatures: proposal.people.map(({ key }) => signatures.get(id + key)),
      declined: who(({ key }) => `decline ${id} ${key}`),
      vouched: who(({ key }) => `vouch ${id} ${key}`),
      done: who(({ key }) => `done ${id} ${key}`),
    };
  });
  const { settings, places, reports, series } = lobby;
  const seats = (settings && findGame(shelf, settings.game, settings.version)?.game.seats.max) ?? places.length;
  const people = (some: Chair[]): Author[] => some.flatMap(({ kind, id }) => (kind === 'person' ? id : []));
  lobby.standings = standingsOf(reports.values(), people(places), series, people(places.slice(0, seats)));
  lobby.follows = toHex(hash('follows', document.place.document, [...proposed.keys()].sort()));
  return lobby;
}

/** The first places fill the game's seats. Later ones watch. */
export function seating(lobby: Lobby, maxSeats: number): Pick<Proposal, 'people' | 'seats'> {
  const playing = lobby.places.slice(0, maxSeats);
  const people = playing.flatMap((place) =>
    place.kind === 'person' ? { key: place.id, author: place.device, name: place.name } : [],
  );
  const personOf = (key: Author): number => people.findIndex((person) => person.key === key);
  const seats = playing.map((place) =>
    place.kind === 'person'
      ? { person: personOf(place.id), bot: null }
      : { person: personOf(place.runner), bot: place.level },
  );
  return { people, seats };
}

function isForThoseSeated(lobby: Lobby, { proposal, game }: Terms<Proposal>): boolean {
  const keys = ({ people }: Pick<Proposal, 'people'>): Author[] => people.map(({ key }) => key);
  return same(keys(seating(lobby, game.seats.max)), keys(proposal));
}

/** The series that the next game counts in. Once it has a champion, none does. */
export function nextSeries({ series, standings }: Lobby): Series | null {
  return standings.series?.champion ? null : series;
}

/** A proposal is worth signing only if it says what the lobby shows. */
export function matchesLobby(lobby: Lobby, { proposal, game }: Terms<Proposal>): boolean {
  const { settings, people, seats, series = null } = proposal;
  const shown = { settings: lobby.settings, series: nextSeries(lobby), ...seating(lobby, game.seats.max) };
  return same(shown, { settings, series, people, seats });
}

export function isAgreed<T extends Pick<Offer, 'signatures'>>(offer: T): offer is T & Pick<Contract, 'signatures'> {
  return offer.signatures.every((signature) => signature !== undefined);
}
