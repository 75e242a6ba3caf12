import type { Author } from '../crypto/signature';
import { findGame, type Shelf } from '../games';
import type { Lobby, Offer } from '../lobby/lobby';
import type { GameInfo, TableSnapshot } from './snapshot';

export function playsOf(game: string, version: number): string {
  return `${game}@${version}`;
}

export function gameInfo(shelf: Shelf, id: string, version?: number): GameInfo | null {
  const game = findGame(shelf, id, version)?.game;
  return game ? { id, version: game.version, seats: game.seats, options: game.options } : null;
}

export function lobbySnapshot(
  shelf: Shelf,
  { settings, places, names, leftOut }: Lobby,
  me: Author,
  here: ReadonlySet<Author>,
  offer: Offer | undefined,
): Pick<TableSnapshot, 'settings' | 'info' | 'seats' | 'leftOut' | 'offer'> {
  const info = settings && gameInfo(shelf, settings.game, settings.version);
  const unsigned = offer?.terms.proposal.people.filter((_, person) => !offer.signatures[person]);
  return {
    settings,
    info,
    leftOut: leftOut.has(me),
    offer: unsigned
      ? { waitingFor: unsigned.map(({ name }) => name), accepted: !unsigned.some(({ author }) => author === me) }
      : null,
    seats: places.map((place, index) => {
      const isPerson = place.kind === 'person';
      return {
        id: place.id,
        name: isPerson ? place.name : null,
        bot: isPerson ? null : place.level,
        runner: isPerson ? null : (names.get(place.runner) ?? null),
        me: place.id === me,
        away: !here.has(isPerson ? place.id : place.runner),
        playing: !info || index < info.seats.max,
        outdated: isPerson && settings !== null && !place.plays.includes(playsOf(settings.game, settings.version)),
      };
    }),
  };
}
