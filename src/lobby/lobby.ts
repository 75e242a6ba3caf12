import * as v from 'valibot';
import { LEVELS, type Level } from '../bots/levels';
import { bytes, hexId, listOf, read } from '../crypto/encoding';
import { type Author, verifySignature } from '../crypto/signature';
import type { Terms } from '../dealer/terms';
import { same } from '../engine/plain';
import type { Shelf } from '../games';
import { LIMITS } from '../limits';
import type { Entry } from '../log/entry';
import { nameSchema } from './names';
import { acceptance, type Proposal, proposalSchema, type Settings, settingsSchema, termsOf, word } from './proposal';

const bodySchema = v.variant('kind', [
  /** `plays` lists the games that the author's build has, as "id@version". */
  v.strictObject({ kind: v.literal('sit'), name: nameSchema, plays: listOf(word, 64), replaces: v.nullable(hexId) }),
  v.strictObject({ kind: v.literal('stand') }),
  v.strictObject({ kind: v.literal('settings'), settings: settingsSchema }),
  v.strictObject({ kind: v.literal('add-bot'), level: v.picklist(LEVELS) }),
  v.strictObject({ kind: v.literal('remove'), id: hexId }),
  v.strictObject({ kind: v.literal('propose'), proposal: proposalSchema }),
  v.strictObject({ kind: v.literal('accept'), id: hexId, signature: bytes(64) }),
]);
export type LobbyBody = v.InferOutput<typeof bodySchema>;

export type Chair =
  | { kind: 'person'; id: Author; name: string; plays: string[] }
  | { kind: 'bot'; id: string; level: Level; runner: Author };

export interface Offer {
  terms: Terms<Proposal>;
  /** In the order of the proposal's people, with gaps for those who haven't signed. */
  signatures: (Uint8Array | undefined)[];
  /**
   * Somebody seated proposed it, under a number that leaves room for the next. The rest are listed only because an
   * entry that comes late can unseat a proposer, and that must not take a game from those who have signed it.
   */
  inOrder: boolean;
}

export interface Lobby {
  settings: Settings | null;
  places: Chair[];
  /** The last name of everyone who ever sat down. */
  names: Map<Author, string>;
  leftOut: Set<Author>;
  /** Best first: the highest number, and the lowest hash among equals. */
  offers: Offer[];
}

/** In the lobby and the chat, an entry's step is a Lamport clock: one more than any that its author had seen. */
export function inCausalOrder(entries: readonly Entry[]): Entry[] {
  return entries.toSorted(
    (a, b) => a.step - b.step || (a.author === b.author ? a.seq - b.seq : a.author < b.author ? -1 : 1),
  );
}

/** How many entries we may have yet to hear of. */
const UNHEARD = 1000;

/** An honest clock never exceeds the number of entries. Following one that does could leave no later time to take. */
export function nextClock(entries: readonly Entry[]): number {
  const believable = entries.filter((entry) => entry.step <= entries.length + UNHEARD);
  return believable.reduce((latest, entry) => Math.max(latest, entry.step), 0) + 1;
}

type Reading = Exclude<LobbyBody, { kind: 'propose' }> | { kind: 'propose'; terms: Terms<Proposal> } | undefined;

/** Each entry is parsed, hashed and verified once, however often the lobby is read. */
const readings = new WeakMap<Entry, Reading>();

function readEntry(shelf: Shelf, table: string, { author, body: data }: Entry): Reading {
  const body = read(bodySchema, data);
  if (body?.kind === 'accept') return verifySignature(author, acceptance(body.id), body.signature) ? body : undefined;
  if (body?.kind !== 'propose') return body;
  const terms = termsOf(shelf, table, body.proposal);
  return terms && { kind: 'propose', terms };
}

/** The lobby that a set of entries gives, whatever order they came in. Only the seated may change the table. */
export function readLobby(shelf: Shelf, table: string, entries: readonly Entry[]): Lobby {
  const lobby: Lobby = { settings: null, places: [], names: new Map(), leftOut: new Set(), offers: [] };
  const proposed = new Map<string, Terms<Proposal>>();
  const bySeated = new Set<string>();
  const signatures = new Map<string, Uint8Array>();
  for (const entry of inCausalOrder(entries)) {
    const { author } = entry;
    if (!readings.has(entry)) readings.set(entry, readEntry(shelf, table, entry));
    const body = readings.get(entry);
    if (body?.kind === 'accept') signatures.set(body.id + author, body.signature);
    else if (body?.kind === 'propose') {
      proposed.set(body.terms.id, body.terms);
      if (isSeated(lobby, author)) bySeated.add(body.terms.id);
    } else if (body?.kind === 'sit') sit(lobby, author, body);
    else if (body && isSeated(lobby, author)) change(lobby, entry, body);
  }
  lobby.offers = [...proposed.values()]
    .sort((a, b) => b.proposal.number - a.proposal.number || (a.id < b.id ? -1 : 1))
    .map((terms) => ({
      terms,
      signatures: terms.proposal.people.map(({ author }) => signatures.get(terms.id + author)),
      inOrder: bySeated.has(terms.id) && terms.proposal.number <= entries.length,
    }));
  return lobby;
}

export function isSeated(lobby: Lobby, author: Author): boolean {
  return lobby.places.some((place) => place.id === author);
}

function sit(lobby: Lobby, author: Author, { name, plays, replaces }: Extract<LobbyBody, { kind: 'sit' }>): void {
  if (lobby.leftOut.has(author)) return;
  lobby.names.set(author, name);
  const former = isSeated(lobby, author) ? author : replaces;
  const index = lobby.places.findIndex((place) => place.kind === 'person' && place.id === former);
  if (index < 0 && lobby.places.length >= LIMITS.people) return;
  lobby.places[index < 0 ? lobby.places.length : index] = { kind: 'person', id: author, name, plays };
  for (const place of lobby.places) if (place.kind === 'bot' && place.runner === former) place.runner = author;
}

function change(lobby: Lobby, { author, hash }: Entry, body: NonNullable<Reading>): void {
  if (body.kind === 'settings') lobby.settings = body.settings;
  else if (body.kind === 'add-bot' && lobby.places.length < LIMITS.people) {
    lobby.places.push({ kind: 'bot', id: hash, level: body.level, runner: author });
  } else if (body.kind === 'stand' || body.kind === 'remove') {
    const id = body.kind === 'remove' ? body.id : author;
    if (id !== author) lobby.leftOut.add(id);
    lobby.places = lobby.places.filter((place) => place.id !== id && (place.kind !== 'bot' || place.runner !== id));
  }
}

/** The first places fill the game's seats. Later ones watch. */
export function seating(lobby: Lobby, maxSeats: number): Pick<Proposal, 'people' | 'seats'> {
  const playing = lobby.places.slice(0, maxSeats);
  const people = playing.flatMap((place) => (place.kind === 'person' ? { author: place.id, name: place.name } : []));
  const personOf = (author: Author): number => people.findIndex((person) => person.author === author);
  const seats = playing.map((place) =>
    place.kind === 'person'
      ? { person: personOf(place.id), bot: null }
      : { person: personOf(place.runner), bot: place.level },
  );
  return { people, seats };
}

/** A proposal is worth signing only if it says what the lobby shows. */
export function matchesLobby(lobby: Lobby, { proposal, game }: Terms<Proposal>): boolean {
  const { settings, people, seats } = proposal;
  return same({ settings: lobby.settings, ...seating(lobby, game.seats.max) }, { settings, people, seats });
}

export function isAgreed(offer: Offer): boolean {
  return offer.signatures.every((signature) => signature !== undefined);
}
