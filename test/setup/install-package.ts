// Installs the project outside the checkout as its users do, from a tarball and from git, for the tests that play from those.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { npm } from './npm';
import { INSTALLED } from './places';
import { findProgram } from './programs';

function run(cwd, ...words) {
  if (npm([...words, '--loglevel=error'], { cwd, stdio: ['ignore', 'ignore', 'inherit'] }) !== 0)
    throw new Error(`"npm ${words.join(' ')}" failed in ${cwd}`);
}

function install(way, source) {
  const folder = join(INSTALLED, way);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{}');
  run(folder, 'install', '--prefer-offline', '--no-audit', '--no-fund', source);
}

/** A repository of the files as they are now, committed or not. */
function repository() {
  const folder = join(INSTALLED, 'repository');
  const isSource = (path) => !/^(\.git|node_modules|dist|lib|test-results)$/.test(relative('.', path));
  cpSync('.', folder, { recursive: true, filter: isSource });
  const author = ['-c', 'user.name=test', '-c', 'user.email=test@example.org', '-c', 'commit.gpgsign=false'];
  for (const words of [['init'], ['add', '.'], [...author, 'commit', '--no-verify', '-m', 'The working tree']])
    execFileSync(findProgram('git'), words, { cwd: folder, stdio: 'ignore' });
  return folder;
}

rmSync(INSTALLED, { recursive: true, force: true });
mkdirSync(INSTALLED, { recursive: true });
const copy = repository();
install('git', `git+${pathToFileURL(copy)}`);
// Packing builds, so it is done in the copy, where no running test reads the files.
symlinkSync(resolve('node_modules'), join(copy, 'node_modules'), 'junction');
run(copy, 'pack', '--pack-destination', INSTALLED);
install(
  'packed',
  join(
    INSTALLED,
    readdirSync(INSTALLED).find((name) => name.endsWith('.tgz')),
  ),
);
