import { createHash } from 'node:crypto';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Where this checkout's packed package is installed. */
export const INSTALLED = join(
  tmpdir(),
  `dorehami-package-${createHash('sha256').update(process.cwd()).digest('hex').slice(0, 8)}`,
);
