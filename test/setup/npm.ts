import { spawnSync } from 'node:child_process';

/** Runs npm, and gives its exit status. On Windows `npm` is a script that only a shell can start, so Node runs it. */
export function npm(words, options = {}) {
  const script = process.env.npm_execpath;
  const settings = { stdio: 'inherit', timeout: 600_000, ...options };
  const { status } = /npm-cli\.js$/.test(script ?? '')
    ? spawnSync(process.execPath, [script, ...words], settings)
    : spawnSync('npm', words, { ...settings, shell: process.platform === 'win32' });
  return status ?? 1;
}
