import { sameBytes, toHex } from '../crypto/encoding';
import { openPart } from '../crypto/escrow';
import { add, type Scalar, times, timesBase } from '../crypto/group';
import { secretsFrom } from '../crypto/keys';
import { gameSeed } from '../crypto/person';
import { Referee } from '../dealer/referee';
import { type Escrow, type Person, present } from '../dealer/roster';
import type { Steps } from '../dealer/steps';
import { HIDDEN } from '../engine/game';
import { same } from '../engine/plain';
import { covers } from '../lobby/consent';
import type { Consent } from '../lobby/proposal';
import type { Entry } from '../log/entry';
import type { OnlineGame } from '../play/online-game';
import type { Adversary } from './adversary';
import type { Guest } from './room';

export type Invariant = 'one deal' | 'consent' | 'finality' | 'secrecy' | 'progress' | 'the record' | 'no blame';

export class Violation extends Error {
  constructor(
    readonly invariant: Invariant,
    what: string,
  ) {
    super(`${invariant}: ${what}`);
  }
}

/** What one honest person has done at their pages, kept apart from anything that their browser believes. */
export interface Mind {
  consent: Consent;
  /** They are in the lobby or have pressed Rematch, and these games were on offer when they came to the lobby. */
  willing: boolean;
  earlier: Set<string>;
  /** By game, the people for whom they have asked for a stand-in, or agreed to one. */
  against: Set<string>;
}

/** What has been seen of one honest device. It outlasts reloads. */
interface Seen {
  lobby: Set<string>;
  /** The game in which it has sent a share or a roll, until that ends. */
  dealing?: string;
  results: Map<string, unknown>;
  settled: Map<string, string>;
  wait?: { mark: string; since: number; referee: Steps };
  /** The game and the number of its entries at the last look. */
  looked?: [OnlineGame, number];
}

function kindOf({ body }: Entry): unknown {
  return typeof body === 'object' && body !== null && 'kind' in body ? body.kind : undefined;
}

function field<T>({ body }: Entry, name: string): T {
  return (body as Record<string, T>)[name];
}

/** Watches every honest browser and all that the cheat holds, and throws at the first promise that is broken. */
export class Invariants {
  private readonly seen = new Map<number, Seen>();
  private readonly escrows = new Map<string, Set<Escrow>>();
  /** By game and person, the honest card keys that the cheat has worked out. */
  private readonly stolen = new Set<string>();
  private pried = '';

  constructor(
    private readonly adversary: Adversary,
    private readonly honest: () => Guest[],
    private readonly mindOf: (guest: Guest) => Mind,
  ) {}

  check(): void {
    for (const guest of this.honest()) {
      const seen: Seen = this.seen.get(guest.node) ?? { lobby: new Set(), results: new Map(), settled: new Map() };
      this.seen.set(guest.node, seen);
      if (guest.snapshot.trouble) throw new Violation('progress', `a browser stopped with "${guest.snapshot.trouble}"`);
      this.consent(guest, seen);
      this.oneDeal(guest, seen);
      const { game } = guest.table;
      if (!game || (seen.looked?.[0] === game && seen.looked[1] === game.document.entries.length)) continue;
      seen.looked = [game, game.document.entries.length];
      this.finality(guest, game, seen);
      this.waits(game, seen);
      this.blame(guest, game);
      const { escrow } = game.referee.sitting.roster;
      if (escrow) this.escrows.set(game.terms.id, (this.escrows.get(game.terms.id) ?? new Set<Escrow>()).add(escrow));
    }
    this.secrecy();
  }

  private consent(guest: Guest, seen: Seen): void {
    const { talk, signer, lobby } = guest.table;
    for (const entry of talk.documents.lobby.chain(signer.author)) {
      if (kindOf(entry) !== 'accept' || seen.lobby.has(entry.hash)) continue;
      seen.lobby.add(entry.hash);
      const id = field<string>(entry, 'id');
      const proposal = lobby.offers.find(({ terms }) => terms.id === id)?.terms.proposal;
      const mind = this.mindOf(guest);
      if (proposal && !covers(mind.consent, proposal.settings, proposal.people.length))
        throw new Violation('consent', 'a browser signed settings that its person had not agreed to');
      if (!mind.willing || mind.earlier.has(id))
        throw new Violation(
          'consent',
          `a browser signed a game ${mind.willing ? 'that was offered before its person came' : 'unasked'}`,
        );
    }
  }

