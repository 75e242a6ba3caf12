import { toHex } from '../crypto/encoding';
import { hash } from '../crypto/hash';
import type { Identity } from '../crypto/person';
import type { Terms } from '../dealer/terms';
import { same } from '../engine/plain';
import { findGame, type Shelf } from '../games';
import { type LobbyBody, playsOf } from '../lobby/bodies';
import { afterOwnChange, common, consentTo, covers, NO_CONSENT } from '../lobby/consent';
import type { Desk } from '../lobby/desk';
import { isAgreed, type Lobby, matchesLobby, nextSeries, type Offer, seating } from '../lobby/lobby';
import { chairOf } from '../lobby/places';
import { type AnyProposal, acceptance, type Consent, type Proposal, type Settings, termsOf } from '../lobby/proposal';
import type { Talk } from '../lobby/talk';

/** The game and its people, without what a rematch may change: devices and names. */
export function companyOf({ settings, seats, people }: AnyProposal): string {
  return toHex(
    hash(
      'company',
      settings,
      seats,
      people.map(({ key }) => key ?? null),
    ),
  );
}

/** One device's part in agreeing on the next game: what its person has consented to, and what it signs. */
export class Agreeing {
  /** The games that this browser has opened. None is ever agreed on again. */
  readonly opened = new Set<string>();
  /** Our person's picture, and what they are doing, once the page has said. */
  manner: Extract<LobbyBody, { kind: 'manner' }> | undefined;

  constructor(
    private readonly shelf: Shelf,
    private readonly table: string,
    private readonly identity: Identity,
    private readonly talk: Talk,
    private readonly desk: Desk,
  ) {}

  private get lobby(): Lobby {
    return this.talk.lobby;
  }

  /** Our own word counts, and the lobby's only where it is narrower: anybody can write a page's first entry. */
  get consent(): Consent {
    const person = this.identity.person.author;
    const own = this.desk.notes.consent ?? this.lobby.consents.get(person) ?? NO_CONSENT;
    return common(own, chairOf(this.lobby, person)?.consent ?? own);
  }

  /** The proposal that Start would publish now, if it could be played and we would be in it. */
  get draft(): Terms<Proposal> | undefined {
    const { settings, follows } = this.lobby;
    const series = nextSeries(this.lobby);
    const game = settings && findGame(this.shelf, settings.game, settings.version)?.game;
    if (!settings || !game) return undefined;
    const proposal: Proposal = {
      format: 2,
      follows,
      settings,
      ...seating(this.lobby, game.seats.max),
      ...(series && { series }),
    };
    const ours = proposal.people.some(({ key }) => key === this.identity.person.author);
    return ours && proposal.seats.every(({ person }) => person >= 0)
      ? termsOf(this.shelf, this.table, proposal)
      : undefined;
  }

  /** The proposal for a next game that says what the lobby shows. Of several that crossed, all pick the lowest id. */
  get pending(): Offer | undefined {
    const open = this.lobby.offers.filter(
      (offer) =>
        offer.inOrder &&
        offer.declined.length === 0 &&
        !isAgreed(offer) &&
        !this.opened.has(offer.terms.id) &&
        matchesLobby(this.lobby, offer.terms),
    );
    return open.sort((a, b) => (a.terms.id < b.terms.id ? -1 : 1)).at(0);
  }

  get lacksConsent(): boolean {
    const proposal = this.draft?.proposal;
    return proposal !== undefined && !covers(this.consent, proposal.settings, proposal.people.length);
  }

  /** Our person has yet to agree to a setting, or to a game that was on offer before they got here. */
  get needsReady(): boolean {
    const offer = this.pending;
    return (
      this.lacksConsent ||
      (offer !== undefined && this.draft !== undefined && this.desk.notes.earlier.includes(offer.terms.id))
    );
  }

  get company(): string | null {
    const proposal = this.draft?.proposal;
    return proposal ? companyOf(proposal) : null;
  }

  /** Notes what is on offer as our person comes to the lobby. Being there accepts none of it. */
  arrive(): Promise<void> {
    const open = this.lobby.offers.filter((offer) => offer.declined.length === 0 && !isAgreed(offer));
    const earlier = open.map(({ terms }) => terms.id).filter((id) => id !== this.desk.notes.accepted);
    return this.desk.note({ earlier });
  }

