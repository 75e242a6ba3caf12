// The rules of relays that really exist, as their settings and sources give them.
const MINUTE = 60_000;

/** So many in any span, for each key that `keyOf` gives. */
function within(most, span, keyOf) {
  const times = new Map();
  return (message) => {
    const recent = (times.get(keyOf(message)) ?? []).filter((at) => message.now - at < span);
    times.set(keyOf(message), recent.length < most ? [...recent, message.now] : recent);
    return recent.length < most;
  };
}

/** A policy that bans an address for good after ten refusals, and lists those in `banned`. */
export function banning(allows) {
  const refusals = new Map();
  const policy = (message) => {
    const { address, isEvent } = message;
    if (policy.banned.has(address)) return { reason: 'blocked: banned' };
    if (!isEvent || allows(message)) return undefined;
    refusals.set(address, (refusals.get(address) ?? 0) + 1);
    if (refusals.get(address) >= 10) policy.banned.add(address);
    return { reason: 'rate-limited: too many notes' };
  };
  return Object.assign(policy, { banned: new Set(), refusals });
}

export const eightAMinute = () => banning(within(8, MINUTE, ({ address }) => address));

/** Its bucket fills only by whole tokens between one event and the next, so a steady trickle drains it too. */
export function noteguard() {
  const buckets = new Map();
  return banning(({ address, now }) => {
    const { tokens, at } = buckets.get(address) ?? { tokens: 8, at: now };
    const left = Math.min(7, tokens + Math.floor((Math.floor(Math.min(MINUTE, now - at) / 1000) * 8) / 60) - 1);
    buckets.set(address, left > 0 ? { tokens: left, at: now } : { tokens: 0, at });
    return left > 0;
  });
}

export function khatru() {
  const buckets = new Map();
  return ({ address, now, isEvent }) => {
    if (!isEvent) return undefined;
    const period = Math.floor(now / (3 * MINUTE));
    const { tokens, at } = buckets.get(address) ?? { tokens: 10, at: period };
    const left = Math.min(10, tokens + 2 * (period - at));
    buckets.set(address, { tokens: Math.max(0, left - 1), at: period });
    return left > 0 ? undefined : { reason: 'rate-limited: slow down, please' };
  };
}

export function nostream() {
  const messages = within(240, MINUTE, ({ address }) => address);
  const events = within(720, 60 * MINUTE, ({ node }) => node);
  return (message) => {
    if (!messages(message)) return { notice: 'rate limited' };
    return message.isEvent && !events(message) ? { reason: 'rate-limited: slow down' } : undefined;
  };
}

export const strfry =
  () =>
  ({ text, isEvent, now }) => {
    const event = isEvent && JSON.parse(text)[1];
    if (event && JSON.stringify(event).length > 65_536) return { reason: 'invalid: event too large' };
    return event && event.created_at > now / 1000 + 900 ? { reason: 'invalid: created_at too late' } : undefined;
  };

export const refusing =
  (refusal) =>
  ({ isEvent }) =>
    isEvent ? refusal : undefined;
