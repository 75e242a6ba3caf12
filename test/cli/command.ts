import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from 'vitest';

const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** An empty folder that lasts for one test file. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'dorehami-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs the command as a user who stands in `cwd`. */
export function dorehami(cwd, line) {
  const { status, stdout, stderr } = spawnSync(
    inProject('node_modules/.bin/tsx'),
    [inProject('src/cli/main.ts'), ...line.split(' ')],
    { cwd, encoding: 'utf8', timeout: 120_000, env: { ...process.env, npm_lifecycle_event: '' } },
  );
  return { status, stdout, stderr };
}
