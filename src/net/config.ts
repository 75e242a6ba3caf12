import * as v from 'valibot';

/** A site may name this many relays, and its tables use them all. Of the longer list of public ones, each uses a few. */
export const RELAYS = { named: 8, picked: 5 };

const text = v.pipe(v.string(), v.nonEmpty());

const iceUrl = v.pipe(v.string(), v.regex(/^(stun|turn)s?:[^\s/]+$/i));

/** A browser refuses to make any connection at all if one server has another scheme, or is TURN without a login. */
const iceServerSchema = v.pipe(
  v.object({
    urls: v.union([iceUrl, v.pipe(v.array(iceUrl), v.nonEmpty())]),
    username: v.optional(v.string()),
    credential: v.optional(v.string()),
  }),
  v.check(
    ({ urls, username, credential }) =>
      Boolean(username && credential) || ![urls].flat().some((url) => /^turn/i.test(url)),
  ),
);

/** A WebSocket URL, or a path on the page's own host. */
function isRelayUrl(url: string): boolean {
  try {
    return /^(wss?:\/\/|\/(?![/\\]))/i.test(url) && new URL(url, 'ws://page').hash === '';
  } catch {
    return false;
  }
}

const configSchema = v.object({
  broker: v.optional(
    v.object({
      host: v.optional(text),
      port: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(65535))),
      path: v.optional(text, '/'),
      secure: v.optional(v.boolean()),
      key: v.optional(text, 'peerjs'),
    }),
  ),
  relays: v.optional(v.pipe(v.array(v.pipe(v.string(), v.check(isRelayUrl))), v.maxLength(RELAYS.named))),
  iceServers: v.optional(v.array(iceServerSchema)),
  iceTransportPolicy: v.optional(v.picklist(['all', 'relay']), 'all'),
});

/** A site that names no broker uses PeerJS's, and with it a public STUN server and relays. One that names its own asks nobody else. */
const PUBLIC_BROKER = { host: '0.peerjs.com', port: 443, path: '/', secure: true, key: 'peerjs' };
const PUBLIC_STUN = [{ urls: 'stun:stun.l.google.com:19302' }];

const PUBLIC_RELAYS = [
  'wss://relay.damus.io',
  'wss://relay.primal.net',
  'wss://relay.snort.social',
  'wss://nos.lol',
  'wss://nostr.mom',
  'wss://offchain.pub',
  'wss://nostr-pub.wellorder.net',
  'wss://nostr.bitcoiner.social',
  'wss://nostr.oxtr.dev',
];

export interface Config {
  broker: { host: string; port: number; path: string; secure: boolean; key: string };
  rtc: RTCConfiguration;
  relays: string[];
}

/** Reads `config.json`. A broker that names no host is on the page's own. A fault is given in words, with its field. */
export function parseConfig(json: string, page: URL): Config | { fault: string } {
  let data: unknown;
  try {
    data = JSON.parse(json.replace(/^\uFEFF/, ''));
  } catch {
    return { fault: 'JSON' };
  }
  const result = v.safeParse(configSchema, data);
  if (!result.success) return { fault: v.getDotPath(result.issues[0]) ?? 'JSON' };
  const { broker = PUBLIC_BROKER, iceTransportPolicy } = result.output;
  const iceServers = result.output.iceServers ?? (broker === PUBLIC_BROKER ? PUBLIC_STUN : []);
  const relays = result.output.relays ?? (broker === PUBLIC_BROKER ? PUBLIC_RELAYS : []);
  const own = `${page.protocol === 'https:' ? 'wss' : 'ws'}://${page.host}`;
  const secure = broker.secure ?? page.protocol === 'https:';
  const port = broker.port ?? ((!broker.host && Number(page.port)) || (secure ? 443 : 80));
  return {
    broker: { host: broker.host ?? page.hostname, port, path: broker.path, secure, key: broker.key },
    rtc: { iceServers, iceTransportPolicy },
    relays: [...new Set(relays.map((url) => new URL(url, own).href))],
  };
}
