import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { RateLimits } from '../net/rate-limit';
import { addressOf, isThisMachine, SERVER_LIMITS } from './socket-limits';

/** No browser sends a request before the last on that connection has been answered. */
const MOST_PIPELINED = 4;

/** Holds plain HTTP to limits as `SocketLimits` holds WebSockets: what one connection may owe, and what one address may hold and ask. */
export class RequestLimits {
  private readonly pending = new WeakMap<Socket, number>();
  private readonly open = new Map<string, number>();
  private readonly rates = new RateLimits<string>(SERVER_LIMITS.messagesPerAddress, SERVER_LIMITS.sockets);

  /** A proxy on this machine makes all connections its own. */
  connect(socket: Socket): void {
    const address = addressOf({ socket, headers: {} });
    const open = this.open.get(address) ?? 0;
    if (isThisMachine(address)) return;
    if (open >= SERVER_LIMITS.connectionsPerAddress) return void socket.destroy();
    this.open.set(address, open + 1);
    socket.once('close', () => {
      const left = (this.open.get(address) ?? 1) - 1;
      if (left > 0) this.open.set(address, left);
      else this.open.delete(address);
    });
  }

  /** Says whether to answer. A caller who goes over a limit is hung up on. */
  admit(request: IncomingMessage, response: ServerResponse): boolean {
    const { socket } = request;
    const address = addressOf(request);
    const pending = (this.pending.get(socket) ?? 0) + 1;
    this.pending.set(socket, pending);
    if (pending > MOST_PIPELINED || !(isThisMachine(address) || this.rates.spend(address, 1, performance.now())))
      socket.destroy();
    else response.once('close', () => this.pending.set(socket, (this.pending.get(socket) ?? 1) - 1));
    return !socket.destroyed;
  }
}
