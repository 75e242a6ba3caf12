import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';

/** The TypeScript files under some folders, by path. */
export function sources(...folders) {
  const paths = folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => join(folder, name).replaceAll(sep, '/')),
  );
  return paths.filter((path) => /\.tsx?$/.test(path)).map((path) => ({ path, text: readFileSync(path, 'utf8') }));
}
