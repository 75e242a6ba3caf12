import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { systemReason } from '../../src/cli/failure';
import { startServer } from '../../src/cli/server';
import { range } from '../../src/engine/lists';
import { parseConfig } from '../../src/net/config';
import { scratchFolder } from './command';

const HOST = '127.0.0.1';
const folder = scratchFolder();
const TURN = { urls: 'turn:turn.example', username: 'ava', credential: 'secret' };

/** A site with a private file next to it, and another in a folder whose name starts like the site's. */
function makeSite(config) {
  const site = mkdtempSync(join(folder, 'site-'));
  mkdirSync(`${site}-old`);
  for (const beside of [folder, `${site}-old`]) writeFileSync(join(beside, 'private.txt'), 'not for guests');
  writeFileSync(join(site, 'index.html'), 'the page');
  if (config !== undefined) writeFileSync(join(site, 'config.json'), config);
  return site;
}

async function serving(site = makeSite(), port = 0) {
  const server = await startServer(site, port, HOST);
  onTestFinished(server.close);
  return server;
}

/** Unlike `fetch`, this sends the path as it is written. */
async function ask({ port }, path, headers = {}) {
  const [response] = await once(get({ host: HOST, port, path, headers, agent: false }), 'response');
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

/** Registers an id with the broker, over a WebSocket just good enough for short messages. */
async function register({ port }, id) {
  const headers = {
    Connection: 'Upgrade',
    Upgrade: 'websocket',
    'Sec-WebSocket-Version': 13,
    'Sec-WebSocket-Key': Buffer.alloc(16).toString('base64'),
  };
  const path = `/broker/peerjs?key=peerjs&id=${id}&token=${id}`;
  const [, socket, head] = await once(get({ host: HOST, port, path, headers, agent: false }), 'upgrade');
  onTestFinished(() => socket.destroy());
  const receive = async (data) => JSON.parse((data?.length ? data : (await once(socket, 'data'))[0]).subarray(2));
  const send = (message) =>
    socket.write(Buffer.from([0x81, 0x80 | message.length, 0, 0, 0, 0, ...Buffer.from(message)]));
  return { greeting: await receive(head), receive, send };
}

async function udpSocket() {
  const socket = createSocket('udp4').bind(0, HOST);
  onTestFinished(() => socket.close());
  await once(socket, 'listening');
  return socket;
}

test("config.json points the page at this server's broker and STUN, and keeps the site's TURN", async () => {
  const server = await serving(makeSite(JSON.stringify({ broker: { host: 'broker.example' }, iceServers: [TURN] })));
  const { port } = server;
  expect(parseConfig((await ask(server, '/config.json')).body, new URL(`http://${HOST}:${port}/`))).toEqual({
    broker: { host: HOST, port, path: '/broker', secure: false, key: 'peerjs' },
    rtc: { iceServers: [{ urls: `stun:${HOST}:${port}` }, TURN], iceTransportPolicy: 'all' },
    relays: [`ws://${HOST}:${port}/relay`],
  });
});

test('an empty config.json names no outside host, and a relay that the site names is passed on', async () => {
  const server = await serving(makeSite('{}'));
  expect(JSON.parse((await ask(server, '/config.json')).body)).toEqual({
    broker: { path: '/broker' },
    relays: ['/relay'],
    directory: '/tables',
    iceServers: [{ urls: `stun:${HOST}:${server.port}` }],
    iceTransportPolicy: 'all',
  });
  const other = await serving(makeSite('{"relays": ["wss://relay.example"]}'));
  expect(JSON.parse((await ask(other, '/config.json')).body).relays).toEqual(['wss://relay.example']);
});

test('STUN answers from whichever of the machine’s addresses the page came from', async () => {
  const [server, socket] = [await startServer(makeSite(), 0, undefined), await udpSocket()];
  onTestFinished(server.close);
  const other = process.platform === 'linux' ? '127.0.0.2' : HOST;
  await fetch(`http://${other}:${server.port}/config.json`);
  socket.send(Buffer.from(`000100002112a442${'07'.repeat(12)}`, 'hex'), server.port, other);
  expect((await once(socket, 'message'))[1].address).toBe(other);
});

test.each([
  ['{', 'JSON'],
  ['null', 'JSON'],
  ['{"iceServers": 5}', 'iceServers'],
])('a config.json of %s stops the start, with its fault named', async (config, fault) => {
  await expect(serving(makeSite(config))).rejects.toThrow(`config.json has a mistake in its ${fault}`);
});

test('the broker passes an offer on, also after a garbled message, and lists nobody', async () => {
  const server = await serving();
  const [ava, bijan] = [await register(server, 'ava'), await register(server, 'bijan')];
  expect(ava.greeting).toEqual({ type: 'OPEN' });
  ava.send('{');
  ava.send(JSON.stringify({ type: 'OFFER', dst: 'bijan', payload: 'hello' }));
  expect(await bijan.receive()).toMatchObject({ type: 'OFFER', src: 'ava', payload: 'hello' });
  expect((await ask(server, '/broker/peerjs/peers')).status).toBe(401);
});

test('STUN tells a browser its own address, also after a stray packet', async () => {
  const [{ port }, socket] = [await serving(), await udpSocket()];
  socket.send('hello', port, HOST);
  socket.send(Buffer.from(`000100002112a442${'07'.repeat(12)}`, 'hex'), port, HOST);
  const [answer] = await once(socket, 'message');
  expect(answer.readUInt16BE(26) ^ 0x2112).toBe(socket.address().port);
  expect(answer.readUInt32BE(28) ^ 0x2112a442).toBe(0x7f000001);
});

test('nothing outside the site is served', async () => {
  const site = makeSite();
  const server = await serving(site);
  expect(await ask(server, '/')).toMatchObject({ body: 'the page', headers: { 'x-content-type-options': 'nosniff' } });
  const ways = ['/../', '/%2e%2e/', '/..%2f', '/..\\', '/assets/../../', '/%00/../../', '/%/', `/${folder}/`];
  for (const way of [...ways, `/..${site.slice(folder.length)}-old/`])
    expect((await ask(server, `${way}private.txt`)).status, way).toBe(404);
});

test('building the site again while it is served ends no game', async () => {
  const site = makeSite();
  const server = await serving(site);
  rmSync(join(site, 'index.html'));
  expect((await ask(server, '/')).status).toBe(404);
  writeFileSync(join(site, 'index.html'), 'a new and longer page');
  expect((await ask(server, '/')).body).toBe('a new and longer page');
});

test('a range that runs backwards gets the whole page', async () => {
  expect((await ask(await serving(), '/', { Range: 'bytes=5-2' })).body).toBe('the page');
});

test('a busy port is reported with what to do', async () => {
  const { port } = await serving();
  expect(await serving(makeSite(), port).catch(systemReason)).toBe('the port is in use; choose another with --port');
});

test('a link whose # a mail program has escaped leads to the table, and any other wrong path to a page with a way home', async () => {
  const site = makeSite();
  writeFileSync(join(site, '404.html'), '<a href="/">Home</a>');
  const server = await serving(site);
  for (const fragment of ['K7QM-2XPD-9RFA', 'K7QM-2XPD-9RFA/screen']) {
    const { status, headers } = await ask(server, `/%23${fragment}`);
    expect([status, new URL(headers.location, `http://site/%23${fragment}`).href]).toEqual([
      302,
      `http://site/#${fragment}`,
    ]);
  }
  expect(await ask(server, '/no/such/page')).toMatchObject({ status: 404, body: '<a href="/">Home</a>' });
});

test.each(['/tables', '/'])('a socket that pipelines requests for %s and never reads is hung up on', async (path) => {
  const server = await serving();
  const sockets = range(30).map(() => connect(server.port, HOST).on('error', () => {}));
  for (const socket of sockets) socket.write(`GET ${path} HTTP/1.1\r\nHost: x\r\n\r\n`.repeat(2000));
  const answers = await Promise.all(sockets.map((socket) => text(socket).catch(() => '')));
  expect(Math.max(...answers.map((all) => all.split('HTTP/1.1').length))).toBeLessThan(20);
  expect((await ask(server, '/')).body).toBe('the page');
});
