// `npm test` runs everything. `npm test -- unit …` and `npm test -- browser …` run one half, with Vitest's or
// Playwright's own arguments.
import { spawnSync } from 'node:child_process';
import { runIsolated } from './setup/namespace';
import { requirePrograms } from './setup/programs';

const HALVES = {
  unit: ['node_modules/vitest/vitest.mjs', 'run'],
  browser: ['node_modules/@playwright/test/cli.js', 'test'],
};

const [half, ...rest] = process.argv.slice(2);
if (half !== undefined && !Object.hasOwn(HALVES, half)) {
  console.error('Usage: npm test [-- unit|browser [arguments]]');
  process.exit(2);
}

const linux = process.platform === 'linux';
requirePrograms([
  ...(linux ? ['ip'] : []),
  ...(half === 'unit'
    ? []
    : ['chromium', 'firefox', 'coturn', ...(linux ? ['nft', 'tc', 'caddy', 'webkit', 'xvfb'] : [])]),
]);

const steps = [() => spawnSync('npm', ['run', '-s', 'build'], { stdio: 'inherit' }).status];
// Installing needs the registry, so it happens before the namespace is entered.
if (half !== 'unit') {
  steps.push(
    () =>
      spawnSync(process.execPath, ['--import', 'tsx', 'test/setup/install-package.ts'], { stdio: 'inherit' }).status,
  );
}
for (const name of half ? [half] : Object.keys(HALVES))
  steps.push(() => runIsolated([process.execPath, ...HALVES[name], ...rest], { opensWebRtc: name === 'browser' }));
for (const step of steps) {
  const status = step();
  if (status !== 0) process.exit(status ?? 1);
}
