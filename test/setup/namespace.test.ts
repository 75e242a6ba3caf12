import { afterEach, expect, test, vi } from 'vitest';
import { runIsolated } from './namespace';

const EXITS_WITH_7 = [process.execPath, '-e', 'process.exit(7)'];

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

test('without a namespace, a command that opens WebRTC runs only when that is asked for', () => {
  vi.spyOn(process, 'platform', 'get').mockReturnValue('darwin');
  const error = vi.spyOn(console, 'error').mockImplementation(() => {});
  vi.stubEnv('DOREHAMI_REAL_NETWORK', '');
  expect(runIsolated(EXITS_WITH_7)).toBe(1);
  expect(error).toHaveBeenCalledWith(expect.stringContaining('DOREHAMI_REAL_NETWORK=1'));
  expect(runIsolated(EXITS_WITH_7, { opensWebRtc: false })).toBe(7);
  vi.stubEnv('DOREHAMI_REAL_NETWORK', '1');
  expect(runIsolated(EXITS_WITH_7)).toBe(7);
});
