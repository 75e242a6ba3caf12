import { GAMES } from '../../src/games';
import { MemoryVault } from '../../src/log/vault';
import { parseSavedGame } from '../../src/records/saved-game';
import { verifySavedGame } from '../../src/records/verify';
import { Venue } from '../../src/simulation/venue';
import { largeMedley, medley } from './medley';
import { rememberAnswers } from './remember';

rememberAnswers();

export const SHELF = [...GAMES, medley, largeMedley];
export const older = () => import('../../src/legacy');
export const CLEAN = { valid: true, cheats: [], unsigned: [] };
export const NAMES = ['Ava', 'Bijan', 'Cyrus', 'Dara', 'Elham'];

export async function lobbyOf(people, game = 'medley', seed = 1, relays = 0) {
  const room = new Venue(SHELF, seed);
  while (room.relays.length < relays) room.addRelay();
  await room.gather(game, NAMES.slice(0, people));
  return room;
}

/** A table that has been dealt up to its first choice. */
export async function tableOf(people, game = 'medley', seed = 1) {
  const room = await lobbyOf(people, game, seed);
  await room.start();
  return dealt(room);
}

export async function dealt(room, guests = room.guests) {
  await reach(room, () => guests.every((guest) => shown(guest)?.onTurn.length > 0 && !guest.snapshot.inLobby));
  return room;
}

/** Another device of this guest's person, opened by a seat link. */
export const anotherDevice = (room, { table }) => room.open(room.guests.length, new MemoryVault(), table.seatPass());

export async function change(room, { table }, settings) {
  table.command({ kind: 'settings', settings });
  await pass(room, 500);
}

export async function rematch(room, guests = room.guests) {
  const { id } = shown(guests[0]);
  for (const { table } of guests) table.command({ kind: 'rematch' });
  await reach(room, () => guests.every((guest) => shown(guest).id !== id));
  await dealt(room, guests);
}

export const shown = (guest) => guest.snapshot.game;
export const refereeOf = (guest) => guest.table.game.referee;
export const dealOf = (guest) => refereeOf(guest).deal;
export const roleOf = (guest) => shown(guest)?.online.role;
export const keyOf = ({ table }) => table.identity.person.key;
export const deviceOf = ({ table }) => table.identity.device.key;
export const namesOf = ({ snapshot }) => snapshot.seats.map(({ name }) => name);
export const cheatsOf = (guest) => shown(guest).online.cheats.map(({ name, foul }) => ({ name, foul }));
export const hasFinished = (guest) => Boolean(shown(guest)?.outcome) && shown(guest).online.awaited.length === 0;
export const verdictOf = (text) => verifySavedGame(SHELF, parseSavedGame(new TextEncoder().encode(text)), older);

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
  if (new Set(guests.map((guest) => JSON.stringify([shown(guest).id, shown(guest).outcome]))).size > 1)
    throw new Error('The table is split');
  return verdictOf(guests[0].table.game.savedGame());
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
  await reach(room, () => others.every((guest) => shown(guest).online.vote?.asksUs));
  for (const guest of others) guest.table.command({ kind: 'vote', ballot: String(person), yes: true });
  await reach(room, () => [proposer, ...others].every((guest) => dealOf(guest).exposed.has(person)));
}
