import { defineConfig } from 'vitest/config';
import { icons } from './build/icons.ts';

export default defineConfig({
  plugins: [icons()],
  test: { include: ['test/**/*.test.ts'], maxWorkers: 2, testTimeout: 900_000, hookTimeout: 900_000 },
});
