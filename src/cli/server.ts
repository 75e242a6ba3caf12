import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import express from 'express';
import { ExpressPeerServer } from 'peer';
import sirv from 'sirv';
import { parseConfig } from '../net/config';
import { systemReason, UsageError } from './failure';
import { listenForStun } from './stun';

export interface Listening {
  port: number;
  /** False if the UDP port could not be had. */
  stun: boolean;
  /** Gives the ports back. Peers that are on the broker stay until they leave. */
  close(): void;
}

const BROKER_PATH = '/broker';

/** The site's own ICE settings, read as the page would read them. */
async function configuredIce(site: string): Promise<RTCConfiguration> {
  const file = join(site, 'config.json');
  const json = existsSync(file)
    ? await readFile(file, 'utf8').catch((error: unknown) => {
        throw new UsageError(`cannot read ${file}: ${systemReason(error)}`);
      })
    : '{}';
  const config = parseConfig(json, new URL('http://localhost'));
  if ('fault' in config) throw new UsageError(`${file} has a mistake in its ${config.fault}`);
  return config.rtc;
}

/** Serves a built site, a PeerJS broker and STUN on one port. */
export async function startServer(site: string, port: number, host: string | undefined): Promise<Listening> {
  const configured = await configuredIce(site);
  const app = express().disable('x-powered-by').set('env', 'production');
  const server = createServer(app).listen(port, host);
  await once(server, 'listening');
  const actual = (server.address() as AddressInfo).port;
  const stun = await listenForStun(actual, host).catch(() => undefined);

  app.use((request, response, next) => {
    // sirv breaks on a range that runs backwards, and nothing here is large enough to need one.
    request.headers.range = undefined;
    response.set({ 'X-Content-Type-Options': 'nosniff', 'Content-Security-Policy': "frame-ancestors 'none'" });
    next();
  });
  app.get('/config.json', (request, response) => {
    const own =
      stun && /^[\w.-]+$/.test(request.hostname ?? '') ? [{ urls: `stun:${request.hostname}:${actual}` }] : [];
    const iceServers = [...own, ...(configured.iceServers ?? [])];
    response.set('Cache-Control', 'no-cache').json({ ...configured, broker: { path: BROKER_PATH }, iceServers });
  });
  const broker = ExpressPeerServer(server, { path: '/' });
  // Without a listener, one garbled message from any client would end the process.
  broker.on('error', () => {});
  app.use(BROKER_PATH, broker);
  app.use(
    sirv(site, {
      // Looks files up on each request: a list made at the start goes stale when the site is built again.
      dev: true,
      etag: true,
      gzip: true,
      setHeaders: (response, path) =>
        response.setHeader('Cache-Control', path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache'),
    }),
  );
  const close = (): void => {
    stun?.close();
    server.close().closeAllConnections();
  };
  return { port: actual, stun: stun !== undefined, close };
}
