// `npm run adversary [-- TABLES [SEED [DEFENCE]]]`. With a defence named, it is removed, and the first violation of its invariant ends the run.
import { DEFENCES } from './defences';
import { besiege, tableFor } from './tables';

const [tables = 1000, first = 1] = process.argv.slice(2, 4).map(Number);
const defence = process.argv[4];
if (![tables, first].every((number) => Number.isSafeInteger(number) && number > 0) || (defence && !DEFENCES[defence])) {
  console.error(`Usage: npm run adversary -- [TABLES [SEED [${Object.keys(DEFENCES).join('|')}]]]`);
  process.exit(2);
}
DEFENCES[defence]?.remove();

const started = performance.now();
const tally = { games: {}, people: {}, endings: {}, relays: {}, deeds: {} };
const count = (kind, name, times = 1) => Object.assign(tally[kind], { [name]: (tally[kind][name] ?? 0) + times });
let [played, failures] = [0, 0];
for (; played < tables && !(defence && failures > 0); played++) {
  try {
    const { deeds, ending, relays } = await besiege(first + played);
    const { game, people } = tableFor(first + played);
    count('games', game);
    count('people', people);
    count('endings', ending);
    count('relays', relays);
    for (const [deed, times] of deeds) count('deeds', deed, times);
  } catch (error) {
    if (!defence || error.invariant === DEFENCES[defence].invariant) failures++;
    console.error(error.invariant ? error.message : error);
  }
}
const seconds = Math.round((performance.now() - started) / 1000);
console.log(`${played - failures} of ${played} tables kept every promise, in ${seconds} s.`);
if (!defence) console.log(JSON.stringify(tally));
process.exitCode = failures > 0 ? 1 : 0;
