import { afterEach, expect, test, vi } from 'vitest';
import { runIsolated, tagsLeftOut } from './namespace';

const EXITS_WITH_7 = [process.execPath, '-e', 'process.exit(7)'];

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

test('without a namespace a command still runs, and the tests of WebRTC only when that is asked for', () => {
  vi.spyOn(process, 'platform', 'get').mockReturnValue('darwin');
  expect(runIsolated(EXITS_WITH_7)).toBe(7);
  vi.stubEnv('DOREHAMI_REAL_NETWORK', '');
  expect(tagsLeftOut()).toBe('@namespace|@webrtc');
  vi.stubEnv('DOREHAMI_REAL_NETWORK', '1');
  expect(tagsLeftOut()).toBe('@namespace');
});
