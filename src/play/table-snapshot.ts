import type { Author } from '../crypto/signature';
import { findGame, type Shelf } from '../games';
import { LIMITS } from '../limits';
import { playsOf } from '../lobby/bodies';
import { covers } from '../lobby/consent';
import type { OnlineTable } from './online-table';
import type { Connection, GameInfo, LobbySeat, TableSnapshot } from './snapshot';

function gameInfo(shelf: Shelf, id: string, version?: number): GameInfo | null {
  const game = findGame(shelf, id, version)?.game;
  return game ? { id, version: game.version, seats: game.seats, options: game.options } : null;
}

function lobbySeats({ talk, identity }: OnlineTable, info: GameInfo | null, here: ReadonlySet<Author>): LobbySeat[] {
  const { settings, places } = talk.lobby;
  const people = places.slice(0, info?.seats.max).filter(({ kind }) => kind === 'person').length;
  const isAway = (person: Author): boolean =>
    !places.some((place) => place.kind === 'person' && place.id === person && here.has(place.device));
  return places.map((place, index) => {
    const isPerson = place.kind === 'person';
    const playing = !info || index < info.seats.max;
    return {
      id: place.id,
      name: isPerson ? (talk.names.get(place.id) ?? place.name) : null,
      bot: isPerson ? null : place.level,
      runner: isPerson ? null : (talk.names.get(place.runner) ?? null),
      me: place.id === identity.person.author,
      away: isAway(isPerson ? place.id : place.runner),
      playing,
      unready: isPerson && playing && settings !== null && !covers(place.consent, settings, people),
      busy: isPerson ? (place.busy ?? null) : null,
      outdated: isPerson && settings !== null && !place.plays.includes(playsOf(settings.game, settings.version)),
    };
  });
}

function connectionOf(
  { mesh, courier, journal, game, talk, programme, identity }: OnlineTable,
  here: ReadonlySet<Author>,
): Connection {
  const linked = mesh.linked();
  const playing = programme.inLobby ? undefined : game;
  const people = playing
    ? playing.referee.sitting.roster.members.flatMap(({ author }, person) =>
        person === playing.player?.me.person ? [] : { name: playing.nameOf(person), device: author },
      )
    : talk.lobby.places.flatMap((place) =>
        place.kind === 'person' && place.id !== identity.person.author
          ? { name: talk.names.get(place.id) ?? place.name, device: place.device }
          : [],
      );
  return {
    links: linked.length,
    relays: courier.reports,
    people: people.map(({ name, device }) => ({
      name,
      route: linked.includes(device) ? 'direct' : here.has(device) ? 'relayed' : 'away',
    })),
    progress: (playing && journal.progress(playing.document)) ?? journal.progress(talk.documents.lobby),
  };
}

/** Everything that the page shows of a table, but for its chat. Taking it changes nothing. */
export function tableSnapshot(table: OnlineTable): TableSnapshot {
  const { talk, mesh, agreeing, programme, identity, game, keyring } = table;
  const { settings, leftOut, places, removed, listed } = talk.lobby;
  const here = new Set([...mesh.present(), ...table.courier.present]);
  const info = settings && gameInfo(table.host.shelf, settings.game, settings.version);
  const offer = agreeing.pending;
  const unsigned = offer?.terms.proposal.people.filter((_, person) => !offer.signatures[person]);
  return {
    code: table.code,
    connection: connectionOf(table, here),
    reach: mesh.reach,
    others: here.size - 1,
    rebuff: here.size > 1 ? null : mesh.rebuff,
    trouble: table.trouble,
    settings,
    info,
    seats: lobbySeats(table, info, here),
    leftOut: leftOut.has(identity.person.author) || leftOut.has(identity.device.author),
    me: { person: identity.person.author, name: talk.names.get(identity.person.author) ?? null },
    pictures: Object.fromEntries(
      places.flatMap((place) =>
        place.kind === 'person' && place.picture !== undefined ? [[place.id, place.picture]] : [],
      ),
    ),
    removed: [...removed]
      .slice(-LIMITS.people)
      .map(([id, { chair }]) => ({ id, name: talk.names.get(id) ?? chair.name })),
    standings: talk.lobby.standings,
    listed,
    reactions: table.reactions.latest,
    offer: unsigned
      ? {
          waitingFor: unsigned.map(({ key, name }) => talk.names.get(key) ?? name),
          accepted: !unsigned.some(({ key }) => key === identity.person.author),
        }
      : null,
    canStart: !programme.playing && agreeing.draft !== undefined && !agreeing.lacksConsent,
    needsReady: !programme.playing && agreeing.needsReady,
    elsewhere: table.handOver.elsewhere,
    link: table.invitation ? 'offered' : keyring.unconfirmed ? 'unconfirmed' : keyring.isOwn ? null : 'kept',
    underWay: programme.current?.terms.game.id ?? null,
    inLobby: programme.inLobby,
    game: game?.snapshot(here) ?? null,
  };
}
