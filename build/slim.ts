import { createRequire } from 'node:module';
import type { Plugin } from 'vite';

const subsetFont = createRequire(import.meta.url)('subset-font');
/** Latin with its accents and punctuation, and all of the Arabic block. The font's presentation forms are never typed. */
const SCRIPTS = [
  [0x20, 0x36f],
  [0x600, 0x6ff],
  [0x1e00, 0x2215],
];

/** Keeps only the font's weights that are in use, which saves a third of it. */
export function slimFonts(): Plugin {
  const text = SCRIPTS.map(([first, last]) =>
    String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, i) => first + i)),
  ).join('');
  const options = { targetFormat: 'woff2', variationAxes: { wght: { min: 400, max: 900, default: 400 } } };
  return {
    name: 'slim-fonts',
    async generateBundle(_, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === 'asset' && file.fileName.endsWith('.woff2'))
          file.source = await subsetFont(Buffer.from(file.source), text, options);
    },
  };
}

/**
 * libsodium carries its WebAssembly in base64, which compresses a third worse than the bytes do. This writes a character
 * for each byte, and has `btoa` give the library the same string. It comes after minifying, which would escape most of them.
 */
export function slimSodium(): Plugin {
  const escaped = (base64: string): string =>
    atob(base64)
      .replace(/[\\`$]/g, '\\$&')
      .replaceAll('\r', '\\r');
  return {
    name: 'slim-sodium',
    generateBundle(_, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === 'chunk')
          file.code = file.code.replace(/["`](AGFzbQ[\w+/=]+)["`]/, (_all, base64) => `btoa(\`${escaped(base64)}\`)`);
    },
  };
}