  async sit(name: string, consent: Consent, replaces: string | null = null): Promise<void> {
    const plays = this.shelf.map(({ game }) => playsOf(game.id, game.version));
    await this.desk.note({ name, consent: consentTo(consent) });
    await this.talk.post({ kind: 'sit', name, plays, consent: consentTo(consent), replaces });
  }

  async stand(): Promise<void> {
    await this.desk.note({ name: null });
    await this.talk.post({ kind: 'stand' });
  }

  /** Anybody can write a page's first entry. If it gives this device a place or a name that it never took, we say so. */
  async correct(): Promise<void> {
    const { person, device } = this.identity;
    const { name } = this.desk.notes;
    const { leftOut } = this.lobby;
    const chair = chairOf(this.lobby, person.author);
    if (chair?.device !== device.author) return;
    const { manner } = this;
    const shown = { kind: 'manner', picture: chair.picture ?? null, busy: chair.busy ?? null };
    if (chair.name === name) return manner && !same(manner, shown) ? this.talk.post(manner) : undefined;
    const barred = leftOut.has(person.author) || leftOut.has(device.author);
    await (name === null || barred ? this.stand() : this.sit(name, this.consent));
  }

  async ready(seen: Consent): Promise<void> {
    await this.desk.note({ consent: consentTo(seen), earlier: [] });
    await this.talk.post({ kind: 'ready', consent: consentTo(seen) });
  }

  async change(settings: Settings): Promise<void> {
    await this.desk.note({ consent: afterOwnChange(this.consent, this.lobby.settings, settings) });
    await this.talk.post({ kind: 'settings', settings });
  }

  async propose(): Promise<void> {
    const proposal = this.draft?.proposal;
    await this.desk.note({ earlier: [] });
    if (proposal && !this.pending) await this.talk.post({ kind: 'propose', proposal });
  }

  /** Whatever is switched off needs our person's word again before it is switched back on. */
  async narrow(): Promise<void> {
    const { settings } = this.lobby;
    const { consent } = this.desk.notes;
    if (settings && consent) await this.desk.note({ consent: common(consent, settings) });
  }

  /** A new page forgets that we took an acceptance back. If that game is named again, so is our decline. */
  async declineAgain(): Promise<void> {
    const { author } = this.identity.device;
    const stale = this.lobby.offers.find(
      (offer) =>
        isAgreed(offer) &&
        offer.declined.length === 0 &&
        offer.terms.id !== this.desk.notes.accepted &&
        !this.opened.has(offer.terms.id) &&
        offer.terms.proposal.people.some(
          (person) => person.author === author && person.key === this.identity.person.author,
        ),
    );
    if (stale) await this.talk.post({ kind: 'decline', id: stale.terms.id });
  }

  /**
   * Signs the pending proposal if our person is willing. We stand by one proposal at a time, and say so when we take
   * one back, so a signature that somebody holds back can never complete a game that we have given up on.
   */
  async sign(willing: boolean): Promise<void> {
    const { desk, talk, identity } = this;
    const { accepted } = desk.notes;
    const offer = this.pending;
    const us = { key: identity.person.author, author: identity.device.author, name: desk.notes.name };
    const place = offer?.terms.proposal.people.findIndex((person) => same(person, us)) ?? -1;
    const wanted = willing && this.manner?.busy !== 'learning' && place >= 0 && !this.needsReady ? offer : undefined;
    const signed = this.lobby.offers.find(({ terms }) => terms.id === accepted);
    if (signed && isAgreed(signed) && signed.declined.length === 0) return;
    if (accepted && accepted !== wanted?.terms.id) {
      if (!signed?.declined.length) await talk.post({ kind: 'decline', id: accepted });
      await desk.note({ accepted: null });
    } else if (wanted && !wanted.signatures[place]) {
      const { id } = wanted.terms;
      await desk.note({ accepted: id });
      await talk.post({ kind: 'accept', id, signature: identity.person.sign(acceptance(id)) });
    }
  }
}
