import { GAMES } from '../../src/games';
import { makeEntry } from '../../src/log/entry';
import { parseSavedGame } from '../../src/records/saved-game';
import { verifySavedGame } from '../../src/records/verify';
import { Room } from '../../src/simulation/room';
import { largeMedley, medley } from './medley';
import { rememberAnswers } from './remember';

rememberAnswers();

export const SHELF = [...GAMES, medley, largeMedley];
export const NAMES = ['Ava', 'Bijan', 'Cyrus', 'Dara', 'Elham'];

export async function lobbyOf(people, game = 'medley', seed = 1, relays = 0) {
  const room = new Room(SHELF, seed);
  while (room.relays.length < relays) room.addRelay();
  await room.gather(game, NAMES.slice(0, people));
  return room;
}

/** A table that has been dealt up to its first choice. */
export async function tableOf(people, game = 'medley', seed = 1) {
  const room = await lobbyOf(people, game, seed);
  await room.start();
  await reach(room, () => room.guests.every((guest) => shown(guest).onTurn.length > 0));
  return room;
}

export const shown = (guest) => guest.snapshot.game;
export const refereeOf = (guest) => guest.table.game.referee;
export const sittingOf = (guest) => refereeOf(guest).sitting;
export const cheatsOf = (guest) => shown(guest).online.cheats.map(({ name, foul }) => ({ name, foul }));
export const hasFinished = (guest) => Boolean(shown(guest)?.outcome) && shown(guest).online.awaited.length === 0;
export const verdictOf = (text) => verifySavedGame(SHELF, parseSavedGame(new TextEncoder().encode(text)));

export async function reach(room, done, milliseconds = 60_000) {
  if (!(await room.until(done, milliseconds))) throw new Error(`The table stalled before ${done}`);
}

/** Lets simulated time go by. */
export const pass = (room, milliseconds) => room.until(() => false, milliseconds);

const answered = new WeakSet();

/** Whether a guest's page offers a move on turn that hasn't been clicked yet. */
export function mayMove(guest) {
  const game = shown(guest);
  return Boolean(game?.onTurn.includes(game.seat)) && game.moves.length > 0 && !answered.has(game);
}

export function click(guest, move = shown(guest).moves[0]) {
  answered.add(shown(guest));
  guest.table.command({ kind: 'move', move });
}

/** These guests click their first move whenever they are on turn. Says whether `done` came to hold. */
export async function play(room, guests = room.guests, done = () => guests.every(hasFinished)) {
  for (let clicks = 0; clicks < 2000; clicks++) {
    if (!(await room.until(() => done() || guests.some(mayMove), 30_000))) return false;
    if (done()) return true;
    click(guests.find(mayMove));
  }
  return false;
}

/** Plays to the end, and gives the verdict on the saved game once all agree on it. */
export async function finish(room, guests = room.guests) {
  if (!(await play(room, guests))) throw new Error('The game stalled');
  if (new Set(guests.map((guest) => refereeOf(guest).running)).size > 1) throw new Error('The table is split');
  return verdictOf(guests[0].table.savedGame());
}

/** These guests play as far as they can without `person`. */
export async function waitFor(room, person, guests) {
  const isAwaited = (guest) => String(shown(guest).online.awaited.map((one) => one.person)) === String(person);
  if (!(await play(room, guests, () => guests.every(isAwaited)))) throw new Error('The game stalled');
}

/** Cuts a guest off from everyone, and gives the function that mends it. */
export function isolate(room, { node }) {
  room.network.reaches = (a, b) => a !== node && b !== node;
  return () => {
    room.network.reaches = () => true;
  };
}

/** The voters play on until the game waits for `person`. The first then asks for a stand-in, and the rest agree. */
export async function voteOut(room, person, voters) {
  const [proposer, ...others] = voters;
  await waitFor(room, person, voters);
  proposer.table.command({ kind: 'stand-in', person });
  await reach(room, () => others.every((guest) => shown(guest).online.ballot));
  for (const guest of others) guest.table.command({ kind: 'vote', ballot: shown(guest).online.ballot.id, yes: true });
  await reach(room, () => [proposer, ...others].every((guest) => sittingOf(guest).roster.members[person].exposed));
}

/** Makes a guest dishonest: its first answer of this kind is replaced by what `forge` makes of it. */
export function tamper({ table }, kind, forge) {
  const write = table.journal.write.bind(table.journal);
  let forged = false;
  table.journal.write = (document, statement) => {
    if (forged || statement.body.kind !== kind) return write(document, statement);
    forged = true;
    // A browser skips the proofs of its own last entry, and would trip over this one.
    Object.defineProperty(table.game.referee, 'ownLatest', { set() {} });
    return write(document, { ...statement, body: forge(statement.body, table.game) });
  };
}

/** From the moment that `when` holds of its referee, a guest writes nothing more in the game. */
export function hush({ table: { game } }, when) {
  const next = game.next.bind(game);
  game.next = () => (when(game.referee) ? undefined : next());
}

/** Signs an entry for the current step, without storing or sending it. */
export function sign({ table }, body, head = table.game.document.chain(table.signer.author).at(-1)) {
  const { document, referee } = table.game;
  return makeEntry(table.signer, document.place, head, { step: referee.sitting.step, running: referee.running, body });
}

/** Writes an entry that an honest browser wouldn't. */
export function write(
  { table },
  body,
  at = { step: table.game.referee.sitting.step, running: table.game.referee.running },
) {
  return table.journal.write(table.game.document, { ...at, body });
}

export function whisper(from, to, entry) {
  from.table.mesh.send(to.table.signer.author, {
    kind: 'rival',
    document: from.table.game.terms.id,
    entry: entry.bytes,
  });
}
