// Follows a saved game through what its rules asked, and holds it to the ending that the file states.
import { Cards } from './cards.ts';
import { Choices } from './choices.ts';
import { Dice } from './dice.ts';
import { need, same } from './encoding.ts';
import { endingOf, placingOf } from './ending.ts';
import { pledges, readFile } from './file.ts';
import { Keys, needBody } from './keys.ts';
import { Steps, slotsOf, Unanswered } from './steps.ts';

/** Asks a step that a drop may close: then come the parts and the new split, and it is asked again. */
function askingWithDrops(steps, keys) {
  return function ask(kind, slots, check, seen) {
    if (slots().length === 0) return [];
    const target = steps.vote();
    if (target === null) return steps.ask(kind, slots(), check, seen);
    const heldKey = steps.keyholders.includes(target);
    steps.drop(target);
    if (heldKey) {
      keys.recover(target);
      keys.split();
    }
    // Each pass uses up one of at most 257 ballots.
    return ask(kind, slots, check, seen);
  };
}

function play(steps, keys, rules, derived) {
  const ask = askingWithDrops(steps, keys);
  const cards = new Cards(steps, keys, ask, rules.cards);
  const dice = new Dice(steps, keys, ask, derived);
  const choices = new Choices(steps, keys, ask, derived, cards);
  const supply = {
    shuffle({ piles }) {
      cards.shuffle(piles);
      return { kind: 'shuffled' };
    },
    show({ showings }) {
      cards.show(showings);
      const forAll = showings.filter(({ to }) => to === 'all').flatMap((showing) => showing.cards);
      return { kind: 'shown', opened: cards.opened(forAll) };
    },
    random: ({ sides }) => ({ kind: 'random', values: dice.roll(sides) }),
    choose: ({ seats }) => choices.choose(seats),
    reveal: ({ seats, gave }) => choices.reveal(seats, gave),
  };
  for (const [i, request] of rules.asks.entries()) {
    if (request.kind === 'over') return;
    need(
      same(supply[request.kind](request), request.gave),
      `the entries don't give what the rules were told at ask ${i}`,
    );
  }
  need(false, 'the entries go on after the last ask');
}

/** Runs until the entries run out. Returns `{placing, count}` if the result was asked for. */
function follow(steps, rules) {
  const derived = [];
  let secrets = new Map();
  let signed = null;
  try {
    const keys = new Keys(steps);
    secrets = keys.recovered;
    keys.split();
    play(steps, keys, rules, derived);
    steps.vote();
    signed = { placing: placingOf(rules.outcome, steps), count: 0 };
    steps.ask('result', slotsOf(steps.keyholders), (body, { person }) => {
      needBody(body, 'result', 'placing', 'signature');
      need(same(body.placing, signed.placing), 'not the placing that the rules give');
      const pledge = ['result', body.placing, ...keys.recovered.keys()];
      need(pledges(steps.saved, person, pledge, body.signature), 'the pledge of a result is wrong');
      signed.count++;
    });
    secrets = keys.unseal();
  } catch (error) {
    if (!(error instanceof Unanswered)) throw error;
  }
  for (const { person, step, value, derive } of derived) {
    if (secrets.has(person) && !same(derive(secrets.get(person)), value))
      steps.blame({ person, step }, "a value doesn't follow from the card secret");
  }
  return signed;
}

/** Checks what `readFile` returned. `unreached` counts the entries that name a step or ballot that never came. */
export function verifyEntries(saved, rules) {
  const steps = new Steps(saved, rules.states);
  const signed = follow(steps, rules);
  const ending = endingOf(steps, signed);
  const { faults, events } = steps;
  const where = [`the entries stop at step ${steps.step}`, ...faults].join('; ');
  need(ending, `no result: ${where}`);
  need(same({ scores: ending.scores, winners: ending.winners }, saved.stated), 'not the result that the file states');
  need(saved.saverPlayed || signed?.count === steps.keyholders.length, 'the result rests on the word of an outsider');
  need(steps.step === rules.states.length, `the rules went further: ${where}`);
  const unreached = saved.entries.filter((entry) => !steps.reached(entry)).length;
  return { game: saved.game, ending, events, faults, unreached };
}

export const verify = (file, rules) => verifyEntries(readFile(file), rules);
