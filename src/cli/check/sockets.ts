import { randomBytes } from 'node:crypto';
import { on, once } from 'node:events';
import * as v from 'valibot';
import { WebSocket } from 'ws';
import type { Config } from '../../net/config';
import { throwawaySigner } from '../../net/event-signer';
import { harmless, refusalOf } from '../../net/refusals';
import { EVENT_BYTES, RELAY_KIND, TAG } from '../../net/relay-event';
import { relayMessageSchema } from '../../net/relay-wire';
import { failed, PATIENCE, type Trial } from './finding';

/** The largest event that a table sends. */
const CONTENT_BYTES = 46_200;

async function connect(url: string) {
  const signal = AbortSignal.timeout(PATIENCE);
  const socket = new WebSocket(url, { maxPayload: 4 * EVENT_BYTES }).on('error', () => {});
  const messages = on(socket, 'message', { signal });
  signal.addEventListener('abort', () => socket.terminate());
  await once(socket, 'open', { signal });
  return {
    send: (message: unknown): void => socket.send(JSON.stringify(message)),
    close: (): void => socket.terminate(),
    /** The next message of this form. */
    async next<T>(schema: v.GenericSchema<unknown, T>): Promise<T> {
      for (;;) {
        const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), String((await messages.next()).value[0]));
        if (parsed.success) return parsed.output;
      }
    },
  };
}

const signalSchema = v.object({ type: v.string(), payload: v.optional(v.unknown()) });

/** Registers two ids, and passes an offer from one to the other. */
export async function checkBroker({ host, port, path, secure, key }: Config['broker']): Promise<Trial> {
  const base = `${secure ? 'wss' : 'ws'}://${host}:${port}${path.replace(/^\/?/, '/').replace(/\/?$/, '/')}peerjs`;
  const ids = [1, 2].map(() => `check-${randomBytes(12).toString('hex')}`);
  const ends = await Promise.all(ids.map((id) => connect(`${base}?${new URLSearchParams({ key, id, token: id })}`)));
  try {
    for (const end of ends) {
      const { type, payload } = await end.next(signalSchema);
      if (type !== 'OPEN')
        return failed(`it would not register a player: ${harmless(JSON.stringify(payload ?? type))}`);
    }
    const payload = { sdp: { type: 'offer', sdp: 'v=0' }, type: 'data', connectionId: 'check' };
    ends[0].send({ type: 'OFFER', dst: ids[1], payload });
    const { type } = await ends[1].next(signalSchema);
    return type === 'OFFER' ? { ok: true, notes: [] } : failed('it registers players, but passes no offer on');
  } finally {
    for (const end of ends) end.close();
  }
}

const amount = v.fallback(v.optional(v.number()), undefined);
const flag = v.fallback(v.optional(v.boolean()), undefined);
const limitsSchema = v.object({
  limitation: v.object({
    max_message_length: amount,
    max_content_length: amount,
    max_subscriptions: amount,
    min_pow_difficulty: amount,
    auth_required: flag,
    payment_required: flag,
  }),
});

/** What a relay's own description (NIP-11) says that would stop a table. Many relays have none. */
async function statedLimits(url: string): Promise<string[]> {
  const options = {
    headers: { Accept: 'application/nostr+json' },
    redirect: 'error',
    signal: AbortSignal.timeout(PATIENCE),
  } as const;
  const json: unknown = await fetch(url.replace(/^ws/, 'http'), options)
    .then((response) => response.json())
    .catch(() => null);
  const stated = v.safeParse(limitsSchema, json);
  if (!stated.success) return [];
  const { limitation: limits } = stated.output;
  const most = Math.min(limits.max_message_length || EVENT_BYTES, limits.max_content_length || EVENT_BYTES);
  return [
    most < (CONTENT_BYTES * 4) / 3 && `it states a limit of ${most} bytes a message, and a deal needs about 62,000`,
    (limits.max_subscriptions || 5) < 5 && 'it states a limit of fewer than 5 subscriptions',
    limits.min_pow_difficulty && `it states that it wants ${limits.min_pow_difficulty} bits of proof of work`,
    limits.auth_required && 'it states that it wants a sign-in',
    limits.payment_required && 'it states that it wants payment',
  ].filter((note) => typeof note === 'string');
}

const DEMANDS = {
  work: 'it wants proof of work',
  'sign-in': 'it wants a sign-in',
  payment: 'it wants payment',
  rate: 'it is limiting this address just now',
  clock: "it disagrees with this machine's clock",
  passing: 'it failed to store an event',
  refuses: 'it refuses our events',
};

/** Writes one event of the largest size, under a tag that no table has, and reads it back. It expires in a minute. */
async function roundTrip(url: string): Promise<Trial> {
  const socket = await connect(url);
  try {
    const [tag, seconds] = [randomBytes(32).toString('hex'), Math.floor(Date.now() / 1000)];
    const tags = [
      [TAG, tag],
      ['expiration', String(seconds + 60)],
    ];
    const event = throwawaySigner()({
      kind: RELAY_KIND,
      created_at: seconds,
      tags,
      content: randomBytes(CONTENT_BYTES).toString('base64'),
    });
    const refusal = (words: string): Trial => failed(`${DEMANDS[refusalOf(words)]} ("${harmless(words)}")`);
    socket.send(['EVENT', event]);
    const answer = await socket.next(relayMessageSchema);
    if (answer[0] === 'NOTICE') return refusal(answer[1]);
    if (answer[0] === 'OK' && !answer[2]) return refusal(answer[3]);
    socket.send(['REQ', 'check', { kinds: [RELAY_KIND], [`#${TAG}`]: [tag] }]);
    const found = await socket.next(relayMessageSchema);
    if (found[0] === 'CLOSED') return refusal(found[2]);
    const isSame = found[0] === 'EVENT' && found[2].content === event.content;
    return isSame ? { ok: true, notes: [] } : failed('it takes an event, but does not give it back');
  } finally {
    socket.close();
  }
}

export async function checkRelay(url: string): Promise<Trial> {
  const [stated, tried] = await Promise.all([statedLimits(url), roundTrip(url)]);
  return { ok: tried.ok, notes: [...tried.notes, ...stated] };
}
