// "Keys" and "Key parts": everybody's keys, their splits, and the secrets that a drop or the last step publishes.
import { Fn, G, isBytes, isList, need, needFields, point, same, scalar, sum } from './encoding.ts';
import { pledges } from './file.ts';
import { checkKey, checkShares } from './proofs.ts';
import { slotsOf } from './steps.ts';

export function needBody(body, kind, ...fields) {
  need(body?.kind === kind, `expected a ${kind}`);
  needFields(body, 'kind', ...fields);
}

const opens = (secret, key) => G.multiplyUnsafe(secret).equals(point(key));

export class Keys {
  /** By person: the card secrets that drops have recovered, and the latest splits. */
  recovered = new Map();
  splits = new Map();

  constructor(steps) {
    this.steps = steps;
    const check = (body, { person }) => {
      needBody(body, 'keys', 'card', 'escrow', 'roll', 'signature');
      for (const use of ['card', 'escrow']) {
        needFields(body[use], 'key', 'proof');
        checkKey(steps.binding(person, use), body[use].key, body[use].proof);
      }
      need(isBytes(body.roll), 'a malformed promise');
      need(pledges(steps.saved, person, ['accept'], body.signature), 'the pledge to accept is wrong');
    };
    const bodies = steps.ask('keys', slotsOf(steps.people), check, true).map(({ body }) => body);
    this.card = bodies.map((body) => body.card.key);
    this.escrow = bodies.map((body) => body.escrow.key);
    this.promises = bodies.map((body) => body.roll);
    this.joint = sum(this.card.map(point));
  }

  split() {
    const { steps } = this;
    const { keyholders } = steps;
    if (!steps.saved.proposal.settings.standIns || keyholders.length < 3) return;
    const others = (person) => keyholders.filter((other) => other !== person);

    const splits = steps.ask('split', slotsOf(keyholders), (body, { person }) => {
      needBody(body, 'split', 'split');
      needFields(body.split, 'ephemeral', 'proof', 'parts');
      const { ephemeral, proof, parts } = body.split;
      checkKey(steps.binding(person), ephemeral, proof);
      need(isList(parts, keyholders.length - 1), 'not one part for each other keyholder');
      for (const part of parts) {
        needFields(part, 'commitment', 'box');
        need(isBytes(part.box, 72) && part.box.subarray(0, 24).every((byte) => byte === 0), 'a malformed box');
      }
      const total = sum(parts.map((part) => point(part.commitment)));
      need(total.equals(point(this.card[person])), "the commitments don't add up to the card key");
      return { ephemeral, parts: new Map(others(person).map((holder, i) => [holder, parts[i]])) };
    });
    for (const { person, value } of splits) this.splits.set(person, value);

    // A complaint's shared point is checked, but its box isn't opened: no cipher is among this verifier's libraries.
    const receipts = steps.ask('receipt', slotsOf(keyholders), (body, { person }) => {
      needBody(body, 'receipt', 'complaints');
      need(isList(body.complaints, keyholders.length - 1), 'not one receipt for each other keyholder');
      others(person).forEach((owner, i) => {
        if (body.complaints[i] === null) return;
        checkShares(steps.binding(person), this.escrow[person], [this.splits.get(owner).ephemeral], body.complaints[i]);
      });
      return body.complaints.some((complaint) => complaint !== null);
    });
    if (receipts.some(({ value }) => value)) steps.complained = true;
  }

  recover(target) {
    const parts = this.steps.ask('part', slotsOf(this.steps.keyholders), (body, { person }) => {
      needBody(body, 'part', 'part', 'signature');
      need(pledges(this.steps.saved, person, ['dropped', target], body.signature), 'the pledge of a drop is wrong');
      const { commitment } = this.splits.get(target).parts.get(person);
      need(opens(scalar(body.part), commitment), 'a part is not that of its commitment');
      return scalar(body.part);
    });
    const secret = parts.reduce((total, { value }) => Fn.add(total, value), 0n);
    need(same(G.multiplyUnsafe(secret).toBytes(), this.card[target]), "the parts don't give the card key");
    this.recovered.set(target, secret);
  }

  /** The last step, which never closes. Returns the card secrets by person. */
  unseal() {
    const answers = this.steps.collect('unseal', slotsOf(this.steps.keyholders), (body, { person }) => {
      needBody(body, 'unseal', 'secret');
      need(opens(scalar(body.secret), this.card[person]), 'not the secret of the card key');
      return scalar(body.secret);
    });
    this.steps.note('unseal');
    return new Map([...this.recovered, ...answers.map(({ person, value }) => [person, value])]);
  }
}
