import { createSocket, type Socket } from 'node:dgram';
import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import { isIPv4 } from 'node:net';
import { networkInterfaces } from 'node:os';

const HEADER = 20;
const BINDING_REQUEST = 0x0001;
const BINDING_SUCCESS = 0x0101;
const MAGIC_COOKIE = 0x2112a442;
const XOR_MAPPED_ADDRESS = 0x0020;
const IPV4 = 0x01;
const MOST_ADDRESSES = 64;

/** The answer to a STUN binding request (RFC 8489), which tells the sender its own address. Anything else gets none. */
export function bindingResponse(request: Buffer, address: string, port: number): Buffer | undefined {
  const isRequest =
    request.length >= HEADER &&
    request.readUInt16BE(0) === BINDING_REQUEST &&
    request.readUInt16BE(2) === request.length - HEADER &&
    request.readUInt32BE(4) === MAGIC_COOKIE;
  if (!isRequest) return undefined;
  const response = Buffer.alloc(HEADER + 12);
  request.copy(response, 0, 0, HEADER);
  response.writeUInt16BE(BINDING_SUCCESS, 0);
  response.writeUInt16BE(12, 2);
  response.writeUInt16BE(XOR_MAPPED_ADDRESS, HEADER);
  response.writeUInt16BE(8, HEADER + 2);
  response.writeUInt16BE(IPV4, HEADER + 4);
  response.writeUInt16BE(port ^ (MAGIC_COOKIE >>> 16), HEADER + 6);
  response.writeInt32BE(Buffer.from(address.split('.').map(Number)).readInt32BE() ^ MAGIC_COOKIE, HEADER + 8);
  return response;
}

/**
 * Browsers hide their LAN addresses behind mDNS names, which many networks don't carry. STUN gives them real ones.
 * An answer must come from the address that was asked, so each of the machine's addresses has a socket of its own.
 */
export class Stun {
  private readonly sockets = new Map<string, Promise<Socket | undefined>>();

  constructor(private readonly port: number) {}

  /** Says whether the port could be had on any address. */
  async listen(host: string | undefined): Promise<boolean> {
    const all = Object.values(networkInterfaces()).flatMap((list) => list?.map(({ address }) => address) ?? []);
    const addresses =
      host === undefined || host === '::' || host === '0.0.0.0'
        ? all
        : [(await lookup(host, 4).catch(() => ({ address: '' }))).address];
    return (await Promise.all(addresses.map((address) => this.listenOn(address)))).includes(true);
  }

  async listenOn(local: string): Promise<boolean> {
    const address = local.replace(/^::ffff:/, '');
    if (!this.sockets.has(address) && isIPv4(address) && this.sockets.size < MOST_ADDRESSES)
      this.sockets.set(address, this.bind(address));
    return (await this.sockets.get(address)) !== undefined;
  }

  close(): void {
    for (const socket of this.sockets.values()) void socket.then((open) => open?.close());
  }

  private async bind(address: string): Promise<Socket | undefined> {
    const socket = createSocket('udp4');
    socket.on('message', (request, from) => {
      const response = from.port > 0 && bindingResponse(request, from.address, from.port);
      if (response) socket.send(response, from.port, from.address, () => {});
    });
    // One packet's failure is no reason to stop serving.
    socket.on('error', () => {});
    try {
      await once(socket.bind(this.port, address), 'listening');
      return socket;
    } catch {
      socket.close();
      return undefined;
    }
  }
}
