import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

/** The rules that the search doesn't cover: the edit that takes each out, the promise that then breaks, and a seed at which it does. */
export const DEFENCES = {
  'sync-first': {
    promise: 'one story',
    seed: 1,
    edit: ['online/sealed-game', 'get contradicted(): Entry | undefined {', '$& return undefined;'],
  },
  'own-clock': {
    promise: 'time',
    seed: 1,
    edit: ['online/sealed-game', "steps.task.purpose === 'move' && !vote ? people : []", '[...deal.members.keys()]'],
  },
  'fresh-nonce': { promise: 'time', seed: 1, edit: ['online/roll-call', 'echoes.includes(value)', 'value'] },
  consent: { promise: 'consent', seed: 1, edit: ['online/facts', 'consents: covers(', 'consents: true || covers('] },
  'unused-nonce': {
    promise: 'one deal',
    seed: 1,
    edit: ['online/table', '{ nonce: host.world.randomBytes(NONCE),', '{'],
  },
};

/** Runs the adversary on a copy of the source without this defence, until its promise breaks. Gives what it printed. */
export function runWithout(name, tables, seed = DEFENCES[name].seed) {
  const {
    promise,
    edit: [file, from, to],
  } = DEFENCES[name];
  const folder = mkdtempSync(join(tmpdir(), 'dorehami-'));
  try {
    for (const part of ['src', 'test/simulation', 'package.json'])
      cpSync(part, join(folder, part), { recursive: true });
    symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
    const path = join(folder, 'src', `${file}.ts`);
    const source = readFileSync(path, 'utf8');
    if (!source.includes(from)) throw new Error(`${file} no longer has: ${from}`);
    writeFileSync(path, source.replace(from, to));
    const words = ['--import', 'tsx', 'test/simulation/adversary/run.ts', String(tables), String(seed)];
    return spawnSync(process.execPath, words, {
      cwd: folder,
      encoding: 'utf8',
      env: { ...process.env, DOREHAMI_UNTIL: promise },
    }).stdout;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
