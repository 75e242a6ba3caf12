// A dealer with no cards, for the search. Its running hash is the whole history, in words.

/**
 * `steps` lists who is asked at each step of play. A step that asks one person is their move, with a choice of two, and
 * any other is dealing. After a keyholder's drop come the key parts, and after the last step the result.
 */
export class ToyDealer {
  escrowed = true;
  running = '';
  played = 0;
  /** Whose key the open step puts together. */
  partOf = undefined;

  constructor(people, steps) {
    this.steps = steps;
    this.ask(Array.from({ length: people }, () => ({ secret: true, out: false })));
  }

  ask(members) {
    this.members = members;
    const keyholders = members.flatMap(({ secret }, person) => (secret ? person : []));
    const asked = this.steps[this.played];
    if (this.partOf !== undefined) this.phase = 'keys';
    else this.phase = asked ? 'play' : this.played === this.steps.length ? 'result' : 'unseal';
    const isMove = this.phase === 'play' && asked.length === 1;
    this.slots = isMove
      ? [{ person: members[asked[0]].out ? keyholders[0] : asked[0], seat: asked[0] }]
      : keyholders.map((person) => ({ person }));
  }

  /** What an honest device may answer. A bot's runner may hand its seat back. */
  bodies({ seat }) {
    if (seat === undefined) return ['deal'];
    return this.members[seat].out ? ['left', 'back'] : ['left', 'right'];
  }

  isLegal({ body }) {
    return body !== 'illegal';
  }

  blockers() {
    return this.slots.filter((slot) => this.agreement.awaited.includes(slot));
  }

  close(by, causes, members) {
    const isBack = members.some(({ out }, person) => !out && this.members[person].out);
    if (by === 'drop') this.partOf = this.members[causes[0]].secret ? causes[0] : undefined;
    else if (this.partOf !== undefined) this.partOf = undefined;
    else if (!isBack) this.played++;
    this.ask(members);
    this.running += `/${causes}`;
    return this.running;
  }
}

export function follow({ Agreement }, { people, steps }, evidence, begun = () => {}) {
  const dealer = new ToyDealer(people, steps);
  const agreement = new Agreement(people, '', dealer, evidence);
  dealer.agreement = agreement;
  begun(agreement);
  agreement.advance();
  return agreement;
}
