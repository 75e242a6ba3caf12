import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import type { Plugin } from 'vite';

/**
 * Writes a `.br` and a `.gz` beside each script and style, for `serve` and any other server that looks for them. Only
 * files with a hash in their name get them, since a copy of a file that somebody may edit would go stale.
 */
export function compress(): Plugin {
  return {
    name: 'compress',
    async writeBundle({ dir = 'dist' }, bundle) {
      const files = Object.values(bundle).filter(({ fileName }) => /^assets\/.*\.(js|css)$/.test(fileName));
      await Promise.all(
        files.map(async (file) => {
          const [path, content] = [join(dir, file.fileName), file.type === 'chunk' ? file.code : file.source];
          await writeFile(`${path}.br`, await promisify(brotliCompress)(content));
          await writeFile(`${path}.gz`, await promisify(gzip)(content, { level: 9 }));
        }),
      );
    },
  };
}
