// One whole table against the adversary: lobby, games and rematches, with honest people who do what their pages offer.
import { pick, seededRandom } from '../../../src/engine/random';
import { findGame } from '../../../src/games';
import { chainOf } from '../kit';
import {
  anotherDevice,
  click,
  keyOf,
  lobbyOf,
  mayMove,
  pass,
  refereeOf,
  roleOf,
  SHELF,
  shown,
  verdictOf,
} from '../tables';
import { Adversary } from './adversary';
import { insist, Promises } from './promises';

const REAL = ['lost-cities', 'meeple-circus', 'smash-up'];
const REAL_EVERY = 19;
const BEATS = 60;

/** Every nineteenth table plays one of the three games, and the rest a short one that uses every kind of step. */
export function tableFor(seed) {
  const game = seed % REAL_EVERY === 0 ? REAL[(seed / REAL_EVERY) % REAL.length] : 'large-medley';
  const people = pick([2, 2, 3, 3, 3, 3, 3, 4, 4, 5], seededRandom(seed, 5));
  return { game, people: Math.min(people, findGame(SHELF, game).game.seats.max), relays: Number(seed % 4 === 0) };
}

class Siege {
  async run(seed) {
    const { game, people, relays } = tableFor(seed);
    const random = seededRandom(seed, 6);
    const room = await lobbyOf(people, game, seed, relays);
    const cheat = pick(room.guests, random);
    const players = room.guests.filter((guest) => guest !== cheat);
    const watcher = await room.open();
    const honest = () => room.guests.filter((guest) => guest !== cheat && guest !== watcher && !guest.table.stopped);
    const promises = new Promises(room, cheat, honest);
    const adversary = new Adversary(room, cheat, watcher, random, random(4));
    Object.assign(this, { room, cheat, players, watcher, promises, adversary, random });
    for (const guest of players) promises.agree(guest);
    room.afterStep = () => promises.watch();

    const zeal = pick([1, 3, 8], random);
    for (let beat = 0; beat < BEATS; beat++) {
      if (random(zeal) === 0) adversary.act();
      for (const guest of [...players, cheat]) if (random(3) > 0) this.behave(guest);
      await this.mishap();
      await pass(room, pick([30, 100, 400, 3000], random));
      promises.check();
    }
    return { deeds: adversary.deeds, ending: await this.heal() };
  }

  /** Presses something that the page offers. */
  behave(guest, isEnding = false) {
    const { random, promises } = this;
    const { table, snapshot } = guest;
    const { prompt, company, game, inLobby, settings } = snapshot;
    const isOver = inLobby || game.outcome || game.halt;
    if (isOver && !isEnding && random(3) === 0) {
      if (company) table.command({ kind: 'start', company });
      else if (inLobby && snapshot.games.length > 0 && random(2))
        table.command({ kind: 'watch', game: pick(snapshot.games, random).id });
      else if (!inLobby) table.command({ kind: 'lobby' });
      else if (prompt.kind === 'needs-ready' && random(2)) {
        promises.agree(guest);
        table.command({ kind: 'ready', seen: settings });
      }
    }
    if (isOver) return;
    const { vote, awaited, role } = game.online;
    const absent = awaited.find(({ me, awaySince, remedy }) => !me && awaySince !== null && remedy === 'stand-in');
    if (mayMove(guest)) click(guest, pick(game.moves, random));
    else if (vote?.asksUs) table.command({ kind: 'vote', ballot: String(vote.person), yes: isEnding || random(5) > 0 });
    else if (role === 'voted-out') table.command({ kind: 'take-seat' });
    else if (absent && !isEnding) table.command({ kind: 'stand-in', person: absent.person });
  }

  async mishap() {
    const { room, players, cheat, watcher, random } = this;
    const { network } = room;
    const index = random(players.length);
    const guest = players[index];
    const dice = random(40);
    if (dice === 0) await room.open(guest.node);
    else if (dice === 1)
      network.reaches = (a, b) => [a, b].some((node) => node === cheat.node || node === watcher.node);
    else if (dice === 2) network.reaches = (a, b) => a !== guest.node && b !== guest.node;
    else if (dice < 7) network.reaches = () => true;
    else if (dice === 7 && room.guests.length < 8 && roleOf(guest) === 'playing') await this.moveSeat(index);
    else if (dice === 8 && players.length > 1) await this.sleep(guest);
  }

