import type { Identity } from '../crypto/person';
import type { Steps } from '../dealer/steps';
import type { Desk } from '../lobby/desk';
import { chairOf } from '../lobby/places';
import type { Talk } from '../lobby/talk';
import type { Agreeing } from './agreeing';
import type { Inheritance } from './inheritance';
import type { OnlineGame } from './online-game';

/** Brings a person's place in the lobby, and their seat in the game, to this device. */
export class HandOver {
  /** The history in which we have asked for the seat, and the step at which we got it. */
  private askedIn: Steps | undefined;
  private seatedAt: number | undefined;

  constructor(
    private readonly identity: Identity,
    private readonly talk: Talk,
    private readonly desk: Desk,
    private readonly agreeing: Agreeing,
    private readonly inheritance: Inheritance | undefined,
  ) {}

  /** Our person's place is with another of their devices. */
  get elsewhere(): boolean {
    const chair = chairOf(this.talk.lobby, this.identity.person.author);
    return chair !== undefined && chair.device !== this.identity.device.author;
  }

  claim(replaces: string | null = this.desk.notes.replaces): Promise<void> {
    this.askedIn = undefined;
    this.seatedAt = undefined;
    return this.desk.note({ claim: 'wanted', replaces });
  }

  /** Until the lobby has `caughtUp`, what it says of our place may be out of date, and so would be what we wrote in it. */
  async follow(game: OnlineGame | undefined, caughtUp: boolean): Promise<void> {
    const { desk, talk, identity, agreeing } = this;
    await this.inherit();
    const chair = chairOf(talk.lobby, identity.person.author);
    if (desk.notes.claim === 'wanted' && chair && caughtUp) {
      if (this.elsewhere) await agreeing.sit(chair.name, agreeing.consent);
      await desk.note({ claim: 'placed' });
    } else if (desk.notes.claim === 'placed' && this.elsewhere) {
      // Another device has asked since, and the last to ask wins.
      await desk.note({ claim: 'none' });
      game?.player?.giveUpAsking();
    }
    if (desk.notes.claim === 'none' || !game?.player || game.endedForUs) return;
    // A vote that puts a bot in our seat after we got it is not undone without our person's word.
    if (this.seatedAt !== undefined && game.standing() === 'voted-out') return desk.note({ claim: 'none' });
    const { referee } = game;
    if (game.standing() !== 'playing') {
      if (this.askedIn !== referee) game.player.takeSeat();
      this.askedIn = referee;
      this.seatedAt = undefined;
      return;
    }
    // The ballot that gave us the seat can be overtaken until play has gone on, and then we must ask again.
    this.seatedAt ??= referee.sitting.step;
    if (desk.notes.claim === 'placed' && referee.sitting.step > this.seatedAt + 1) await desk.note({ claim: 'none' });
  }

  /** Opens format 2's lobby with that of format 1, and makes the place that a device had there its person's. */
  private async inherit(): Promise<void> {
    const { inheritance, talk, identity, desk } = this;
    if (!inheritance) return;
    inheritance.refresh();
    const { carry } = inheritance.lobby;
    if (carry.settings && !talk.lobby.settings) await talk.post(carry);
    const device =
      desk.notes.claim === 'wanted' ? (desk.notes.replaces ?? identity.device.author) : identity.device.author;
    const chair = talk.lobby.places.find((place) => place.kind === 'person' && place.former && place.device === device);
    const { leftOut } = talk.lobby;
    const barred = leftOut.has(identity.person.author) || leftOut.has(identity.device.author);
    if (chair?.kind !== 'person' || barred || chairOf(talk.lobby, identity.person.author)) return;
    await this.agreeing.sit(chair.name, carry.settings ?? this.agreeing.consent, device);
  }
}