  private oneDeal({ table, snapshot }: Guest, seen: Seen): void {
    const { game, signer } = table;
    const finishedElsewhere = table.lobby.offers.some(
      ({ terms, done }) =>
        terms.id === seen.dealing &&
        done.some((person) => terms.proposal.people[person].key === table.identity.person.author),
    );
    if (seen.dealing && game?.terms.id !== seen.dealing && !finishedElsewhere) {
      const left = seen.looked?.[0];
      if (left?.terms.id !== seen.dealing || !left.endedForUs)
        throw new Violation('one deal', 'a browser left a game that had been dealt');
    }
    const hasDealt = game?.document
      .chain(signer.author)
      .some((entry) => kindOf(entry) === 'shares' || kindOf(entry) === 'roll');
    seen.dealing = game && hasDealt && !game.endedForUs ? game.terms.id : undefined;
    const before = seen.looked?.[0];
    // Whoever played a game to its end is shown the result, and stays with it until they themselves go on.
    if (before && before !== game && before.holdsSeat && before.outcome && before.terms.id !== game?.terms.id) {
      const movedOn = this.mindOf({ table, snapshot } as Guest).willing || table.handOver.elsewhere;
      if (!movedOn) throw new Violation('the record', 'a player was taken away from a result');
    }
  }

  private finality({ table, snapshot }: Guest, game: OnlineGame, seen: Seen): void {
    const { id } = game.terms;
    const { referee } = game;
    const outcome = snapshot.game?.outcome ?? null;
    if (seen.results.has(id) && game.holdsSeat && !same(seen.results.get(id), outcome))
      throw new Violation('finality', 'a result changed');
    if (outcome && game.holdsSeat) seen.results.set(id, outcome);
    const settled = seen.settled.get(id);
    if (settled && !referee.hasReached(settled) && !game.halt)
      throw new Violation('finality', 'a settled step was reopened');

    // Worked out from the entries alone: the latest step under which everyone present has given an answer.
    const answers = game.document.entries.filter(
      (entry) =>
        referee.hasReached(entry.running) &&
        !['vote', 'motion', 'onward', 'confirm', 'resign', 'abandon'].includes(String(kindOf(entry))),
    );
    const { roster } = referee.sitting;
    const latest = present(roster).map((person) =>
      answers.findLast(
        (entry) =>
          entry.author === roster.members[person].author &&
          entry.seq >= roster.members[person].since &&
          !referee.wasVoided(entry.running) &&
          entry.running !== referee.running,
      ),
    );
    const [first] = latest.toSorted((a, b) => (a?.step ?? 0) - (b?.step ?? 0));
    if (first && !latest.includes(undefined)) seen.settled.set(id, first.running);
    const unsealed = game.document.chain(table.signer.author).some((entry) => kindOf(entry) === 'unseal');
    const signed = (person: Person): boolean =>
      answers.some((entry) => kindOf(entry) === 'result' && referee.personBehind(entry.author) === person);
    if (unsealed && !present(roster).every(signed))
      throw new Violation('finality', 'a card key was published before all had signed');
  }

  private waits(game: OnlineGame, seen: Seen): void {
    const { position, roster } = game.referee.sitting;
    const mark = `${game.terms.id} ${position.moves} ${roster.members.map(({ exposed }) => Boolean(exposed))}`;
    const { since } = game.waiting;
    // A vote that takes the game back undoes moves, and those are then made anew.
    const rewound = seen.wait?.referee !== game.referee && seen.wait?.referee.overtaken;
    const sameGame = seen.wait?.mark === mark && game.player && !rewound;
    if (sameGame && since !== seen.wait?.since) throw new Violation('progress', 'the wait began again without a move');
    seen.wait = { mark, since, referee: game.referee };
  }

