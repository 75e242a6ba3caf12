import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import express from 'express';
import { ExpressPeerServer } from 'peer';
import sirv from 'sirv';
import { listenForStun } from './stun';

export interface Listening {
  port: number;
  /** False if the UDP port could not be had. */
  stun: boolean;
}

const BROKER_PATH = '/broker';

async function configuredIce(site: string): Promise<{ iceServers?: unknown[] }> {
  const { broker: _ours, ...rest } = JSON.parse(
    (await readFile(join(site, 'config.json'), 'utf8')).replace(/^\uFEFF/, ''),
  );
  return rest;
}

/** Serves a built site, a PeerJS broker and STUN on one port. */
export async function startServer(site: string, port: number, host: string | undefined): Promise<Listening> {
  const configured = await configuredIce(site);
  const app = express().disable('x-powered-by').set('env', 'production');
  const server = createServer(app).listen(port, host);
  await once(server, 'listening');
  const actual = (server.address() as AddressInfo).port;
  const stun = await listenForStun(actual, host).then(
    () => true,
    () => false,
  );

  app.use((_request, response, next) => {
    response.set({ 'X-Content-Type-Options': 'nosniff', 'Content-Security-Policy': "frame-ancestors 'none'" });
    next();
  });
  app.get('/config.json', (request, response) => {
    const own =
      stun && /^[\w.-]+$/.test(request.hostname ?? '') ? [{ urls: `stun:${request.hostname}:${actual}` }] : [];
    const iceServers = [...own, ...(configured.iceServers ?? [])];
    response.set('Cache-Control', 'no-cache').json({ ...configured, broker: { path: BROKER_PATH }, iceServers });
  });
  app.use(BROKER_PATH, ExpressPeerServer(server, { path: '/' }));
  app.use(
    sirv(site, {
      etag: true,
      gzip: true,
      setHeaders: (response, path) =>
        response.setHeader('Cache-Control', path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache'),
    }),
  );
  return { port: actual, stun };
}
