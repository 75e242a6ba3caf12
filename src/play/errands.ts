import type { Author } from '../crypto/signature';
import { present } from '../dealer/roster';
import type { LogDocument } from '../log/document';
import type { Errands } from './courier';
import type { OnlineTable } from './online-table';

/** Whom a table needs and is waiting for, for its courier. */
export function errandsOf(table: OnlineTable, inherited: LogDocument | undefined): Errands {
  const { talk, game, programme, agreeing, mesh, signer, desk } = table;
  const { lobby, chat } = talk.documents;
  const gathering = programme.inLobby || desk.notes.rematch !== null || game?.referee.sitting.step === 0;
  const roster = game?.referee.sitting.roster;
  const devicesOf = (people: readonly number[]): Author[] =>
    people.flatMap((person) => roster?.members[person].author ?? []);
  const inGame = game && roster && !programme.inLobby ? devicesOf(present(roster)) : [];
  const seated = talk.lobby.places.flatMap((place) => (place.kind === 'person' ? place.device : []));
  const offer = programme.playing ? undefined : agreeing.pending;
  const unsigned =
    offer?.terms.proposal.people.flatMap(({ author }, person) => (offer.signatures[person] ? [] : author)) ?? [];
  const blocking = game && !game.halt && !programme.inLobby ? devicesOf(game.referee.wait.people) : [];
  // A device that is asking for its seat waits for everyone, and one that is behind may wrongly think that it is on turn.
  const awaited = game?.standing() === 'arriving' ? inGame : [...unsigned, ...blocking];
  const others = (devices: readonly Author[]): Author[] =>
    [...new Set(devices)].filter((device) => device !== signer.author);
  return {
    lobby,
    asides: inherited ? [chat, inherited] : [chat],
    game: programme.inLobby ? undefined : game?.document,
    gathering,
    linked: mesh.linked(),
    needed: others([...inGame, ...(programme.inLobby || desk.notes.rematch ? seated : [])]),
    awaited: others(awaited),
    late: game !== undefined && !programme.inLobby && !game.holdsSeat,
    dialling: mesh.reach === 'connecting' || mesh.reach === 'searching',
  };
}
