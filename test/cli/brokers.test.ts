// What a page assumes of a broker, against ours and against the real PeerServer.
import { on, once } from 'node:events';
import { PeerServer } from 'peer';
import { describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { checkBroker } from '../../src/cli/check/sockets';
import { startServer } from '../../src/cli/server';
import { scratchFolder } from './command';

const HOST = '127.0.0.1';
const folder = scratchFolder();
const BROKERS = {
  async ours() {
    const { port, close } = await startServer(folder, 0, HOST);
    onTestFinished(close);
    return port;
  },
  async PeerServer() {
    const server = await new Promise((resolve) =>
      PeerServer({ port: 0, host: HOST, path: '/broker', expire_timeout: 100, cleanup_out_msgs: 100 }, resolve),
    );
    onTestFinished(() => server.close().closeAllConnections());
    return server.address().port;
  },
};

async function register(port, id, token = id) {
  const socket = new WebSocket(`ws://${HOST}:${port}/broker/peerjs?key=peerjs&id=${id}&token=${token}`);
  const messages = on(socket, 'message');
  onTestFinished(() => socket.terminate());
  const receive = async () => JSON.parse((await messages.next()).value[0]);
  return { socket, receive, greeting: (await receive()).type, send: (message) => socket.send(JSON.stringify(message)) };
}

describe.each(Object.entries(BROKERS))('%s', (_, start) => {
  test('passes an offer on, and says when nobody is there', async () => {
    const port = await start();
    const [ava, bijan] = [await register(port, 'ava'), await register(port, 'bijan')];
    ava.send({ type: 'OFFER', dst: 'bijan', payload: 'hello' });
    expect(await bijan.receive()).toMatchObject({ type: 'OFFER', src: 'ava', payload: 'hello' });
    ava.send({ type: 'OFFER', dst: 'nobody', payload: 'hello' });
    expect(await ava.receive()).toMatchObject({ type: 'EXPIRE', src: 'nobody' });
  });

  test('tells a new token at once that an id is taken, and frees it with its socket', async () => {
    const port = await start();
    const first = await register(port, 'ava');
    expect([first.greeting, (await register(port, 'ava', 'new')).greeting]).toEqual(['OPEN', 'ID-TAKEN']);
    first.socket.close();
    await once(first.socket, 'close');
    await expect.poll(async () => (await register(port, 'ava', 'newer')).greeting, { timeout: 60_000 }).toBe('OPEN');
  });

  test('passes the check, but not with a wrong key', async () => {
    const broker = { host: HOST, port: await start(), path: '/broker', secure: false, key: 'peerjs' };
    expect([(await checkBroker(broker)).ok, (await checkBroker({ ...broker, key: 'other' })).ok]).toEqual([
      true,
      false,
    ]);
  });
});
