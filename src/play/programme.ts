import { read } from '../crypto/encoding';
import { secretsFrom } from '../crypto/keys';
import { gameSeed, type Identity } from '../crypto/person';
import type { Me } from '../dealer/task';
import type { Desk } from '../lobby/desk';
import { isAgreed, type Offer } from '../lobby/lobby';
import { type Contract, proposalSchema } from '../lobby/proposal';
import type { Talk } from '../lobby/talk';
import type { Journal } from '../log/journal';
import { storeContract, storedContract } from '../records/contracts';
import { type Agreeing, companyOf } from './agreeing';
import type { Inheritance } from './inheritance';
import { gamePolicy, OnlineGame } from './online-game';
import type { TableHost } from './table-host';

export interface ProgrammeParts {
  table: string;
  host: TableHost;
  identity: Identity;
  journal: Journal;
  talk: Talk;
  desk: Desk;
  agreeing: Agreeing;
  inheritance: Inheritance | undefined;
  wake(): void;
}

/** Which game one browser has open. A player stays in theirs until it has ended and they have chosen to go on. */
export class Programme {
  game: OnlineGame | undefined;
  private readonly looked = new Set<string>();

  constructor(private readonly parts: ProgrammeParts) {}

  /** Our person is in a game that is still going on. */
  get playing(): boolean {
    return this.game?.player !== undefined && !this.game.endedForUs;
  }

  get inLobby(): boolean {
    return !this.game || (this.parts.desk.notes.left && !this.playing);
  }

  /** The game that the others are playing now, if it is not the one that we have open. */
  get current(): (Offer & Contract) | undefined {
    const live = this.agreed.findLast(({ inOrder }) => inOrder);
    // A resigner is done with a game that goes on.
    const over = live && live.done.length * 2 >= live.signatures.length;
    return live && !over && live.terms.id !== this.game?.terms.id ? live : undefined;
  }

  private get agreed(): (Offer & Contract)[] {
    const { talk, identity } = this.parts;
    // Only a game's log can tell whether another's decline ended it. A device that takes over a seat goes and looks.
    const stands = ({ terms, declined }: Offer): boolean => {
      const place = terms.proposal.people.findIndex(({ key }) => key === identity.person.author);
      const takesOver = place >= 0 && terms.proposal.people[place].author !== identity.device.author;
      return declined.length === 0 || terms.id === this.game?.terms.id || (takesOver && !declined.includes(place));
    };
    return talk.lobby.offers.filter(isAgreed).filter(stands);
  }

  async resume(): Promise<void> {
    const { host, table, desk } = this.parts;
    const { game } = desk.notes;
    const contract = game && (await storedContract(host.shelf, host.vault, table, game));
    if (contract) await this.load(contract);
  }

  async follow(): Promise<void> {
    const { talk, desk, agreeing, host, journal } = this.parts;
    for (const { terms } of talk.lobby.offers) {
      if (this.looked.has(terms.id)) continue;
      this.looked.add(terms.id);
      if (await host.vault.get(`game/${terms.id}`)) agreeing.opened.add(terms.id);
    }
    const { game } = this;
    const offer = talk.lobby.offers.find(({ terms }) => terms.id === game?.terms.id);
    if (game) await this.hearDeclines(game, offer?.declined ?? []);
    if (game?.calledOff) {
      journal.unload(game.document);
      this.game = undefined;
      if (agreeing.company !== companyOf(game.terms.proposal)) await agreeing.arrive();
      await desk.note({ game: null, left: false, accepted: null });
    } else if (game?.player && game.terms.format > 1) await this.report(game, offer);
    const next = await this.next();
    if (next) await this.open(next);
    await agreeing.declineAgain();
  }

  /** Ends a game for a device that can't get its seat, and so writes nothing in the game itself. */
  async decline(game: OnlineGame, person: number): Promise<void> {
    await this.parts.talk.post({ kind: 'decline', id: game.terms.id });
    await this.hearDeclines(game, [person]);
  }

  private async hearDeclines(game: OnlineGame, declined: readonly number[]): Promise<void> {
    const { desk } = this.parts;
    await desk.note({ decliners: [...new Set([...desk.notes.decliners, ...declined])] });
    game.hear(desk.notes.decliners);
  }

