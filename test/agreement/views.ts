// Every view that a device can have of a pool of entries, and of whatever the cheat signs for it.
import { follow } from './toy';

const MOST_RUNS = 1_000_000;
const known = new Map();

/** Equal acts are one object, so that sets of them can be compared. */
export function actOf(kind, person, device, { step, running, ballot }, more = {}) {
  const { body, seat, target, how } = more;
  const id = `${person}.${device} ${kind} ${body ?? target ?? how ?? ''} k${ballot} s${seat ?? ''} @${step}${running}`;
  if (!known.has(id)) known.set(id, { id, number: known.size, kind, person, device, step, running, ballot, ...more });
  return known.get(id);
}

export function answerOf(person, device, at, { seat }, body, partOf) {
  return actOf('answer', person, device, at, {
    seat,
    body,
    returns: body === 'back' ? seat : undefined,
    ...(partOf !== undefined && { partOf }),
  });
}

export function ledgerOf({ Ledger }, acts) {
  const ledger = new Ledger();
  for (const act of acts) ledger.add(act);
  return ledger;
}

/** Runs `work` once for every sequence of answers that its `choose` can give. */
export function everyWay(work) {
  const path = [];
  do {
    let depth = 0;
    work((options) => {
      if (options.length === 1) return options[0];
      path[depth] ??= { taken: 0, of: options.length };
      return options[path[depth++].taken];
    });
    while (path.length > 0 && ++path.at(-1).taken === path.at(-1).of) path.pop();
  } while (path.length > 0);
}

/** Every answer that the cheat can give to a slot. An earlier ballot than its reader's gains nothing, and risks a conflict. */
function forgedAnswers({ step, running }, slot, { ballot, dealer }) {
  const sign = (body, under) => answerOf(slot.person, 'cheat', { step, running, ballot: under }, slot, body);
  const bodies = dealer.bodies(slot);
  return [...bodies.map((body) => sign(body, ballot)), sign(bodies[0], ballot + 1), sign('illegal', ballot)];
}

/** A lock for which no honest device has wished is ignored, like no vote at all. */
function forgedVotes(ballot, person, wishes) {
  const wished = wishes.filter((wish) => wish.ballot === ballot && wish.target !== person);
  const locks = wished.map((wish) => actOf('lock', person, 'cheat', wish, { target: wish.target }));
  return [actOf('no', person, 'cheat', { step: 0, running: '', ballot }), ...new Set(locks)];
}

/**
 * What a view may hold in reply to one question: what is `certain`, or else nothing, anything `optional`, or a forgery.
 * It holds the answers that the history `builtOn` is made of.
 */
function repliesTo(question, { cheat, ballots }, { certain, optional, wishes, builtOn }) {
  const { kind, person, ballot, at, slot, target, forged } = question;
  if (kind === 'rival') return [certain.rivalOf(question.act)];
  if (kind === 'latest') return [certain.latest(person)];
  // A wish only enables, and to hide one does no more than to hide the lock that rests on it.
  if (kind === 'wish')
    return [
      person === cheat ||
        wishes.some(
          (wish) =>
            wish.person === person && wish.ballot === ballot && wish.target === target && wish.running === at.running,
        ),
    ];
  const held = kind === 'vote' ? certain.vote(ballot, person) : certain.answer(at, slot);
  if (held) return [held];
  const fits = (act) =>
    kind === 'vote'
      ? act.kind !== 'answer' && act.ballot === ballot
      : act.kind === 'answer' && act.seat === slot.seat && act.running === at.running;
  const acts =
    person === cheat
      ? (forged ?? (ballot < ballots ? forgedVotes(ballot, person, wishes) : []))
      : optional.filter((act) => act.person === person && fits(act));
  if (kind === 'vote' || !builtOn?.startsWith(`${at.running}/`)) return [undefined, ...acts];
  const [causes] = builtOn.slice(at.running.length + 1).split('/');
  const remembered = acts.filter(({ id, body }) => causes.includes(`${person},${body}`) || causes.includes(id));
  return remembered.length === 0 ? [undefined] : person === cheat ? remembered.slice(0, 1) : remembered;
}

/**
 * What `look` makes of every view. Views differ only in their replies to what the code asks, so the code is run once
 * for each sequence of replies, and the runs are kept as a tree that later pools walk again.
 */
export class Views {
  #root = {};
  #runs = 0;
  #questions = new Map();

  constructor(code, table, look) {
    Object.assign(this, { code, table, look });
  }

  /** Where `committed` is given, the cheat avoids a conflict with it. `visit` is also given the forgeries in the view. */
  each(pool, committed, visit) {
    const [replies, path, used] = [new Map(), new Map(), []];
    const { contradict } = this.code;
    const walk = (node) => {
      if (!node.question && !node.seen) this.#grow(node, path);
      const { question, seen } = node;
      if (seen) return visit(seen, used);
      if (!replies.has(question)) replies.set(question, repliesTo(question, this.table, pool));
      for (const reply of replies.get(question)) {
        const isForged = committed && reply?.device === 'cheat' && !committed.includes(reply);
        const clashes = (act) => contradict(act, reply);
        if (isForged && (committed.some(clashes) || used.some(clashes))) continue;
        if (isForged) used.push(reply);
        path.set(question.name, reply);
        if (!node.next.has(reply)) node.next.set(reply, {});
        walk(node.next.get(reply));
        if (isForged) used.pop();
      }
      path.delete(question.name);
    };
    walk(this.#root);
    if (this.#runs < MOST_RUNS) return;
    this.#root = {};
    this.#runs = 0;
  }

  /** Runs the real code on the replies so far, and on none from there on. */
  #grow(from, path) {
    this.#runs++;
    const replies = new Map(path);
    let [node, agreement] = [from, undefined];
    const ask = (name, none, describe) => {
      if (replies.has(name)) return replies.get(name);
      const key = `${name} ${agreement.ballot}`;
      if (!this.#questions.has(key)) this.#questions.set(key, { name, ...describe() });
      Object.assign(node, { question: this.#questions.get(key), next: new Map([[none, {}]]) });
      node = node.next.get(none);
      replies.set(name, none);
      return none;
    };
    const evidence = {
      answer: ({ step, running }, slot) =>
        ask(`answer ${slot.person} ${slot.seat} ${running}`, undefined, () => {
          const at = { step, running };
          return { kind: 'answer', person: slot.person, at, slot, forged: forgedAnswers(at, slot, agreement) };
        }),
      vote: (ballot, person) => ask(`vote ${ballot} ${person}`, undefined, () => ({ kind: 'vote', ballot, person })),
      hasWished: (ballot, person, target, { running }) =>
        ask(`wish ${ballot} ${person} ${target} ${running}`, false, () => ({
          kind: 'wish',
          ballot,
          person,
          target,
          at: { running },
        })),
      latest: (person) => ask(`latest ${person}`, undefined, () => ({ kind: 'latest', person })),
      rivalOf: (act) =>
        ask(`rival ${act.person} ${act.ballot} ${act.target} ${act.running}`, undefined, () => ({
          kind: 'rival',
          act,
        })),
      parting: () => undefined,
      hasDisputed: () => false,
    };
    const seen = this.look(
      follow(this.code, this.table, evidence, (begun) => {
        agreement = begun;
      }),
    );
    node.seen = seen;
  }
}
