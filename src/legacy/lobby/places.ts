import type { Entry } from '../../log/entry';
import { common } from '../../room/consent';
import type { Author } from '../limits';
import { LIMITS } from '../limits';
import type { Carry, Chair, LobbyBody, PersonChair } from './bodies';
import type { Consent, Series, Settings } from './proposal';
import type { SignedReport } from './results';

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
  listed: boolean;
  reports: Map<string, SignedReport>;
}

export function chairOf(lobby: Lobby, person: Author): PersonChair | undefined {
  return lobby.places.find((place): place is PersonChair => place.kind === 'person' && place.id === person);
}

export function isSeated(lobby: Lobby, person: Author): boolean {
  return chairOf(lobby, person) !== undefined;
}

/** Of several people who open a page at once, the first stands. */
export function carry(lobby: Lobby, { settings, places, leftOut, series, listed = false }: Carry): void {
  if (lobby.settings || new Set(places.map(({ id }) => id)).size < places.length) return;
  Object.assign(lobby, {
    settings,
    places: places.map((place) => ({ ...place })),
    names: new Map(),
    removed: new Map(),
    leftOut: new Set(leftOut),
    series: series ?? null,
    listed,
  });
  for (const place of places) if (place.kind === 'person') lobby.names.set(place.id, place.name);
}

export function sit(
  lobby: Lobby,
  id: Author,
  device: Author,
  { name, plays, consent, replaces }: Extract<LobbyBody, { kind: 'sit' }>,
): void {
  if (lobby.leftOut.has(id) || lobby.leftOut.has(device)) return;
  lobby.names.set(id, name);
  const inherited = lobby.places.find((place) => place.kind === 'person' && place.former && place.device === replaces);
  const before = chairOf(lobby, id) ?? inherited;
  if (!before && lobby.places.length >= LIMITS.people) return;
  const former = before?.kind === 'person' && before.former && (before.device === device || before === inherited);
  lobby.places[before ? lobby.places.indexOf(before) : lobby.places.length] = {
    kind: 'person',
    id,
    device,
    name,
    plays,
    consent,
    former,
  };
  lobby.consents.set(id, consent);
  lobby.removed.delete(id);
  for (const place of lobby.places) if (place.kind === 'bot' && place.runner === before?.id) place.runner = id;
}

export function change(lobby: Lobby, person: Author, entry: Entry, body: LobbyBody): void {
  const chair = chairOf(lobby, person);
  if (body.kind === 'ready' && chair) {
    chair.consent = body.consent;
    lobby.consents.set(person, body.consent);
  } else if (body.kind === 'settings' && chair) {
    chair.consent = afterOwnChange(chair.consent, lobby.settings, body.settings);
    const own = lobby.consents.get(person);
    if (own) lobby.consents.set(person, afterOwnChange(own, lobby.settings, body.settings));
    lobby.settings = body.settings;
    for (const place of lobby.places) if (place.kind === 'person') place.consent = common(place.consent, body.settings);
  } else if (body.kind === 'add-bot' && lobby.places.length < LIMITS.people) {
    lobby.places.push({ kind: 'bot', id: entry.hash, level: body.level, runner: person });
  } else if (body.kind === 'manner' && chair) {
    const { picture: _picture, busy: _busy, ...rest } = chair;
    const { picture, busy } = body;
    lobby.places[lobby.places.indexOf(chair)] = {
      ...rest,
      ...(picture !== null && { picture }),
      ...(busy && { busy }),
    };
  } else if (body.kind === 'series') lobby.series = body.length === 0 ? null : { id: entry.hash, length: body.length };
  else if (body.kind === 'list') lobby.listed = body.listed;
  else if (body.kind === 'stand') free(lobby, person);
  else if (body.kind === 'remove' || body.kind === 'restore' || body.kind === 'ban')
    usher(lobby, person, body.kind, body.id);
}

function free(lobby: Lobby, id: string): void {
  lobby.places = lobby.places.filter((place) => place.id !== id && (place.kind !== 'bot' || place.runner !== id));
}

function usher(lobby: Lobby, person: Author, deed: 'remove' | 'restore' | 'ban', id: string): void {
  const chair = id === person ? undefined : chairOf(lobby, id);
  if (chair && deed !== 'restore') lobby.removed.set(id, { chair, index: lobby.places.indexOf(chair) });
  const removed = lobby.removed.get(id);
  if (deed !== 'restore') free(lobby, id);
  if (!removed || deed === 'remove') return;
  lobby.removed.delete(id);
  if (deed === 'ban') lobby.leftOut.add(id);
  else if (lobby.places.length < LIMITS.people) lobby.places.splice(removed.index, 0, removed.chair);
}

/** Whoever changes a setting consents to that one, and to no other that came with it. */
function afterOwnChange(consent: Consent, before: Consent | null, after: Consent): Consent {
  return {
    standIns: before?.standIns === after.standIns ? consent.standIns : after.standIns,
    clock: before?.clock === after.clock ? consent.clock : after.clock,
  };
}
