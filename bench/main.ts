// `npm run bench [-- --json] [-- PART…]`. Every figure is a median, taken warm, and compared within this one run.
import { cpus } from 'node:os';
import { canIsolate, NO_NAMESPACE, runIsolated } from '../test/setup/namespace';
import { npm } from '../test/setup/npm';
import { requirePrograms } from '../test/setup/programs';
import { TINY } from './statistics';

const PARTS = [
  'dealing',
  'driver',
  'capture',
  'servers',
  'party',
  'coach',
  'history',
  'arrival',
  'page',
  'frames',
  'latency',
];
const NEED_NAMESPACE = ['arrival', 'latency'];
const words = process.argv.slice(2);
const parts = words.filter((word) => word !== '--json' && word !== '--tiny');

if (parts.some((part) => !PARTS.includes(part))) {
  console.error(`Usage: npm run bench -- [--json] [--tiny] [${PARTS.join('|')}]…`);
  process.exit(2);
}

if (!process.env.DOREHAMI_BENCH) {
  await requirePrograms(['chromium', 'coturn', 'git', ...(process.platform === 'linux' ? ['ip', 'nft'] : [])]);
  if (!canIsolate() && (parts.length === 0 || parts.some((part) => NEED_NAMESPACE.includes(part)))) {
    console.error(`${NO_NAMESPACE}\nName the parts to run, other than ${NEED_NAMESPACE.join(' and ')}.`);
    process.exit(1);
  }
  const status = TINY ? 0 : npm(['run', '-s', 'build']);
  process.env.DOREHAMI_BENCH = '1';
  process.exit(status || runIsolated([process.execPath, '--expose-gc', '--import', 'tsx', 'bench/main.ts', ...words]));
}

function printRow({ what, value, atMost, atLeast, met, from }) {
  const target = atMost !== undefined ? `≤ ${atMost}` : atLeast !== undefined ? `≥ ${atLeast}` : '';
  console.log(`| ${what} | ${value} | ${target}${met ? '' : ' **missed**'} | ${from ?? ''} |`);
}

const machine = `${cpus().length} × ${cpus()[0].model}, Node ${process.version}`;
const asTable = !TINY && !words.includes('--json');
if (asTable) console.log(`${machine}\n\n| What | Measured | Target | From |\n| --- | --- | --- | --- |`);
const rows = [];
for (const part of parts.length > 0 ? parts : PARTS) {
  const { measure } = await import(`./${part}.ts`);
  for await (const row of measure()) {
    if (!Number.isFinite(row.value)) throw new Error(`No figure for: ${row.what}`);
    const met = TINY || (row.value <= (row.atMost ?? Number.POSITIVE_INFINITY) && row.value >= (row.atLeast ?? 0));
    rows.push({ ...row, value: Number(row.value.toPrecision(3)), met });
    if (asTable) printRow(rows.at(-1));
  }
}

if (TINY) console.log(`The benchmark ran at a tiny size, and gave ${rows.length} figures.`);
else if (!asTable) console.log(JSON.stringify({ machine, rows }));
process.exitCode = rows.every(({ met }) => met) ? 0 : 1;
