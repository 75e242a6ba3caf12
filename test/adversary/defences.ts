import { BallotBox } from '../../src/dealer/ballot-box';
import { Referee } from '../../src/dealer/referee';
import { isAgreed } from '../../src/lobby/lobby';
import { Agreeing } from '../../src/play/agreeing';
import { OnlineGame } from '../../src/play/online-game';
import { Programme } from '../../src/play/programme';

/** Replaces a method or a getter, and gives the function that puts it back. */
function patch({ prototype }, name, replace) {
  const before = Object.getOwnPropertyDescriptor(prototype, name);
  const part = before.get ? 'get' : 'value';
  Object.defineProperty(prototype, name, { ...before, [part]: replace(before[part]) });
  return () => Object.defineProperty(prototype, name, before);
}

const all =
  (...undoings) =>
  () => {
    for (const undo of undoings) undo();
  };

/** For each invariant, a defence that can be taken out, and the first seed at which the adversary then breaks it. */
export const DEFENCES = {
  'one-deal': {
    invariant: 'one deal',
    seed: 16,
    // A browser takes no acceptance back, and goes to whichever game of its own was agreed last.
    remove: () =>
      all(
        patch(
          Agreeing,
          'sign',
          (sign) =>
            async function (willing) {
              if (this.desk.notes.accepted !== this.pending?.terms.id) await this.desk.note({ accepted: null });
              return sign.call(this, willing);
            },
        ),
        patch(
          Programme,
          'next',
          (next) =>
            async function () {
              const { talk, agreeing, identity } = this.parts;
              const isOurs = ({ terms }) =>
                terms.proposal.people.some(({ author }) => author === identity.device.author);
              return (
                talk.lobby.offers
                  .filter(isAgreed)
                  .find((offer) => isOurs(offer) && !agreeing.opened.has(offer.terms.id)) ?? next.call(this)
              );
            },
        ),
      ),
  },
  consent: {
    invariant: 'consent',
    seed: 1,
    remove: () => patch(Agreeing, 'lacksConsent', () => () => false),
  },
  finality: {
    invariant: 'finality',
    seed: 8,
    // A yes counts however late it comes, and reopens its step.
    remove: () =>
      all(
        patch(Referee, 'isSettled', () => () => false),
        patch(Referee, 'staysClosed', () => () => false),
        patch(
          BallotBox,
          'voteOf',
          (voteOf) =>
            function (ballot, voter) {
              const by = this.cast.get(ballot.id + ballot.station.roster.members[voter].author);
              return by ? { yes: by.aside.yes, by } : voteOf.call(this, ballot, voter);
            },
        ),
      ),
  },
  secrecy: {
    invariant: 'secrecy',
    seed: 78,
    // A vote is acted on without being confirmed, as if a yes promised nothing.
    remove: () =>
      patch(
        Referee,
        'closeByVote',
        (closeByVote) =>
          function (ballot) {
            closeByVote.call(this, ballot);
            this.close([ballot.id], null);
          },
      ),
  },
  progress: {
    invariant: 'progress',
    seed: 1,
    // The wait is counted from the last step, whatever closed it.
    remove: () =>
      patch(
        OnlineGame,
        'advance',
        (advance) =>
          function () {
            const { step } = this.referee.sitting;
            advance.call(this);
            if (step !== this.referee.sitting.step && this.referee.task.purpose === 'confirm')
              this.waiting = { ...this.waiting, since: this.host.now() };
          },
      ),
  },
  record: {
    invariant: 'the record',
    seed: 1,
    // A browser whose game has ended follows any later one.
    remove: () =>
      patch(
        Programme,
        'next',
        (next) =>
          async function () {
            const last = this.agreed.at(-1);
            const later = last && !this.playing && !this.parts.agreeing.opened.has(last.terms.id);
            return (await next.call(this)) ?? (later ? last : undefined);
          },
      ),
  },
};
