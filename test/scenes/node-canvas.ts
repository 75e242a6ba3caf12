import { createRequire } from 'node:module';
import { createCanvas, DOMMatrix, GlobalFonts, Path2D } from '@napi-rs/canvas';

export { createCanvas };

// The page's font comes as one file for each script. The second takes the name of the page's fallback.
for (const [script, family] of [
  ['latin', 'Vazirmatn Variable'],
  ['arabic', 'system-ui'],
]) {
  const file = `@fontsource-variable/vazirmatn/files/vazirmatn-${script}-wght-normal.woff2`;
  GlobalFonts.registerFromPath(createRequire(import.meta.url).resolve(file), family);
}

export function useRealPaths() {
  Object.assign(globalThis, { Path2D, DOMMatrix });
}
