import { read } from '../../crypto/encoding';
import type { Entry } from '../../log/entry';
import type { Author } from '../limits';
import { lobbyBodySchema } from './bodies';
import { inCausalOrder, isFromTheFuture } from './order';
import { carry, change, isSeated, type Lobby, sit } from './places';
import { fileReport } from './results';

/** The lobby that one stored page gives. `personOf` says whose device wrote an entry. */
export function readLobby(entries: readonly Entry[], personOf: (entry: Entry) => Author): Lobby {
  const lobby: Lobby = {
    settings: null,
    places: [],
    names: new Map(),
    consents: new Map(),
    leftOut: new Set(),
    removed: new Map(),
    series: null,
    listed: false,
    reports: new Map(),
  };
  for (const entry of inCausalOrder(entries)) {
    const body = read(lobbyBodySchema, entry.body);
    const person = personOf(entry);
    if (body?.kind === 'reports') for (const signed of body.reports) fileReport(lobby.reports, signed);
    else if (!body || isFromTheFuture(entry, entries)) continue;
    else if (body.kind === 'carry') carry(lobby, body);
    else if (body.kind === 'sit') sit(lobby, person, entry.author, body);
    else if (isSeated(lobby, person)) change(lobby, person, entry, body);
    else if (body.kind === 'greet') lobby.names.set(person, body.name);
  }
  return lobby;
}
