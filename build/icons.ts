import { createRequire } from 'node:module';
import svgpath from 'svgpath';
import type { Plugin } from 'vite';

const PREFIX = 'virtual:icon/';

/** The closed outlines of a path, each with the area of the box round its corners. */
function outlines(data: string): { data: string; area: number }[] {
  const parts = svgpath(data).abs().toString().split(/(?=M)/);
  return parts.map((part) => {
    const [xs, ys]: number[][] = [[], []];
    svgpath(part).iterate((_segment, index, x, y) => {
      if (index === 0) return;
      xs.push(x);
      ys.push(y);
    });
    const area = xs.length > 0 ? (Math.max(...xs) - Math.min(...xs)) * (Math.max(...ys) - Math.min(...ys)) : 0;
    return { data: svgpath(part).rel().round(0).toString(), area };
  });
}

/**
 * `virtual:icon/NAME` is the SVG path of that game-icons picture, and an unknown name fails the build. Each outline
 * starts with `M`, and the largest come first, so that a figure's parts can be coloured one by one.
 */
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
      const parts = [...all[name].body.matchAll(/ d="([^"]+)"/g)].flatMap((match) => outlines(match[1]));
      const path = parts.sort((a, b) => b.area - a.area).map(({ data }) => data);
      return `export default ${JSON.stringify(path.join(''))};`;
    },
  };
}
