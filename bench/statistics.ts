import { execFileSync } from 'node:child_process';

export function percentile(values, fraction) {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * fraction))];
}

export function median(values) {
  return percentile(values, 0.5);
}

export function percent(share) {
  return `${(100 * share).toFixed(1)}%`;
}

/** Wilson's 95% interval for a share. */
export function interval(share, count) {
  const z = 1.96;
  const middle = share + z ** 2 / (2 * count);
  const reach = z * Math.sqrt((share * (1 - share)) / count + z ** 2 / (4 * count ** 2));
  return [middle - reach, middle + reach].map((end) => end / (1 + z ** 2 / count));
}

/** The milliseconds of CPU that this process has used. */
export function cpu() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** With `--tiny` each part runs once at its smallest, which shows that it works and measures nothing. */
export const TINY = process.argv.includes('--tiny');

export function sized(full, tiny) {
  return TINY ? tiny : full;
}

export function residentMegabytes(pid) {
  return Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) / 1024;
}
