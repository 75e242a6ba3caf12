// Packs the project and installs the tarball in an empty folder outside the checkout, for the test that plays from it.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { INSTALLED } from './places';

rmSync(INSTALLED, { recursive: true, force: true });
mkdirSync(INSTALLED, { recursive: true });
const npm = (cwd, ...words) =>
  execFileSync('npm', [...words, '--loglevel=error'], {
    cwd,
    stdio: ['ignore', 'ignore', 'inherit'],
    timeout: 300_000,
  });
npm('.', 'pack', '--pack-destination', INSTALLED);
const [tarball] = readdirSync(INSTALLED);
writeFileSync(join(INSTALLED, 'package.json'), '{}');
npm(INSTALLED, 'install', '--prefer-offline', '--no-audit', '--no-fund', `./${tarball}`);
