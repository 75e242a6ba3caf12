// What honest people are promised, checked from their pages and logs and from what the test knows they pressed.

import { Ledger } from '../../../src/agreement/ledger';
import { readEntry } from '../../../src/dealer/bodies';
import { covers } from '../../../src/room/consent';
import { bodiesOf, chainOf } from '../kit';
import { deviceOf, keyOf, refereeOf, shown } from '../tables';

export function insist(holds, promise, what) {
  if (!holds) throw Object.assign(new Error(`${promise}: ${what}`), { promise });
}

export class Promises {
  /** By person: all that they have agreed to by a press. */
  agreed = new Map();
  /** When each device that has been closed for good was. */
  closed = new Map();
  #finals = new Map();
  #unsealed = new Set();
  /** By person and game: when they joined it, as their floor said while its keys were secret. */
  #joined = new Map();
  #turns = new Map();

  constructor(room, cheat, honest) {
    Object.assign(this, { room, cheat, honest });
  }

  agree(guest, settings = guest.snapshot.settings) {
    this.agreed.set(keyOf(guest), [...(this.agreed.get(keyOf(guest)) ?? []), settings]);
  }

  /** After every delivery. A turn begins on a page when it first waits for that person's move. */
  watch() {
    for (const guest of this.honest()) {
      // A new device may be shown any old record of its person, and answers only for its own.
      const { record } = guest.table.self;
      insist(
        record?.device !== guest.table.identity.device.key || !this.#unsealed.has(record.accepts),
        'one deal',
        'a game whose keys are public is accepted',
      );
      const { floor } = guest.table.notes.now;
      const seat = `${keyOf(guest)} ${floor?.game}`;
      if (!this.#unsealed.has(floor?.game)) this.#joined.set(seat, floor?.joined);
      else insist(floor.joined === this.#joined.get(seat), 'one deal', 'a game whose keys are public is joined anew');
      const game = shown(guest);
      for (const { person, since } of game?.online.purpose === 'move' ? game.online.awaited : []) {
        const turn = `${guest.node} ${game.id} ${game.online.checks.moves} ${person}`;
        if (!this.#turns.has(turn)) this.#turns.set(turn, this.room.network.now);
        insist(since >= this.#turns.get(turn) - 1000, 'time', 'a clock ran before its turn');
      }
    }
  }

  check() {
    for (const guest of this.honest()) {
      const { snapshot, table } = guest;
      insist(
        !snapshot.trouble && snapshot.game?.halt?.kind !== 'fault',
        'progress',
        `a page has stopped: ${snapshot.trouble}`,
      );
      for (const [device, at] of this.closed)
        insist(
          this.room.network.now - at < 30_000 || !table.network.presence.isFresh(device),
          'time',
          'somebody who is gone counts as there',
        );
      if (snapshot.game) this.#checkGame(guest, snapshot.game);
    }
  }

  #checkGame(guest, { id, online, outcome, halt, seats }) {
    const { terms } = refereeOf(guest);
    const { people, settings } = terms.proposal;
    const isCheat = (person) => people[person].key === keyOf(this.cheat);
    insist(
      online.cheats.every(({ person }) => isCheat(person)),
      'blame',
      'an honest player is named',
    );
    const { conflict } = refereeOf(guest).ledger;
    insist(!conflict || isCheat(conflict.person), 'one story', 'an honest person’s devices disagree');
    if (bodiesOf(chainOf(guest), 'keys').length > 0)
      insist(
        this.agreed.get(keyOf(guest)).some((consent) => covers(consent, settings, people.length)),
        'consent',
        'a game was accepted on terms that nobody pressed for',
      );
    if (bodiesOf(chainOf(guest), 'unseal').length > 0) this.#unsealed.add(id);
    const final = this.#finals.get(`${guest.node} ${id}`);
    if (online.final) this.#finals.set(`${guest.node} ${id}`, JSON.stringify(outcome));
    insist(!final || (final === JSON.stringify(outcome) && !halt), 'finality', 'a final result has changed');
    const me = guest.table.game.player?.me.person;
    const { deck, position } = refereeOf(guest).deal;
    const isReadable = (seat) =>
      deck.known.some((face, card) => face >= 0 && position.open[card] < 0 && position.seenBy[card] === 1 << seat);
    for (const [seat, { person }] of terms.proposal.seats.entries())
      insist(
        person === me || seats[seat].faceUp || !isReadable(seat),
        'secrecy',
        'a hand that is shown as secret is readable',
      );
  }

  /** Once the honest have heard all that each other holds. */
  checkHealed(players) {
    this.check();
    for (const id of new Set(players.map((guest) => shown(guest)?.id))) {
      const together = players.filter((guest) => id && shown(guest)?.id === id && guest.table.game.plays);
      if (together.length === 0) continue;
      const [first] = together;
      const ledger = new Ledger();
      for (const { entry, person } of together.flatMap((guest) => [...refereeOf(guest).said.values()])) {
        const { act } = readEntry(refereeOf(first).terms, entry, person);
        if (act) ledger.add(act);
      }
      const conflict = ledger.conflict ?? together.map((guest) => refereeOf(guest).ledger.conflict).find(Boolean);
      const honestKeys = players.map(keyOf);
      const culprit = conflict && refereeOf(first).terms.proposal.people[conflict.person].key;
      insist(
        !honestKeys.includes(culprit),
        'one story',
        'an honest person’s devices disagree, though each was in step before it wrote',
      );
      for (const guest of conflict ? together : [])
        insist(
          shown(guest).halt || shown(guest).outcome || guest.snapshot.inLobby,
          'secrecy',
          'a game goes on after a conflict',
        );
      if (conflict) continue;
      const states = new Set(
        together.map((guest) => JSON.stringify([refereeOf(guest).agreement.running, shown(guest).outcome])),
      );
      insist(states.size === 1, 'finality', 'honest players follow two histories with no conflict');
      for (const guest of shown(first).online.final ? together : []) {
        const counted = guest.table.room.results
          .get(id)
          ?.finish?.people.flatMap(({ won }, person) => (won ? person : []));
        insist(
          String(counted) === String(shown(guest).outcome.winners),
          'the record',
          'a final result is not in the standings',
        );
      }
    }
  }

  reopen(guest) {
    this.closed.delete(deviceOf(guest));
  }

  close(guest) {
    guest.table.stop();
    this.closed.set(deviceOf(guest), this.room.network.now);
  }
}
