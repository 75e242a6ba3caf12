// `npm run search [-- WORDS]` searches each table, or those whose name has these words.
import * as code from './code';
import { search } from './search';
import { FULL } from './tables';

const tables = Object.entries(FULL).filter(([name]) => name.includes(process.argv.slice(2).join(' ')));
if (tables.length === 0) {
  console.error(`No such table. There are:\n${Object.keys(FULL).join('\n')}`);
  process.exit(2);
}
for (const [name, table] of tables) {
  const started = performance.now();
  const { states, seen, broken, trace } = search(code, table);
  console.log(
    `${name}: ${states} states in ${Math.round((performance.now() - started) / 1000)} s, with ${[...seen].sort().join(', ')}`,
  );
  if (!broken) continue;
  console.log(`BROKEN: ${broken}\n${trace.join('\n')}`);
  process.exitCode = 1;
}
