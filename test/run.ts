// `npm test` runs everything that this machine can, and lists the rest. `npm test -- unit …` and
// `npm test -- browser …` run one half, with Vitest's or Playwright's own arguments.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { canIsolate, NO_NAMESPACE, runIsolated, tagsLeftOut } from './setup/namespace';
import { npm } from './setup/npm';
import { requirePrograms } from './setup/programs';

const VITEST = [process.execPath, 'node_modules/vitest/vitest.mjs', 'run'];
const PLAYWRIGHT = [process.execPath, 'node_modules/@playwright/test/cli.js', 'test'];

const [half, ...rest] = process.argv.slice(2);
if (![undefined, 'unit', 'browser'].includes(half)) {
  console.error('Usage: npm test [-- unit|browser [arguments]]');
  process.exit(2);
}

if (process.platform === 'linux' && spawnSync('unshare', ['--net', '--map-root-user', 'true']).status === 0)
  await requirePrograms(['ip']);
const leftOut = tagsLeftOut();
if (leftOut && process.env.DOREHAMI_REQUIRE_ALL === '1') {
  console.error(`DOREHAMI_REQUIRE_ALL is set. ${NO_NAMESPACE}`);
  process.exit(1);
}
if (half !== 'unit') {
  const forWebRtc = leftOut?.includes('@webrtc') ? [] : ['coturn'];
  const forNamespaces = canIsolate() ? ['nft', 'tc', 'openssl', 'setpriv', 'caddy', 'webkit', 'xvfb'] : [];
  await requirePrograms(['chromium', 'firefox', 'git', ...forWebRtc, ...forNamespaces]);
}

function listLeftOut() {
  console.log(`\n${NO_NAMESPACE}\nThese browser tests were left out:`);
  const [program, ...words] = [...PLAYWRIGHT, ...rest, '--list', '--pass-with-no-tests', '--grep', leftOut];
  return spawnSync(program, words, { stdio: 'inherit' }).status;
}

/** Installing needs the registry, so it happens outside the namespace, while the unit tests run. */
async function installPackage() {
  const child = spawn(process.execPath, ['--import', 'tsx', 'test/setup/install-package.ts'], { stdio: 'inherit' });
  return (await once(child, 'exit'))[0];
}

function expectSuccess(status) {
  if (status !== 0) process.exit(status ?? 1);
}

expectSuccess(npm(['run', '-s', 'build']));
const installing = half === 'unit' ? 0 : installPackage();
const unit = half === 'browser' ? 0 : runIsolated([...VITEST, ...rest]);
expectSuccess(await installing);
expectSuccess(unit);
if (half !== 'unit') {
  expectSuccess(runIsolated([...PLAYWRIGHT, ...rest, ...(leftOut ? ['--grep-invert', leftOut] : [])]));
  if (leftOut) expectSuccess(listLeftOut());
}
