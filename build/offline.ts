import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import type { Plugin } from 'vite';

const NOT_KEPT = /^(404\.html|config\.json|preview\.png|sw\.js)$|\.(br|gz)$/;

/** Writes the service worker, with the list of the built files and a version that changes when any of them does. */
export function offline(): Plugin {
  return {
    name: 'offline',
    writeBundle({ dir = 'dist' }) {
      const files = readdirSync(dir, { recursive: true, encoding: 'utf8' })
        .filter((file) => statSync(join(dir, file)).isFile() && !NOT_KEPT.test(file))
        .sort();
      const version = createHash('sha256');
      for (const file of files) version.update(readFileSync(join(dir, file)));
      const build = {
        version: version.digest('hex').slice(0, 16),
        files: files.map((file) => file.replaceAll(sep, '/')),
      };
      writeFileSync(
        join(dir, 'sw.js'),
        `const BUILD = ${JSON.stringify(build)};\n${readFileSync('build/service-worker.js', 'utf8')}`,
      );
    },
  };
}
