// `npm run adversary [-- TABLES [SEED [DEFENCE]]]`. With a defence named, it is removed, and the first break of its promise ends the run.
import { DEFENCES, runWithout } from './defences';
import { besiege, tableFor } from './siege';

const [tables = 1000, first = 1] = process.argv.slice(2, 4).map(Number);
const defence = process.argv[4];
if (![tables, first].every((number) => Number.isSafeInteger(number) && number > 0) || (defence && !DEFENCES[defence])) {
  console.error(`Usage: npm run adversary -- [TABLES [SEED [${Object.keys(DEFENCES).join('|')}]]]`);
  process.exit(2);
}
if (defence) {
  const output = runWithout(defence, tables, first);
  console.log(output);
  process.exit(Number(output.includes('Seed')));
}

const started = performance.now();
const tally = { games: {}, people: {}, endings: {}, deeds: {} };
const count = (kind, name, times = 1) => Object.assign(tally[kind], { [name]: (tally[kind][name] ?? 0) + times });
let failures = 0;
for (let seed = first; seed < first + tables; seed++) {
  try {
    const { deeds, ending } = await besiege(seed);
    count('games', tableFor(seed).game);
    count('people', tableFor(seed).people);
    count('endings', ending);
    for (const [deed, times] of deeds) count('deeds', deed, times);
  } catch (error) {
    failures++;
    console.log(error.promise ? error.message : error);
    if (error.promise && error.promise === process.env.DOREHAMI_UNTIL) process.exit(1);
  }
}
console.log(
  `${tables - failures} of ${tables} tables kept every promise, in ${Math.round((performance.now() - started) / 1000)} s.`,
);
console.log(JSON.stringify(tally));
process.exitCode = failures > 0 ? 1 : 0;
