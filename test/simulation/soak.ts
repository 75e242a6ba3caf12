import { chaosTable } from './chaos';

const [tables = 300, first = 1] = process.argv.slice(2).map(Number);
if (![tables, first].every((number) => Number.isSafeInteger(number) && number > 0)) {
  console.error('Usage: npm run soak -- [tables] [first seed]');
  process.exit(2);
}

const started = performance.now();
const ballots = {};
let failures = 0;
for (let seed = first; seed < first + tables; seed++) {
  try {
    for (const ballot of await chaosTable(seed)) ballots[ballot] = (ballots[ballot] ?? 0) + 1;
  } catch (error) {
    failures++;
    console.error(error.message);
  }
}
const seconds = Math.round((performance.now() - started) / 1000);
console.log(`${tables - failures} of ${tables} tables finished clean in ${seconds} s. What happened:`, ballots);
process.exitCode = failures > 0 ? 1 : 0;
