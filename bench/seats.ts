import { hash } from '../src/crypto/hash';
import { identityOf } from '../src/crypto/person';
import { termsOf } from '../src/dealer/proposal';
import { defaultOptions } from '../src/engine/game';
import { range } from '../src/engine/lists';
import { findGame, GAMES } from '../src/games';
import { LogDocument } from '../src/log/document';
import { makeEntry } from '../src/log/entry';
import { SealedGame } from '../src/online/sealed-game';
import { GAME_POLICY } from '../src/records/sealed-log';

/** Each seat's end of one sealed game, with no table round it. `charged` runs the work that is a seat's. */
export function sealedSeats(id, seats, seed, { staged = false, charged = (_seat, work) => work() } = {}) {
  const { game } = findGame(GAMES, id);
  const identities = range(seats).map((seat) =>
    identityOf('bench', hash('bench secret', seed, seat), hash('bench signer', seed, seat)),
  );
  const signers = identities.map(({ device }) => device);
  const terms = termsOf(GAMES, 'bench', {
    format: 3,
    series: null,
    settings: { game: id, version: game.version, options: defaultOptions(game), standIns: true, clock: 0 },
    people: signers.map(({ owner }, seat) => ({
      key: owner.person,
      nonce: hash('bench nonce', seed, seat).slice(0, 16),
      name: `Seat ${seat}`,
    })),
    seats: range(seats).map((person) => ({ person, bot: null })),
  });
  const host = {
    now: () => 0,
    wake() {},
    staged,
    writer: () => 'here',
    floor: () => ({ game: terms.id, drops: 0, ballot: 0, step: 0, running: '' }),
    hasCaughtUp: () => true,
    filed() {},
    deviceOf() {},
    isHere: () => true,
  };
  const games = identities.map((identity, person) =>
    charged(person, () => {
      const document = new LogDocument({ table: 'bench', document: terms.id }, { ...GAME_POLICY, admits: () => true });
      return new SealedGame(terms, document, { ...host, identity });
    }),
  );

  /** Signs a seat's next entry, if it has one. */
  const write = (seat) => {
    const own = games[seat];
    const statement = own.next();
    const head = own.document.chain(signers[seat].key).at(-1);
    const entry = statement && makeEntry(signers[seat], own.document.place, head, statement);
    if (entry) {
      own.wrote(entry);
      own.document.admit(entry.bytes, 'stored');
    }
    return entry;
  };
  return { games, write };
}

/** The keys, shuffles and deal of a game. `charged` runs each seat's work, its signatures and its gate included. */
export function setUp(id, seats, seed, charged) {
  const { games, write } = sealedSeats(id, seats, seed, { charged });
  for (let round = 0; round < 200; round++) {
    for (const [seat, own] of games.entries()) {
      const entry = charged(seat, () => {
        own.advance();
        const [move] = own.snapshot().moves;
        if (move?.kind === 'pick') own.obey({ kind: 'move', move });
        return write(seat);
      });
      for (const [other, { document }] of entry ? games.entries() : [])
        if (other !== seat) charged(other, () => document.admit(entry.bytes, 'peer'));
    }
    if (games.every(({ referee }) => referee.steps.task.purpose === 'move' && referee.deal.checks.cards > 0)) return;
  }
  throw new Error('The deal did not finish');
}
