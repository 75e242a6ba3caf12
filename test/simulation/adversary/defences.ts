import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

/** The rules that the search doesn't cover: the edits that take each out, the promise that then breaks, and a seed at which it does. */
export const DEFENCES = {
  'sync-first': {
    promise: 'one story',
    seed: 19,
    edits: [['online/sealed-game', 'get contradicted(): Entry | undefined {', '$& return undefined;']],
  },
  'own-clock': {
    promise: 'time',
    seed: 1,
    edits: [
      [
        'online/clocks',
        "steps.task.purpose === 'move' && !vote && (!end || end.kind === 'claimed') ? people : []",
        '[...deal.members.keys()]',
      ],
    ],
  },
  'fresh-nonce': {
    promise: 'time',
    seed: 1,
    edits: [
      [
        'online/presence',
        'this.rollCall.hear(parcel.from, parcel.echo,',
        'this.rollCall.ask([], this.world.now()); this.rollCall.hear(parcel.from, { ...parcel.echo, echoes: [this.rollCall.echo.nonce] },',
      ],
    ],
  },
  consent: { promise: 'consent', seed: 4, edits: [['online/facts', 'consents: covers(', 'consents: true || covers(']] },
  // The time of the call would otherwise tell two games apart, though only for as long as the caller is honest.
  'unused-nonce': {
    promise: 'one deal',
    seed: 7,
    edits: [
      ['online/table', '{ nonce: host.world.randomBytes(NONCE),', '{'],
      ['room/seating', 'Math.min(...calls)', '0'],
    ],
  },
};

/** Runs the adversary on a copy of the source without this defence, until its promise breaks. Gives what it printed. */
export function runWithout(name, tables, seed = DEFENCES[name].seed) {
  const { promise, edits } = DEFENCES[name];
  const folder = mkdtempSync(join(tmpdir(), 'dorehami-'));
  try {
    for (const part of ['src', 'test/simulation', 'package.json'])
      cpSync(part, join(folder, part), { recursive: true });
    symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
    for (const [file, from, to] of edits) {
      const path = join(folder, 'src', `${file}.ts`);
      const source = readFileSync(path, 'utf8');
      if (!source.includes(from)) throw new Error(`${file} no longer has: ${from}`);
      writeFileSync(path, source.replace(from, to));
    }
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
