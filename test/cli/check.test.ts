import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createServer as createTcpServer } from 'node:net';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocketServer } from 'ws';
import { startServer } from '../../src/cli/server';
import { dorehami, scratchFolder } from './command';

const HOST = '127.0.0.1';
const folder = scratchFolder();

/** The servers are in this process, so the command must not block it. */
function check(config, ...words) {
  const file = join(folder, 'check.json');
  writeFileSync(file, `\uFEFF${JSON.stringify(config)}`);
  return new Promise((done) =>
    execFile(
      process.execPath,
      ['--import', 'tsx', resolve('src/cli/main.ts'), 'check', file, ...words],
      (error, stdout) => done({ status: error?.code ?? 0, stdout }),
    ),
  );
}

/** A relay that gives this answer to every event, and describes itself so. */
async function relayThat(answer, limitation = {}) {
  const server = createServer((_, response) => response.end(JSON.stringify({ limitation }))).listen(0, HOST);
  new WebSocketServer({ server }).on('connection', (socket) =>
    socket.on('message', (data) => {
      const [verb, first] = JSON.parse(data);
      socket.send(JSON.stringify(verb === 'EVENT' ? answer(first.id) : ['EOSE', first]));
    }),
  );
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `ws://${HOST}:${server.address().port}/`;
}

test('everything of serve works, by paths on the site’s own host', async () => {
  const { port, close } = await startServer(folder, 0, HOST);
  onTestFinished(close);
  const config = { broker: { path: '/broker' }, relays: ['/relay'], iceServers: [{ urls: `stun:${HOST}:${port}` }] };
  const { status, stdout } = await check(config, '--site', `http://${HOST}:${port}/`);
  expect([status, stdout.match(/ works\./g).length]).toEqual([0, 4]);
});

test('each part that would fail is named, with the cause', async () => {
  const relays = [
    await relayThat((id) => ['OK', id, false, 'pow: 28 bits needed'], { min_pow_difficulty: 28 }),
    await relayThat(() => ['NOTICE', 'please pay first']),
    await relayThat((id) => ['OK', id, true, ''], { max_message_length: 16_384 }),
  ];
  const config = { broker: { host: HOST, port: 1, secure: false }, relays, iceServers: [{ urls: `stun:${HOST}:1` }] };
  const { status, stdout } = await check(config, '--json');
  const { findings, summary } = JSON.parse(stdout);
  expect([status, summary]).toEqual([1, 'Nobody could play online: neither the broker nor any relay works.']);
  expect(findings.map(({ notes }) => notes.join('; '))).toEqual([
    'nothing listens at that port',
    'it wants proof of work ("pow: 28 bits needed"); it states that it wants 28 bits of proof of work',
    'it wants payment ("please pay first")',
    expect.stringMatching(/does not give it back; .* 16384 bytes/),
    'nothing listens at that port',
  ]);
});

test('a TURN server that is the last to answer is waited for', async () => {
  const server = createTcpServer((socket) => setTimeout(() => socket.destroy(), 1000)).listen(0, HOST);
  await once(server, 'listening');
  onTestFinished(() => server.close());
  const iceServers = [{ urls: `turns:${HOST}:${server.address().port}`, username: 'friend', credential: 'secret' }];
  const { status, stdout } = await check({ broker: { host: HOST, port: 1, secure: false }, relays: [], iceServers });
  expect([status, stdout]).toEqual([1, expect.stringMatching(/The ICE server turns:\S+ fails/)]);
});

test.each([
  ['check', 'missing required argument'],
  ['check absent.json', 'there is no such file'],
  ['check own.json', 'give the site'],
  ['check wrong.json', 'mistake in its relays.0'],
])('"%s" tries nothing, and says why', (line, why) => {
  writeFileSync(join(folder, 'own.json'), '{"broker":{}}');
  writeFileSync(join(folder, 'wrong.json'), '{"broker":{"host":"127.0.0.1"},"relays":["nonsense"]}');
  expect(dorehami(folder, line)).toMatchObject({ status: 2, stderr: expect.stringContaining(why) });
});
