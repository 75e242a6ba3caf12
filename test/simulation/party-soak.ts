// `npm run soak:party -- [PARTIES [SEED]]` plays rough nights of 24 people.
import { range } from '../../src/engine/lists';
import { roughNight } from './party';

const [parties = 3, first = 1] = process.argv.slice(2).map(Number);
for (const seed of range(parties, first)) {
  const standings = await roughNight(24, seed);
  const views = new Set(standings.map((rows) => JSON.stringify(rows)));
  console.log(
    `Seed ${seed}: ${standings.length} pages hold ${views.size} view of the standings, with ${standings[0].length} rows.`,
  );
  if (views.size > 1) process.exitCode = 1;
}
