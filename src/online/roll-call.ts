import * as v from 'valibot';
import { listOf } from '../crypto/encoding';
import type { DeviceKey } from '../crypto/signature';
import { LIMITS } from '../limits';

/** Whoever hasn't answered by then is away. */
const ANSWER = { prompt: 7000, scarce: 90_000 };
/** An answer to a question that is no older than this shows that somebody is there now. */
const FRESH = 15_000;
const NONCES_KEPT = 16;

const nonceSchema = v.pipe(v.string(), v.length(16));

/** Part of every parcel: the sender's nonce, and the last that they have heard from each of the others. */
export const echoSchema = v.strictObject({ nonce: nonceSchema, echoes: listOf(nonceSchema, 3 * LIMITS.people) });
export type Echo = v.InferOutput<typeof echoSchema>;

interface Caller {
  nonce?: string;
  /** When we made the newest of our nonces that they have echoed, and when we first asked them in vain. */
  provenAt?: number;
  askedAt?: number;
}

/**
 * Who is there, among those to whom we have no link. Nobody sends a heartbeat. Only a parcel that echoes a nonce of ours
 * shows presence, since a relay can hold any other back; and only an unanswered question ends it.
 */
export class RollCall {
  /** The relays take so little that an answer may have to wait its turn. */
  isScarce = false;
  private readonly callers = new Map<DeviceKey, Caller>();
  private nonces: { value: string; at: number }[];

  constructor(
    private readonly makeNonce: () => string,
    now: number,
  ) {
    this.nonces = [{ value: makeNonce(), at: now }];
  }

  get echo(): Echo {
    const echoes = [...this.callers.values()].flatMap(({ nonce }) => nonce ?? []);
    return { nonce: this.nonces[0].value, echoes: echoes.slice(-3 * LIMITS.people) };
  }

  hear(device: DeviceKey, { nonce, echoes }: Echo, kept: readonly DeviceKey[]): void {
    const caller = { ...this.callers.get(device), nonce };
    const at = this.nonces.find(({ value }) => echoes.includes(value))?.at;
    if (at !== undefined && at >= (caller.askedAt ?? 0))
      Object.assign(caller, { provenAt: Math.max(at, caller.provenAt ?? at), askedAt: undefined });
    this.callers.delete(device);
    this.callers.set(device, caller);
    const others = [...this.callers.keys()].filter((other) => !kept.includes(other));
    for (const oldest of others.slice(0, -LIMITS.people)) this.callers.delete(oldest);
  }

  /** From now on these are there only if they echo a new nonce. */
  ask(devices: Iterable<DeviceKey>, now: number): void {
    if (this.nonces[0].at < now)
      this.nonces = [{ value: this.makeNonce(), at: now }, ...this.nonces].slice(0, NONCES_KEPT);
    for (const device of devices) {
      const caller = this.callers.get(device) ?? {};
      caller.askedAt ??= now;
      this.callers.set(device, caller);
    }
  }

  /** A link says more than an old echo, which would otherwise keep somebody there for a minute after their link has gone. */
  forget(linked: readonly DeviceKey[]): void {
    for (const device of linked) Object.assign(this.callers.get(device) ?? {}, { provenAt: undefined });
  }

  present(now: number): DeviceKey[] {
    return [...this.callers].flatMap(([device, { provenAt, askedAt = now }]) =>
      provenAt !== undefined && now - askedAt <= ANSWER[this.isScarce ? 'scarce' : 'prompt'] ? device : [],
    );
  }

  isFresh(device: DeviceKey, now: number): boolean {
    return now - (this.callers.get(device)?.provenAt ?? Number.NEGATIVE_INFINITY) <= FRESH;
  }
}
