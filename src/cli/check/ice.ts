// As much of STUN (RFC 8489) and TURN (RFC 8656) as it takes to ask for an address, and for an allocation.
import { createHash, createHmac, randomBytes } from 'node:crypto';
import { createSocket } from 'node:dgram';
import { type EventEmitter, on, once } from 'node:events';
import { connect, isIP, isIPv6 } from 'node:net';
import { connect as connectTls } from 'node:tls';
import { failed, PATIENCE, type Trial } from './finding';

const HEADER = 20;
const COOKIE = Buffer.from('2112a442', 'hex');
const METHOD = { binding: 0x001, allocate: 0x003, refresh: 0x004 };
const CLASS = { mask: 0x110, success: 0x100 };
const ATTRIBUTE = {
  username: 0x06,
  integrity: 0x08,
  error: 0x09,
  lifetime: 0x0d,
  realm: 0x14,
  nonce: 0x15,
  transport: 0x19,
};
const UDP = Buffer.of(17, 0, 0, 0);
const RESEND = 1000;

type Attribute = [type: number, value: Buffer];

function short(value: number): Buffer {
  return Buffer.of(value >> 8, value & 0xff);
}

function request(method: number, attributes: Attribute[], key?: Buffer): Buffer {
  const pack = ([type, value]: Attribute): Buffer =>
    Buffer.concat([short(type), short(value.length), value, Buffer.alloc(-value.length & 3)]);
  const body = Buffer.concat(attributes.map(pack));
  const signed = Buffer.concat([short(method), short(body.length + (key ? 24 : 0)), COOKIE, randomBytes(12), body]);
  return key
    ? Buffer.concat([signed, pack([ATTRIBUTE.integrity, createHmac('sha1', key).update(signed).digest()])])
    : signed;
}

function parse(data: Buffer): { ok: boolean; code: number; attributes: Map<number, Buffer> } {
  const attributes = new Map<number, Buffer>();
  for (let at = HEADER; at + 4 <= data.length; at += 4 + ((data.readUInt16BE(at + 2) + 3) & ~3))
    attributes.set(data.readUInt16BE(at), data.subarray(at + 4, at + 4 + data.readUInt16BE(at + 2)));
  const error = attributes.get(ATTRIBUTE.error);
  return {
    ok: (data.readUInt16BE(0) & CLASS.mask) === CLASS.success,
    code: error ? error[2] * 100 + error[3] : 0,
    attributes,
  };
}

async function open(host: string, port: number, way: 'udp' | 'tcp' | 'tls') {
  const signal = AbortSignal.timeout(PATIENCE);
  const datagrams = way === 'udp' ? createSocket(isIPv6(host) ? 'udp6' : 'udp4') : undefined;
  const stream = datagrams
    ? undefined
    : way === 'tls'
      ? connectTls({ host, port, servername: isIP(host) ? undefined : host })
      : connect(port, host);
  const socket = (datagrams ?? stream) as EventEmitter;
  socket.on('error', () => {});
  const close = (): void => void (datagrams?.close() ?? stream?.destroy());
  datagrams?.connect(port, host);
  await once(socket, way === 'tls' ? 'secureConnect' : 'connect', { signal }).catch((error: unknown) => {
    close();
    throw error;
  });
  const chunks = on(socket, datagrams ? 'message' : 'data', { signal });
  return {
    close,
    async ask(message: Buffer): Promise<ReturnType<typeof parse>> {
      const timer = setInterval(() => datagrams?.send(message), RESEND);
      if (datagrams) datagrams.send(message);
      else stream?.write(message);
      try {
        for (let data = Buffer.alloc(0); ; ) {
          data = Buffer.concat([datagrams ? Buffer.alloc(0) : data, (await chunks.next()).value[0]]);
          const isWhole = data.length >= HEADER && data.length >= HEADER + data.readUInt16BE(2);
          if (isWhole && data.subarray(4, HEADER).equals(message.subarray(4, HEADER))) return parse(data);
        }
      } finally {
        clearInterval(timer);
      }
    },
  };
}

export async function checkIce(url: string, username = '', credential = ''): Promise<Trial> {
  const [, scheme, secure, host, port, transport] =
    /^(stun|turn)(s?):\[?(.+?)\]?(?::(\d+))?(?:\?transport=(\w+))?$/i.exec(url) ?? [];
  const way = secure ? 'tls' : transport === 'tcp' ? 'tcp' : 'udp';
  const server = await open(host, Number(port ?? (secure ? 5349 : 3478)), way);
  try {
    if (scheme.toLowerCase() === 'stun')
      return (await server.ask(request(METHOD.binding, []))).ok
        ? { ok: true, notes: [] }
        : failed('it tells nobody their address');
    const wanted: Attribute = [ATTRIBUTE.transport, UDP];
    const { attributes } = await server.ask(request(METHOD.allocate, [wanted]));
    const [realm, nonce] = [attributes.get(ATTRIBUTE.realm), attributes.get(ATTRIBUTE.nonce)];
    if (!realm || !nonce) return failed('it does not ask for a login, as a TURN server would');
    const login: Attribute[] = [
      [ATTRIBUTE.username, Buffer.from(username)],
      [ATTRIBUTE.realm, realm],
      [ATTRIBUTE.nonce, nonce],
    ];
    const key = createHash('md5').update(`${username}:${realm}:${credential}`).digest();
    const { ok, code } = await server.ask(request(METHOD.allocate, [wanted, ...login], key));
    if (!ok)
      return failed(
        code === 401 ? 'it refuses the username or the credential' : `it gives no allocation (error ${code})`,
      );
    await server.ask(request(METHOD.refresh, [[ATTRIBUTE.lifetime, Buffer.alloc(4)], ...login], key));
    return { ok: true, notes: [] };
  } finally {
    server.close();
  }
}
