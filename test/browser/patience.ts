import { expect as hurried } from '@playwright/test';

/** How long a page is given to do anything, in milliseconds. It only ends a wait that would never end. */
export const PATIENCE = Number(process.env.DOREHAMI_PATIENCE ?? 150) * 1000;

/** The benchmark uses these helpers outside Playwright's runner, where `expect` would wait only five seconds. */
export const expect = hurried.configure({ timeout: PATIENCE });
