/** Why a relay won't carry a table at all: it wants proof of work, a sign-in or payment, or it just says no. */
export type Demand = 'work' | 'sign-in' | 'payment' | 'refuses';

/** NIP-01 gives refusals a prefix. A `NOTICE` has none, and relays word their rules as they like. */
const KINDS = [
  ['rate', /^rate-limited:|rate.?limit|too (many|much|fast)|slow down/i],
  ['clock', /created_at|expir|future|timestamp|too (old|late|early)/i],
  ['work', /^pow:|proof.of.work|difficulty/i],
  ['payment', /\bpa(y|id)|invoice|subscription required|balance/i],
  ['sign-in', /^auth-required:|auth|whitelist|member|web of trust/i],
  ['passing', /^error:/],
] as const;

export function refusalOf(words: string): Demand | 'rate' | 'clock' | 'passing' {
  return KINDS.find(([, pattern]) => pattern.test(words))?.[0] ?? 'refuses';
}

/** A relay's words go into bug reports, so anything that could be a tag or a key is cut out. */
export function harmless(words: string): string {
  return words
    .replace(/[\w+/=-]{24,}/g, '…')
    .replace(/[^ -~…]/g, '')
    .slice(0, 80);
}
