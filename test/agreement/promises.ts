// What must hold in every state of the search. Each check gives the promises that it finds broken.
import { follow } from './toy';
import { actOf, everyWay, ledgerOf } from './views';

const UNWILLING = { wants: () => false, isFresh: () => true };

export function namesNoHonestPerson(conflict) {
  return conflict?.cheated ? ['an honest person is named a cheat'] : [];
}

/** The people whose keys the cheat can put together: every honest holder has published their part. */
export function readable({ people, cheat }, acts) {
  const everyone = [...Array(people).keys()];
  const hasPart = (holder, owner) =>
    holder === owner || holder === cheat || acts.some((act) => act.person === holder && act.partOf === owner);
  return everyone.filter((owner) => owner !== cheat && everyone.every((holder) => hasPart(holder, owner)));
}

/** What the checks need of one view. */
export function summaryOf(code, table, agreement) {
  const { members, drops, wait, keyholders, dealer, signers, final, running } = agreement;
  const canAct = (person) => person === table.cheat || code.dutyOf(agreement, person, UNWILLING) !== undefined;
  const broken = [];
  if (!final) {
    if (dealer.phase === 'result' && keyholders.length > 2 && signers.length >= keyholders.length - 1)
      broken.push('one person withholds the result');
    if (code.endOf(agreement)?.kind !== 'played' && !members.some((_, person) => canAct(person)))
      broken.push('honest people deadlock');
    if (wait.people.length === 0 || !wait.people.every(canAct)) broken.push('the page names the wrong person');
  }
  return { members, locks: drops.flat(), final, running, broken };
}

const isOn = (running, act) => `${running}/`.startsWith(`${act.running}/`);

/** Looks at all that the honest have signed, with `committed` and anything more that the cheat adds without a conflict. */
export function inWholeViews(views, { acts, wishes }, committed, result) {
  const broken = new Set();
  const all = [...acts, ...committed];
  const parts = acts.filter(({ partOf }) => partOf !== undefined);
  views.each({ certain: ledgerOf(views.code, all), optional: [], wishes }, committed, (view) => {
    const { members, locks, final, running } = view;
    const isLost = (act) => act.kind === 'answer' && !isOn(running, act);
    const hasGoneOn = ({ person, step }) => all.some((act) => act.person === person && act.step > step && isLost(act));
    if (result && !(final && isOn(running, result))) broken.add('a final result changes');
    if (result) return;
    if (parts.some(isLost)) broken.add('key parts appear on two histories');
    if (parts.some(({ partOf }) => members[partOf].secret)) broken.add('a seat that is shown as secret is readable');
    if (locks.some(hasGoneOn)) broken.add('a voter rewinds the game');
    for (const promise of view.broken) broken.add(promise);
  });
  return broken;
}

function* afterLeaving(code, before, agreement, partings, disputer) {
  const end = code.endOf(agreement);
  const { keyholders, wait, members } = agreement;
  if (before?.final && !(end?.kind === 'played' && end.final)) yield 'a final result changes';
  if (partings.some((how, person) => how && code.dutyOf(agreement, person, UNWILLING)))
    yield 'somebody who has left plays on';
  if (end?.kind === 'claimed') {
    const isDisputed = disputer === end.against || partings[end.against] === 'claim';
    const isSound =
      keyholders.length === 2 && members[end.by].secret && members[end.against].secret && partings[end.by] === 'claim';
    if (!isSound || end.disputed !== isDisputed || partings[end.against] === 'concede')
      yield 'a claim counts that should not';
  }
  if (end?.kind === 'conceded' && end.by.some((person) => partings[person] !== 'concede'))
    yield 'somebody loses who did not concede';
  const isStuckOn = (person) => partings[person] && (wait.vote || !code.mayDrop(agreement, person));
  if (!end && wait.people.every(isStuckOn)) yield 'the game waits for ever on somebody who has left';
}

/**
 * Whoever leaves signs nothing more, as if silent, and nobody else signs anything because of it but a wish. So leaving
 * leads to no new state, and is tried in each: by every one or two people, in every way, with and without a dispute.
 */
export function* withLeaving(code, table, { acts, wishes }, committed, tried) {
  const cheats = wishes.flatMap((wish) =>
    table.cheat === undefined ? [] : actOf('wish', table.cheat, 'cheat', wish, { target: wish.target }),
  );
  const all = [...acts, ...committed, ...wishes, ...cheats];
  const ledger = ledgerOf(code, all);
  const agreement = follow(code, table, ledger);
  const before = code.endOf(agreement);

  // A browser hears entries one by one, and votes may come last. It must end where a fresh start does.
  const heard = ledgerOf(code, []);
  let live = follow(code, table, heard);
  for (const act of all.toSorted((a, b) => (b.kind === 'answer') - (a.kind === 'answer'))) {
    heard.add(act);
    if (!live.advance()) live = follow(code, table, heard);
  }
  if (live.running !== agreement.running || live.ballot !== agreement.ballot) yield 'the order of arrival matters';

  const { running, tally, wait, awaited } = agreement;
  const situation = JSON.stringify([running, tally.kind, wait, awaited]);
  if (tried.has(situation)) return;
  tried.add(situation);
  const broken = [];
  everyWay((choose) => {
    const partings = [];
    for (let person = 0; person < table.people; person++)
      partings.push(partings.filter(Boolean).length < 2 ? choose([undefined, ...code.PARTINGS]) : undefined);
    const disputer = partings.includes('claim') ? choose([undefined, ...agreement.keyholders]) : undefined;
    Object.assign(ledger, { parting: (person) => partings[person], hasDisputed: (person) => person === disputer });
    broken.push(...afterLeaving(code, before, agreement, partings, disputer));
  });
  yield* broken;
}
