import { existsSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { renderUnicodeCompact } from 'uqr';
import { systemReason, UsageError } from './failure';
import { startServer } from './server';

/** The package's `dist`, two folders up from both `src/cli` and the bundle's `lib/assets`. */
function builtSite(): string {
  const site = fileURLToPath(new URL('../../dist', import.meta.url));
  if (!existsSync(`${site}/index.html`)) throw new UsageError('the site is not built; run "npm run build" first');
  return site;
}

function hostsOf(host: string | undefined): string[] {
  if (host !== undefined && host !== '0.0.0.0' && host !== '::') return [host.includes(':') ? `[${host}]` : host];
  const addresses = Object.values(networkInterfaces()).flatMap((list) => list ?? []);
  return [
    'localhost',
    ...addresses.filter(({ family, internal }) => family === 'IPv4' && !internal).map(({ address }) => address),
  ];
}

export async function serve({ port, host }: { port: number; host?: string }): Promise<void> {
  const listening = await startServer(builtSite(), port, host).catch((error: unknown) => {
    if (error instanceof UsageError) throw error;
    throw new UsageError(
      `cannot listen on ${host === undefined ? '' : `${host} `}port ${port}: ${systemReason(error)}`,
    );
  });
  const urls = hostsOf(host).map((name) => `http://${name}:${listening.port}/`);
  const shared = urls[1] ?? urls[0];
  const others = urls.filter((url) => url !== shared);
  console.log(
    [
      `Dorehami is ready. Open this address, here and on every phone:\n\n  ${shared}\n`,
      'For a party:',
      '  1. Type your name, and press "With friends" under a game.',
      '  2. Press "Show on a big screen", or let guests scan the code on your page.',
      '  3. When all have sat down, press "Everyone plays", or "Start" if one game holds you all.\n',
      `${renderUnicodeCompact(shared)}\nThe code opens ${shared}`,
      ...(others.length > 0 ? [`It also answers at ${others.join(' and ')}`] : []),
    ].join('\n'),
  );
  if (!listening.stun)
    console.log(`UDP port ${listening.port} could not be opened, so there is no STUN. Some networks need it.`);
  console.log('Press Ctrl-C to stop.');
}
