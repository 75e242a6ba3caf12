// From what a browser has stored, in this format or an older one, to a table's parts.
import { decode } from '../crypto/encoding';
import type { Identity } from '../crypto/person';
import { type GameId, proposalSchema, type Terms, termsOf } from '../dealer/proposal';
import type { Shelf } from '../engine/playable';
import type { PersonRecord } from '../room/record';
import type { Room } from '../room/room';
import { termsIn } from '../room/seating';
import type { TableHost } from './host';
import type { TableNetwork } from './network';
import type { Noted, Notes } from './notes';
import type { GameHost, GameMemory, OpenGame } from './open-game';
import { UNANSWERED } from './relay-sync';
import type { RoomStore } from './room-store';
import { SealedGame } from './sealed-game';
import type { Self } from './self';

interface Parts {
  identity: Identity;
  room: Room;
  self: Self;
  notes: Notes;
  network: TableNetwork;
  game: OpenGame | undefined;
}

/** Takes over what a table of an older format has left. Gives what is to be noted once our record has been signed. */
export async function inherit(
  host: TableHost,
  identity: Identity,
  store: RoomStore,
  self: Self,
): Promise<Partial<Noted>> {
  const older = await host.older();
  const { offer, consent, chat, results, game } = await older.inherit(
    host.shelf,
    store.room.table,
    host.vault,
    identity,
  );
  await store.inherit(chat, results);
  if (offer) self.amend({ offer });
  if (!game) return { consent };
  return {
    consent,
    stage: game.left ? { kind: 'gathering', last: game.id, wary: null } : { kind: 'watching', game: game.id },
  };
}

export function gameHostOf(
  host: TableHost,
  parts: Parts,
  { isPast, joinedHere, wake }: { isPast: boolean; joinedHere: boolean; wake(): void },
): GameHost {
  const { shelf, vault, world, staged } = host;
  const { identity, room, self, notes, network } = parts;
  const openedAt = world.now();
  // A game against bots alone has no other player to say that we have it all.
  const isUnclaimed = (): boolean =>
    parts.game?.others.length === 0 && network.rooms.hasCaughtUp && world.now() - openedAt > UNANSWERED;
  return {
    shelf,
    vault,
    staged,
    isPast,
    identity,
    wake,
    table: room.table,
    think: (thought) => host.think(thought),
    now: () => world.now(),
    load: (name, policy) => network.journal.load(name, policy),
    writer: () => self.writer,
    floor: () => notes.now.floor,
    hasCaughtUp: () =>
      joinedHere ||
      network.journal.hasCaughtUp ||
      isUnclaimed() ||
      (parts.game !== undefined && network.relays.hasCaughtUp(parts.game.document)),
    filed: (game) => room.results.signed(game),
    deviceOf: (person) => room.records.of(person)?.device,
    isHere: (device) => network.here.has(device),
    isFresh: (device) => network.presence.isFresh(device),
  };
}

/** The terms of a game that is about to begin, that our `own` record names, that has a result, or that is going on. */
export function knownTerms(shelf: Shelf, room: Room, own: PersonRecord | undefined, id: GameId): Terms | undefined {
  const past = room.results.signed(id)?.proposal;
  return [
    room.view.next?.terms,
    own && termsIn(shelf, room.table, own),
    past && termsOf(shelf, room.table, past),
    ...room.view.games.map((game) => game.terms),
  ].find((one) => one?.id === id);
}

/** A game with no stored terms is of an older format. */
export async function openStored(
  id: GameId,
  stored: Uint8Array | undefined,
  gameHost: GameHost,
  host: TableHost,
  memory: GameMemory | null,
): Promise<OpenGame | undefined> {
  if (!stored) return (await host.older()).openGame(id, gameHost);
  const proposal = decode(proposalSchema, stored);
  const terms = proposal && termsOf(host.shelf, gameHost.table, proposal);
  return terms && SealedGame.open(terms, gameHost, memory);
}