  /** Keeps our game on the lobby's open page, where watchers and our other devices look for it. */
  private async report(game: OnlineGame, offer: Offer | undefined): Promise<void> {
    const { talk } = this.parts;
    const proposal = read(proposalSchema, game.terms.proposal);
    if (!proposal || !game.player || !game.holdsSeat) return;
    const { person } = game.player.me;
    const isNamed = offer !== undefined && isAgreed(offer);
    if (!game.endedForUs && !(isNamed && offer.vouched.includes(person)))
      await talk.post({ kind: 'agreed', proposal, signatures: game.contract.signatures });
    else if (game.endedForUs && isNamed && !offer.done.includes(person))
      await talk.post({ kind: 'done', id: game.terms.id });
  }

  private async next(): Promise<Contract | undefined> {
    const { desk, identity, agreeing, inheritance } = this.parts;
    const { agreed, game } = this;
    const isOpen = ({ terms }: Contract): boolean => terms.id === game?.terms.id;
    const inherited = desk.notes.game === null && agreed.length === 0 ? await inheritance?.game() : undefined;
    if (inherited) return inherited;
    const placeIn = ({ terms }: Offer): number =>
      terms.proposal.people.findIndex(({ key }) => key === identity.person.author);
    const isVouched = (offer: Offer): boolean => offer.vouched.includes(placeIn(offer));
    // Another's word that we agreed on a game is taken only by a device that is looking for its seat, for want of ours.
    const isTrusting = (!game || desk.notes.claim !== 'none') && !agreed.some(isVouched);
    const ours = agreed.findLast(
      (offer) =>
        placeIn(offer) >= 0 &&
        offer.terms.proposal.people[placeIn(offer)].author !== identity.device.author &&
        (isTrusting || isVouched(offer)),
    );
    // Another device of ours may have seen this game to its end, and agreed on a later one.
    const finishedElsewhere = agreed.some((offer) => isOpen(offer) && offer.done.includes(placeIn(offer)));
    if (this.playing && !finishedElsewhere) return undefined;
    const signed = agreed.find(({ terms }) => terms.id === desk.notes.accepted);
    if (signed) return signed;
    const last = agreed.findIndex((offer) => isOpen(offer) && (isTrusting || isVouched(offer)));
    const isNew = ours && !agreeing.opened.has(ours.terms.id) && agreed.indexOf(ours) > last;
    if (isNew && (!ours.done.includes(placeIn(ours)) || ours === agreed.at(-1))) return ours;
    const { current } = this;
    const free = !game || desk.notes.left || (!game.player && game.ended);
    return free && current && placeIn(current) < 0 && !desk.notes.accepted ? current : undefined;
  }

  private async open(contract: Contract): Promise<void> {
    const { host, desk, agreeing } = this.parts;
    await storeContract(host.vault, contract);
    await desk.note({
      game: contract.terms.id,
      left: false,
      decliners: [],
      accepted: null,
      rematch: null,
      earlier: [],
    });
    agreeing.opened.add(contract.terms.id);
    await this.load(contract);
  }

  private async load(contract: Contract): Promise<void> {
    const { host, journal, desk, wake } = this.parts;
    const { terms } = contract;
    const me = await this.me(contract);
    const document = await journal.load(
      terms.id,
      gamePolicy(terms, () => this.game?.referee),
    );
    if (this.game) journal.unload(this.game.document);
    this.game = new OnlineGame(
      contract,
      document,
      me,
      { think: (thought) => host.think(thought), now: () => host.world.now(), wake, staged: host.staged },
      desk.notes.wait,
    );
    journal.share(document);
    wake();
  }

  private async me({ terms }: Contract): Promise<Me | undefined> {
    const { identity, inheritance, host } = this.parts;
    if (terms.format === 1) return inheritance?.me(terms, host.world.randomBytes(32));
    const person = terms.proposal.people.findIndex(({ key }) => key === identity.person.author);
    const secrets = secretsFrom(gameSeed(identity.secret, terms.id));
    return person < 0 ? undefined : { author: identity.device.author, person, key: identity.person, secrets };
  }
}
