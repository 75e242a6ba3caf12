import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const PREFIX = 'virtual:icons/';

function sources(path: string): string[] {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return /\.tsx?$/.test(path) && !/texts\./.test(path) ? [path] : [];
  return readdirSync(path).flatMap((name) => sources(join(path, name)));
}

/**
 * `virtual:icons/GAME` maps icon names to SVG paths, for just those game-icons pictures that the game's source names
 * in quotes. `virtual:icons/ui` does the same for the page and the games' covers.
 */
export function icons(): Plugin {
  return {
    name: 'icons',
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : undefined),
    load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return undefined;
      const all: Record<string, { body: string }> = createRequire(import.meta.url)(
        '@iconify-json/game-icons/icons.json',
      ).icons;
      const name = id.slice(PREFIX.length + 1);
      const covers = sources('scenes').filter((file) => file.endsWith('cover.ts'));
      const files =
        name === 'ui' ? ['src/ui/parts/icon.tsx', ...covers] : [`src/games/${name}`, `scenes/${name}`].flatMap(sources);
      const quoted = files.flatMap((file) =>
        [...readFileSync(file, 'utf8').matchAll(/'([a-z0-9-]+)'/g)].map((match) => match[1]),
      );
      const path = (icon: string): string =>
        [...all[icon].body.matchAll(/ d="([^"]+)"/g)].map((match) => `M0 0${match[1]}`).join('');
      const used = quoted.filter((word) => Object.hasOwn(all, word)).map((icon) => [icon, path(icon)]);
      return `export default ${JSON.stringify(Object.fromEntries(used))};`;
    },
  };
}
