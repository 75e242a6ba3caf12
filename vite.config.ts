import { readFileSync, writeFileSync } from 'node:fs';
import { defineConfig, type Plugin } from 'vite';
import { compress } from './build/compress.ts';
import { icons } from './build/icons.ts';
import { offline } from './build/offline.ts';
import { phaserParts } from './build/phaser.ts';
import { slimFonts, slimSodium } from './build/slim.ts';

/** Messengers want an absolute address for a link's picture, which only `SITE_URL` can supply. */
const linkPreview: Plugin = {
  name: 'link-preview',
  transformIndexHtml: (html) =>
    html.replace('PREVIEW_IMAGE', `${process.env.SITE_URL?.replace(/\/?$/, '/') ?? ''}preview.png`),
};

/** A static host serves the page for wrong paths at any depth, so its way home can't be a relative link. */
const wayHome: Plugin = {
  name: 'way-home',
  writeBundle({ dir = 'dist' }) {
    const home = new URL(process.env.SITE_URL || 'http://site/').pathname.replace(/\/?$/, '/');
    writeFileSync(`${dir}/404.html`, readFileSync('public/404.html', 'utf8').replace('HOME_PATH', home));
  },
};

/** `vite build` makes the site in `dist`, and with `--ssr` the command in `lib`. */
export default defineConfig(({ isSsrBuild }) =>
  isSsrBuild
    ? { logLevel: 'warn', publicDir: false, build: { outDir: 'lib', target: 'node20' } }
    : {
        logLevel: 'warn',
        base: './',
        plugins: [icons(), phaserParts(), slimFonts(), wayHome, offline(), compress(), linkPreview],
        worker: {
          format: 'es',
          plugins: () => [slimSodium()],
          // What the table's Worker shares with the older formats would be named after any one of its files.
          rolldownOptions: {
            output: {
              chunkFileNames: ({ name }) => `assets/${/legacy|sodium/.test(name) ? name : 'worker-core'}-[hash].js`,
            },
          },
        },
        build: {
          target: ['chrome111', 'firefox121', 'safari16.4'],
          license: { fileName: 'licenses.md' },
          assetsInlineLimit: 0,
          chunkSizeWarningLimit: 600,
          rolldownOptions: { checks: { pluginTimings: false } },
        },
      },
);
