import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { IN_NAMESPACE } from '../setup/namespace';

const PACKET = 1460;

/**
 * A TCP proxy that stands for a guest's line. Its connections share one downward rate packet by packet, each way takes
 * half a round trip, and so does each half of a handshake. It counts what it delivers.
 */
export class Line {
  /** Bytes delivered in all, and those of them that were no WebSocket's. */
  bytes = 0;
  fetched = 0;
  /** The paths that have been asked for, and when the last byte of a file came. */
  paths = [];
  lastFetched = 0;
  #flows = new Set();
  #gate = null;

  static async to(rig, port, { kilobits = Number.POSITIVE_INFINITY, roundTrip = 0 } = {}) {
    const line = Object.assign(new Line(), { kilobits, roundTrip });
    const server = createServer({ noDelay: true }, (client) => line.#carry(client, port));
    server.listen(0, IN_NAMESPACE ? undefined : '127.0.0.1');
    await once(server, 'listening');
    line.port = server.address().port;
    let last = performance.now();
    const timer = setInterval(() => {
      const elapsed = performance.now() - last;
      last += elapsed;
      line.#pump((kilobits * elapsed) / 8);
    }, 4);
    rig.later(() => {
      clearInterval(timer);
      server.close();
      for (const { client, upstream } of line.#flows) for (const socket of [client, upstream]) socket.destroy();
    });
    return line;
  }

  /** Holds back the requests that match, and gives the function that lets them go. */
  hold(pattern) {
    let release = null;
    const opened = new Promise((resolve) => {
      release = resolve;
    });
    this.#gate = { pattern, opened };
    return release;
  }

  #carry(client, port) {
    const upstream = connect({ port, host: '127.0.0.1', noDelay: true });
    const flow = { client, upstream, queue: [], isSocket: false };
    const established = performance.now() + this.roundTrip;
    this.#flows.add(flow);
    client.on('data', async (data) => {
      const [, path] = /^GET (\S+)/.exec(data.toString('latin1', 0, 200)) ?? [];
      if (path) {
        flow.isSocket = /upgrade: websocket/i.test(data.toString('latin1'));
        if (!flow.isSocket) this.paths.push(path);
        if (this.#gate?.pattern.test(path)) await this.#gate.opened;
      }
      this.#after(Math.max(0, established - performance.now()), () => upstream.write(data));
    });
    upstream.on('data', (data) => {
      if (!Number.isFinite(this.kilobits)) return this.#deliver(flow, data);
      for (let at = 0; at < data.length; at += PACKET) flow.queue.push(data.subarray(at, at + PACKET));
    });
    upstream.on('error', () => {}).on('close', () => flow.queue.push(null));
    client.on('error', () => {}).on('close', () => this.#flows.delete(flow) && upstream.destroy());
  }

  #after(extra, run) {
    if (this.roundTrip === 0) run();
    else setTimeout(run, extra + this.roundTrip / 2);
  }

  #deliver(flow, packet) {
    this.#after(0, () => {
      if (packet === null) return flow.client.end();
      this.bytes += packet.length;
      if (!flow.isSocket) Object.assign(this, { fetched: this.fetched + packet.length, lastFetched: Date.now() });
      flow.client.write(packet);
    });
  }

  #credit = 0;

  /** A line that was idle saves nothing up. */
  #pump(allowance) {
    const busy = () => [...this.#flows].filter(({ queue }) => queue.length > 0);
    this.#credit = busy().length > 0 ? this.#credit + allowance : Math.min(0, this.#credit + allowance);
    for (let [flow] = busy(); flow && this.#credit > 0; [flow] = busy()) {
      const packet = flow.queue.shift();
      this.#credit -= packet?.length ?? 0;
      this.#deliver(flow, packet);
      this.#flows.delete(flow);
      this.#flows.add(flow);
    }
  }
}
