let origin = Date.now() - performance.now();

/** Milliseconds that began as the time of day, and go on evenly however the device's clock is set afterwards. */
export function steadyNow(): number {
  return origin + performance.now();
}

/** A page calls this when a Worker has just started, so that the two agree, though the device has slept since the page did. */
export function restartClock(): void {
  origin = Date.now() - performance.now();
}