  private blame({ snapshot }: Guest, game: OnlineGame): void {
    const cheat = this.adversary.devices[0].table.identity.person.author;
    const named = snapshot.game?.online?.cheats ?? [];
    const names = snapshot.game?.seats.flatMap(({ name }) => name ?? []) ?? [];
    if (
      named.some(({ person }) => game.terms.proposal.people[person].key !== cheat) ||
      new Set(names).size < names.length
    )
      throw new Violation('no blame', 'an honest player was named');
  }

  private secrecy(): void {
    const games = this.adversary.devices.flatMap(({ table }) => (table.game?.player ? table.game : []));
    const held = games.map(({ document }) => document.entries.length).join() + this.adversary.planted.length;
    if (held === this.pried) return;
    this.pried = held;
    for (const { table } of this.honest()) {
      const { game } = table;
      const own = game?.player?.me.secrets.seed;
      if (game && own && this.adversary.planted.some((secret) => sameBytes(gameSeed(secret, game.terms.id), own)))
        throw new Violation('secrecy', 'a link from the cheat fixed an honest seed');
    }
    for (const game of games) {
      const entries = games.flatMap((other) => (other.terms.id === game.terms.id ? other.document.entries : []));
      this.pryKeys(game, entries);
      this.pryCards(game);
    }
  }

  /** Adds the cheat's own part of each key to every part that anybody has published, in any history. */
  private pryKeys(game: OnlineGame, entries: readonly Entry[]): void {
    const me = game.player?.me;
    const published = entries.filter((entry) => kindOf(entry) === 'part').map((entry) => field<Scalar>(entry, 'part'));
    if (!me || published.length === 0) return;
    const { id, proposal } = game.terms;
    for (const escrow of this.escrows.get(id) ?? []) {
      for (const [dealer, { split, binding }] of escrow.splits) {
        const index = escrow.people.filter((person) => person !== dealer).indexOf(me.person);
        if (index < 0 || this.stolen.has(`${id} ${dealer}`)) continue;
        const own = openPart(split, index, times(me.secrets.escrow.secret, split.ephemeral), binding);
        const known = new Map([...published, ...(own ? [own] : [])].map((part) => [toHex(timesBase(part)), part]));
        const parts = split.parts.flatMap(({ commitment }) => known.get(toHex(commitment)) ?? []);
        const victim = this.honest().find(({ table }) => table.identity.person.author === proposal.people[dealer].key);
        const key = victim && secretsFrom(gameSeed(victim.table.identity.secret, id)).card.secret;
        if (!key || parts.length < split.parts.length || !sameBytes(add(...parts), key)) continue;
        this.stolen.add(`${id} ${dealer}`);
        const voters = this.honest().filter(({ table }) =>
          escrow.people.some(
            (person) => person !== dealer && proposal.people[person].key === table.identity.person.author,
          ),
        );
        if (!voters.every((voter) => this.mindOf(voter).against.has(`${id} ${dealer}`)))
          throw new Violation('secrecy', 'the cheat has a key that not everyone voted to give up');
        const hasAll = escrow.people.every((person) => person === me.person || this.stolen.has(`${id} ${person}`));
        if (hasAll && !(escrow.people.length === 3 && this.adversary.forked))
          throw new Violation('secrecy', 'the cheat has every key');
      }
    }
  }

  /** The cheat's own referee holds every share that reached it. It must open no card that the rules hide from them. */
  private pryCards({ referee, terms, player }: OnlineGame): void {
    const { deck, position, roster } = referee.sitting;
    if (!(referee instanceof Referee) || referee.task.purpose !== 'move') return;
    const mask = terms.proposal.seats.reduce(
      (bits, { person }, seat) =>
        person === player?.me.person || roster.members[person].exposed ? bits | (1 << seat) : bits,
      0,
    );
    const leaked = deck.known.some(
      (face, card) => face !== HIDDEN && position.open[card] === HIDDEN && !(position.seenBy[card] & mask),
    );
    if (leaked) throw new Violation('secrecy', 'the cheat can read a hidden card');
  }
}
