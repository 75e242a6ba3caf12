import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'test/browser',
  testMatch: '*.spec.ts',
  fullyParallel: true,
  // Many tests wait on a network that is slow or silent, and so three keep two cores busy.
  workers: 3,
  retries: 0,
  forbidOnly: true,
  // These only end a test that hangs. How fast the product is, the simulation and the benchmark say.
  timeout: 1_200_000,
  expect: { timeout: Number(process.env.DOREHAMI_PATIENCE ?? 150) * 1000 },
  reporter: 'list',
});
