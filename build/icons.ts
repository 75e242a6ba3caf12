import { createRequire } from 'node:module';
import type { Plugin } from 'vite';

const PREFIX = 'virtual:icon/';

/** `virtual:icon/NAME` is the SVG path of that game-icons picture. An unknown name fails the build. */
export function icons(): Plugin {
  return {
    name: 'icons',
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : undefined),
    load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return undefined;
      const name = id.slice(PREFIX.length + 1);
      const all: Record<string, { body: string }> = createRequire(import.meta.url)(
        '@iconify-json/game-icons/icons.json',
      ).icons;
      if (!Object.hasOwn(all, name)) throw new Error(`game-icons has no picture named "${name}"`);
      const path = [...all[name].body.matchAll(/ d="([^"]+)"/g)].map((match) => `M0 0${match[1]}`).join('');
      return `export default ${JSON.stringify(path)};`;
    },
  };
}
