// Searches the real agreement in full. A state is what the honest devices have signed. Each may act on any part of that,
// and on whatever the cheat signs for it.
import { inWholeViews, namesNoHonestPerson, readable, summaryOf, withLeaving } from './promises';
import { actOf, answerOf, ledgerOf, Views } from './views';

const isWithin = (some, all) => some.every((act) => all.includes(act));

/** Adds a set of the cheat's acts to others, unless one of them needs less of the cheat. */
function keepLeast(sets, set) {
  return sets.some((other) => isWithin(other, set))
    ? sets
    : [...sets.filter((other) => !isWithin(set, other)), [...set]];
}

/** What a device may sign in one view, and the result if it is final there. */
function choicesIn(code, table, device, agreement) {
  const person = table.devices[device];
  const { dealer, members, ballot, final } = agreement;
  // Nobody who wants several people dropped, or finds a voter absent, signs anything that these don't.
  const signs = [undefined, ...(ballot < table.ballots ? members.keys() : [])].flatMap((wanted) => {
    const duty = code.dutyOf(agreement, person, { wants: (target) => target === wanted, isFresh: () => true });
    if (duty?.kind !== 'answer')
      return duty ? actOf(duty.kind, person, device, agreement, { target: duty.target }) : [];
    const [slot] = duty.slots;
    return dealer.bodies(slot).map((body) => answerOf(person, device, agreement, slot, body, dealer.partOf));
  });
  return [...new Set(signs), ...(final ? [actOf('final', person, device, agreement)] : [])];
}

/** The same over every view of a pool, each with the least that it needs of the cheat. */
function movesOf(views, { chains, wishes }, committed, device) {
  const { devices, forgets } = views.table;
  const sibling = chains.find((_, other) => other !== device && devices[other] === devices[device]) ?? [];
  const optional = chains.flatMap((chain, other) => (devices[other] === devices[device] ? [] : chain));
  const moves = new Map();
  for (let heard = 0; heard <= sibling.length; heard++) {
    const certain = ledgerOf(views.code, [...chains[device], ...sibling.slice(0, heard)]);
    const builtOn = forgets ? undefined : chains[device].at(-1)?.running;
    views.each({ certain, optional, wishes, builtOn }, committed, (choices, used) => {
      for (const act of choices) moves.set(act, keepLeast(moves.get(act) ?? [], used));
    });
  }
  return [...moves].map(([act, needs]) => ({
    device,
    act,
    needs: needs.map((need) => [...(committed ?? []), ...need]),
  }));
}

/**
 * `table` has `people`, the person of each honest device, the `cheat`, the `steps` of play and the number of `ballots`.
 * A device remembers the answers that its last entry was built on, unless it `forgets`, and may forget anything else.
 * Without `conflicts`, all that the honest are shown must be free of them, and every promise is checked. With them, no
 * device halts, since the cheat may hide one. It stops at the first promise to break, or with `only` at that one.
 */
export function search(code, table, only) {
  const first = { chains: table.devices.map(() => []), wishes: [], needs: [[]] };
  const states = new Map([['', first]]);
  const queue = new Set([first]);
  const seen = new Set();
  const tried = new Set();
  const whole = new Views(code, table, (agreement) => summaryOf(code, table, agreement));
  const partial = table.devices.map(
    (_, device) => new Views(code, table, (agreement) => choicesIn(code, table, device, agreement)),
  );

  const reach = (chains, wishes, needs) => {
    const name = chains.map((chain) => chain.map(({ number }) => number)).join(' ');
    const state = states.get(name) ?? { chains, wishes: [], needs: [] };
    states.set(name, state);
    const [before, news] = [state.needs, wishes.filter((wish) => !state.wishes.includes(wish))];
    state.wishes = [...state.wishes, ...news];
    state.needs = needs.reduce(keepLeast, state.needs);
    if (news.length > 0 || state.needs !== before) queue.add(state);
  };

  function* visit(state, committed) {
    const acts = state.chains.flat();
    const { conflict } = ledgerOf(code, acts);
    yield* namesNoHonestPerson(conflict);
    const keys = readable(table, acts).length;
    if (keys > 1) seen.add('two keys');
    if (keys > 1 && table.people > 3) yield 'a cheat among four gets two keys';
    if (conflict) seen.add('devices disagree');
    if (conflict && !table.conflicts) return;

    // A wish binds nobody, so each is signed as soon as it can be.
    let moves = [];
    for (let known = -1; known < state.wishes.length; ) {
      known = state.wishes.length;
      moves = partial.flatMap((views, device) => movesOf(views, state, committed, device));
      state.wishes = [...state.wishes, ...moves.flatMap(({ act }) => (act.kind === 'wish' ? act : []))];
    }
    const pool = { acts, wishes: state.wishes };
    for (const { device, act, needs } of moves) {
      seen.add(act.partOf === undefined ? (act.body ?? act.kind) : 'part');
      if (act.kind !== 'final') reach(state.chains.with(device, [...state.chains[device], act]), pool.wishes, needs);
      else if (committed) for (const need of needs) yield* inWholeViews(whole, pool, need, act);
    }
    if (!committed) return;
    yield* inWholeViews(whole, pool, committed);
    yield* withLeaving(code, table, pool, committed, tried);
  }

  for (const state of queue) {
    queue.delete(state);
    for (const need of state.needs) {
      for (const broken of visit(state, table.conflicts ? undefined : need)) {
        const trace = [...state.chains.flat(), ...need].map(({ id }) => id);
        if (!only || broken === only) return { states: states.size, seen, broken, trace };
      }
    }
  }
  return { states: states.size, seen };
}
