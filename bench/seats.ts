import { hash } from '../src/crypto/hash';
import { secretsFrom } from '../src/crypto/keys';
import { identityOf } from '../src/crypto/person';
import { defaultOptions } from '../src/engine/game';
import { range } from '../src/engine/lists';
import { findGame, GAMES } from '../src/games';
import { termsOf } from '../src/lobby/proposal';
import { LogDocument } from '../src/log/document';
import { makeEntry } from '../src/log/entry';
import { gamePolicy, OnlineGame } from '../src/play/online-game';
import { cpu } from './statistics';

/** Each seat's end of one sealed game, with no table round it. `charged` runs the work that is a seat's. */
export function sealedSeats(id, seats, seed, { staged = false, charged = (_seat, work) => work() } = {}) {
  const { game } = findGame(GAMES, id);
  const signers = range(seats).map(
    (seat) => identityOf('bench', hash('bench secret', seed, seat), hash('bench signer', seed, seat)).device,
  );
  const terms = termsOf(GAMES, 'bench', {
    format: 2,
    follows: String(seed),
    settings: { game: id, version: game.version, options: defaultOptions(game), standIns: true, clock: 0 },
    people: signers.map(({ author, owner }, seat) => ({ key: owner.person, author, name: `Seat ${seat}` })),
    seats: range(seats).map((person) => ({ person, bot: null })),
  });
  const games = signers.map(({ author }, person) =>
    charged(person, () => {
      const document = new LogDocument(
        { table: 'bench', document: terms.id },
        gamePolicy(terms, () => games[person].referee),
      );
      const me = { author, person, secrets: secretsFrom(hash('bench seed', seed, person)) };
      return new OnlineGame({ terms }, document, me, { now: () => 0, wake() {}, staged });
    }),
  );

  /** Signs a seat's next entry, if it has one. */
  const write = (seat) => {
    const own = games[seat];
    const statement = own.next();
    const head = own.document.chain(signers[seat].author).at(-1);
    const entry = statement && makeEntry(signers[seat], own.document.place, head, statement);
    if (entry) {
      own.wrote(entry);
      own.document.admit(entry.bytes, 'stored');
    }
    return entry;
  };
  return { games, write };
}

/** Each seat's CPU for the keys, shuffles and deal of a game, its signatures and its gate included. */
export function setUpCost(id, seats, seed) {
  const costs = range(seats).map(() => 0);
  const charged = (seat, work) => {
    const started = cpu();
    const result = work();
    costs[seat] += cpu() - started;
    return result;
  };
  const { games, write } = sealedSeats(id, seats, seed, { charged });
  for (let round = 0; round < 200; round++) {
    for (const [seat, own] of games.entries()) {
      const entry = charged(seat, () => {
        own.advance();
        const [move] = own.snapshot(new Set()).moves;
        if (move?.kind === 'pick') own.play(move);
        return write(seat);
      });
      for (const [other, { document }] of entry ? games.entries() : [])
        if (other !== seat) charged(other, () => document.admit(entry.bytes, 'peer'));
    }
    if (games.every(({ referee }) => referee.task.purpose === 'move' && referee.sitting.checks.cards > 0)) return costs;
  }
  throw new Error('The deal did not finish');
}