  /** A page is closed for about a minute, while the others do what they can. */
  async sleep(guest) {
    const { room, players, promises, adversary } = this;
    promises.close(guest);
    for (let beat = 0; beat < 12; beat++) {
      adversary.act();
      for (const other of players) if (other !== guest) this.behave(other);
      await pass(room, 5000);
      promises.check();
    }
    promises.reopen(guest);
    await room.open(guest.node);
  }

  /**
   * The old device is cut off, and may move meanwhile. It is closed, or comes back to honest players once they have
   * the new one's answer. A cheat who is all that either hears could make them disagree, which is a stated limit.
   */
  async moveSeat(index) {
    const { room, players, cheat, watcher, random, promises } = this;
    const { network, relays } = room;
    const old = players[index];
    if (players.length < 2 || players.some((guest) => shown(guest)?.id !== shown(old).id)) return;
    network.reaches = () => true;
    await pass(room, 8000);
    network.reaches = (a, b) =>
      a !== old.node &&
      b !== old.node &&
      ![a, b].some((node) => [cheat.node, watcher.node].includes(node) && a + b - node === room.guests.length - 1);
    for (const relay of relays) relay.reaches = (node) => node !== old.node;
    const phone = await anotherDevice(room, old);
    players[index] = phone;
    await pass(room, 9000);
    for (const [guest, choice] of [
      [old, 0],
      [phone, -1],
    ])
      if (mayMove(guest)) click(guest, shown(guest).moves.at(choice));
    await pass(room, 3000);
    if (random(2) || relays.length > 0 || !shown(phone) || chainOf(phone).length === 0) promises.close(old);
    network.reaches = (a, b) => ![a, b].some((node) => node === cheat.node || node === watcher.node);
    await pass(room, 8000);
    if (!old.table.stopped) promises.close(old);
    network.reaches = () => true;
  }

  /** The cheat falls silent and the network mends. The others must then get to an end by what their pages offer. */
  async heal() {
    const { room, players, cheat, watcher, promises } = this;
    for (const { table } of [cheat, watcher]) table.stop();
    room.network.reaches = () => true;
    await pass(room, 20_000);
    const isOn = ({ snapshot: { stage } }) => stage === 'playing';
    for (let beat = 0, quiet = 0; players.some(isOn); beat++) {
      insist(beat < 5000, 'progress', 'the game never ends');
      const before = players.map((guest) => shown(guest)?.online.checks.entries).join();
      for (const guest of players) this.behave(guest, true);
      await pass(room, 200);
      quiet = before === players.map((guest) => shown(guest)?.online.checks.entries).join() ? quiet + 1 : 0;
      if (quiet > 0 && quiet % 50 === 0) for (const guest of players.filter(isOn)) this.unstick(guest, quiet);
    }
    await pass(room, 10_000);
    promises.checkHealed(players);
    const game = shown(players[0]);
    if (game?.outcome && !game.overruled && players[0].table.game.plays) {
      const verdict = await verdictOf(players[0].table.game.savedGame());
      insist(
        verdict.valid && String(verdict.winners) === String(game.outcome.winners),
        'the record',
        `the saved game fails: ${verdict.reason}`,
      );
    }
    return (game && refereeOf(players[0]).end?.kind) ?? 'none';
  }

  unstick(guest, quiet) {
    const { awaited } = shown(guest).online;
    const { people } = refereeOf(guest).terms.proposal;
    const culprit = awaited.find(({ person }) => people[person].key === keyOf(this.cheat));
    insist(
      culprit && quiet < 300,
      'progress',
      `the page waits for ${awaited.map(({ name }) => name)}, at ${shown(guest).online.purpose}`,
    );
    if (roleOf(guest) !== 'playing') return;
    const kind = { 'stand-in': 'stand-in', claim: 'claim' }[culprit.remedy] ?? (quiet > 100 && 'abandon');
    if (kind) guest.table.command({ kind, person: culprit.person });
  }
}

/** Plays one table against the adversary. A failure names its seed, and its `promise`. */
export async function besiege(seed) {
  try {
    return await new Siege().run(seed);
  } catch (cause) {
    const { game, people } = tableFor(seed);
    throw Object.assign(new Error(`Seed ${seed} (${game}, ${people} people): ${cause.message}`, { cause }), {
      promise: cause.promise,
    });
  }
}
