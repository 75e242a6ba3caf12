import * as v from 'valibot';
import { decode } from '../crypto/encoding';
import type { Identity } from '../crypto/person';
import type { PersonKey } from '../crypto/signature';
import { showsSomething } from '../dealer/names';
import type { GameId } from '../dealer/proposal';
import { findGame, type Shelf } from '../engine/playable';
import type { LogDocument } from '../log/document';
import type { Entry } from '../log/entry';
import type { Vault } from '../log/vault';
import type { Inheritance } from '../online/host';
import { SHOWN } from '../room/chat';
import { NO_CONSENT } from '../room/consent';
import { markOf, type Offer, PLAIN_OFFER } from '../room/offer';
import { type Author, LIMITS } from './limits';
import { readChat } from './lobby/chat';
import { readLobby } from './lobby/lobby';
import { carry, type Lobby } from './lobby/places';
import { isSoundReport, signedReportSchema } from './lobby/results';
import { reportItems } from './standings';
import { Stored } from './stored';

const reportsSchema = v.object({ reports: v.array(signedReportSchema) });

function personIn(page: LogDocument): (entry: Entry) => Author {
  return ({ author }) => page.chain(author)[0].owner?.person ?? author;
}

/** Everyone who had a place is expected, and takes it again when their own browser comes. */
function offerOf(shelf: Shelf, { settings, places, leftOut, series, listed }: Lobby): Offer | null {
  if (!settings) return null;
  const playing = places.slice(0, findGame(shelf, settings.game, settings.version)?.game.seats.max);
  const people = playing.flatMap(({ kind, id }) => (kind === 'person' ? (id as PersonKey) : []));
  return {
    ...PLAIN_OFFER,
    depth: 1,
    settings,
    expected: places.flatMap((place, rank) =>
      place.kind === 'person' ? { key: place.id, name: showsSomething(place.name) ? place.name : '?', rank } : [],
    ),
    bots: places
      .flatMap((place, rank) =>
        place.kind === 'bot'
          ? { id: markOf('bot', place.id), level: place.level, runner: place.runner as PersonKey, rank }
          : [],
      )
      .slice(0, LIMITS.people / 2),
    removed: [...leftOut].slice(-LIMITS.people).map((person) => ({ person: person as PersonKey, sitting: null })),
    series: series && { ...series, people: people.sort() },
    listed,
  };
}

export async function inherit(
  shelf: Shelf,
  table: string,
  vault: Vault,
  { person, device }: Identity,
): Promise<Inheritance> {
  const stored = new Stored(shelf, table, vault);
  const [[page], first, notes] = await Promise.all([
    stored.pages('lobby'),
    stored.format1Lobby(),
    stored.notes(device.key),
  ]);
  const lobby = readLobby(page.entries, personIn(page));
  carry(lobby, first.carry);

  const chat = readChat(
    (await stored.log('chat', 1)).entries,
    ({ author }) => (author === device.key ? person.key : author),
    first.names.set(person.key, first.names.get(device.key) ?? '?'),
  );
  for (const one of (await stored.pages('chat')).reverse())
    chat.push(...readChat(one.entries, personIn(one), lobby.names));

  const kept = await vault.get('reports');
  const reports = [...((kept && decode(reportsSchema, kept)?.reports) ?? []), ...lobby.reports.values()];

  // Format 1 kept no notes. Its game is our newest, or for somebody who only watched, the table's.
  let id = notes.game ?? undefined;
  const begun = page.entries.length === 0 ? first.contracts : [];
  for (const { terms } of begun)
    if (terms.proposal.people.some(({ author }) => author === device.key) || (await stored.takenSeat(terms.id)))
      id ??= terms.id;
  id ??= begun.at(0)?.terms.id;

  const chair = first.carry.places.find((place) => place.id === device.key);
  return {
    offer: offerOf(shelf, lobby),
    consent: notes.consent ?? (chair?.kind === 'person' ? chair.consent : NO_CONSENT),
    chat: chat.slice(-SHOWN).map((heard, at) => ({ ...heard, line: { ...heard.line, at } })),
    results: reports.filter((signed) => isSoundReport(table, signed)).flatMap(reportItems),
    game: id ? { id: id as GameId, left: notes.left ?? false } : null,
  };
}
