// The steps that ask seats: moves, secret choices and their reveals, and hand-backs.
import { Fn, H, isBytes, need, same } from './encoding.ts';
import { pledges } from './file.ts';
import { needBody } from './keys.ts';
import { IDLE } from './steps.ts';

export class Choices {
  /** By seat, the secret choice that waits for its reveal. */
  committed = new Map();
  /** The seats that have claimed and have yet to get their step. */
  claimants = [];
  /** Each claim that was withdrawn, by whom, and after how many moves. */
  withdrawn = [];
  moves = 0;

  constructor(steps, keys, ask, derived, cards) {
    Object.assign(this, { steps, keys, ask, derived, cards });
  }

  slot(seat) {
    const { dropped, keyholders, saved } = this.steps;
    const { person } = saved.proposal.seats[seat];
    return { seat, person: dropped.has(person) ? keyholders[0] : person };
  }

  mayClaim(seat, person) {
    const own = this.withdrawn.filter((one) => one.seat === seat && one.person === person);
    return own.length < 64 && own.filter(({ moves }) => moves === this.moves).length < 2;
  }

  check(body, { person, seat }, earned) {
    const { steps } = this;
    switch (body?.kind) {
      case 'move':
        needBody(body, 'move', 'seat', 'move', 'cards', 'shares');
        return this.cards.checkOpening(body, person);
      case 'commit':
        needBody(body, 'commit', 'seat', 'digest');
        need(isBytes(body.digest), 'a malformed digest');
        return steps.binding(person, seat);
      case 'hand-back': {
        needBody(body, 'hand-back', 'seat', 'returns', 'signature');
        const { returns, signature } = body;
        need(!earned, 'a hand-back at the step that a claim earned');
        need(steps.dropped.has(returns), 'a hand-back to somebody who is not dropped');
        need(pledges(steps.saved, returns, ['back', steps.drops[returns]], signature), 'nobody asked for the seat');
        return null;
      }
      default:
        needBody(body, body?.kind === 'claim' ? 'claim' : 'wait', 'seat');
        return earned || (body.kind === 'claim' && this.mayClaim(seat, person)) ? null : IDLE;
    }
  }

  /** What the rules are told of a choice. */
  choose(seats) {
    const { steps } = this;
    const slots = () => seats.map((seat) => this.slot(seat));
    const answers = [];
    const opened = [];
    const earned = seats.length === 1 && this.claimants.includes(seats[0]);
    this.claimants = earned ? this.claimants.filter((seat) => seat !== seats[0]) : [];
    const check = (body, slot) => this.check(body, slot, earned);
    for (const { person, seat, body, value } of this.ask('choose', slots, check, true)) {
      const kind = value === IDLE ? 'wait' : body.kind;
      const step = steps.step - 1;
      if (kind !== body.kind) steps.note('unheeded', { step, seat });
      else if (kind === 'claim') this.claimants.push(seat);
      else if (kind === 'wait' && earned) {
        this.withdrawn.push({ seat, person, moves: this.moves });
        steps.note('withdrawal', { step, seat });
      } else if (kind === 'move') {
        this.moves++;
        this.cards.take(value);
        opened.push(...body.cards);
        if (steps.dropped.has(steps.saved.proposal.seats[seat].person)) steps.note('stand-in', { step, seat, person });
      } else if (kind === 'commit') {
        this.committed.set(seat, { person, binding: value, digest: body.digest, byKeyholder: !steps.drops[person] });
      } else if (kind === 'hand-back') {
        steps.dropped.delete(body.returns);
        steps.note('hand-back', { step, returns: body.returns });
      }
      answers.push(
        kind === 'move' ? { kind, seat, move: body.move } : { kind: kind === 'hand-back' ? 'wait' : kind, seat },
      );
    }
    return { kind: 'answers', answers, opened: this.cards.opened(opened) };
  }

  /** What the rules are told of a reveal. Only they can search for a dropped person's choice, so `gave` proposes it. */
  reveal(seats, gave) {
    const { steps, committed } = this;
    const fits = (seat, salt, move) =>
      same(H('choice commitment', committed.get(seat).binding, salt, move), committed.get(seat).digest);
    need(
      seats.every((seat) => committed.has(seat)),
      'the rules ask for a choice that was never committed',
    );
    const slotsOf = (keyholders) => () =>
      seats
        .map((seat) => ({ seat, person: committed.get(seat).person }))
        .filter(({ person }) => !steps.dropped.has(person) && steps.keyholders.includes(person) === keyholders);
    const check = (body, { person, seat }) => {
      needBody(body, 'reveal', 'seat', 'move', 'cards', 'shares', 'salt');
      need(isBytes(body.salt) && fits(seat, body.salt, body.move), 'not the committed choice');
      return this.cards.checkOpening(body, person);
    };
    const revealed = [true, false].flatMap((first) => this.ask('reveal', slotsOf(first), check, true));

    const opened = [];
    const answers = seats.map((seat) => {
      const { person, binding, byKeyholder } = committed.get(seat);
      const derive = (secret) => H('choice salt', Fn.toBytes(secret), binding);
      const answer = revealed.find((candidate) => candidate.seat === seat);
      if (!answer) {
        const move = gave?.answers.find((candidate) => candidate.seat === seat)?.move;
        need(byKeyholder && fits(seat, derive(this.keys.recovered.get(person)), move), 'a choice is lost');
        return { kind: 'move', seat, move };
      }
      const { move, cards, salt } = answer.body;
      this.cards.take(answer.value);
      opened.push(...cards);
      if (byKeyholder) this.derived.push({ step: steps.step - 1, person, value: salt, derive });
      return { kind: 'move', seat, move };
    });
    for (const seat of seats) committed.delete(seat);
    this.moves += seats.length;
    const ids = revealed.length === seats.length ? opened : gave.opened.map(([id]) => id);
    return { kind: 'answers', answers, opened: this.cards.opened(ids) };
  }
}
