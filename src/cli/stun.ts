import { createSocket, type Socket } from 'node:dgram';
import { once } from 'node:events';

const HEADER = 20;
const BINDING_REQUEST = 0x0001;
const BINDING_SUCCESS = 0x0101;
const MAGIC_COOKIE = 0x2112a442;
const XOR_MAPPED_ADDRESS = 0x0020;
const IPV4 = 0x01;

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

/** Browsers hide their LAN addresses behind mDNS names, which many networks don't carry. STUN gives them real ones. */
export async function listenForStun(port: number, host: string | undefined): Promise<Socket> {
  const socket = createSocket('udp4');
  socket.on('message', (request, from) => {
    const response = from.port > 0 && bindingResponse(request, from.address, from.port);
    if (response) socket.send(response, from.port, from.address, () => {});
  });
  // One packet's failure is no reason to stop serving.
  socket.on('error', () => {});
  socket.bind(port, host === '::' ? undefined : host);
  await once(socket, 'listening').catch((error: unknown) => {
    socket.close();
    throw error;
  });
  return socket;
}
