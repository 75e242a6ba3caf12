import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const PAGES = ['.', 'docs'].flatMap((folder) =>
  readdirSync(folder).flatMap((name) => (name.endsWith('.md') ? join(folder, name) : [])),
);

test('every link and picture in the manual leads to a file', () => {
  const targets = PAGES.flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(/\]\((?!https?:)([^)#]+)/g)].map(([, path]) => join(dirname(page), path)),
  );
  expect(targets).toContain(join('docs', 'hosting.md'));
  expect(targets.filter((path) => !existsSync(path))).toEqual([]);
});
