import * as v from 'valibot';
import { bytes, read, toHex } from '../crypto/encoding';
import type { DeviceKey, Signer } from '../crypto/signature';
import type { Mesh, World } from '../net/mesh';
import { RateLimit, RateLimits } from '../net/rate-limit';
import { unwrap, wrap } from './parcel';
import { RollCall } from './roll-call';

const callSchema = v.strictObject({ kind: v.literal('call'), parcel: bytes(), passed: v.boolean() });

/** Whether somebody is there at this moment. A third peer's word won't do, so a question and its answer are passed on. */
export class Presence {
  readonly rollCall: RollCall;
  private readonly polls = new RateLimit([1, 1 / 8]);
  private readonly calls = new RateLimits<DeviceKey>([20, 2]);

  constructor(
    private readonly table: string,
    private readonly signer: Signer,
    private readonly mesh: Mesh,
    private readonly world: World,
  ) {
    this.rollCall = new RollCall(() => toHex(world.randomBytes(8)), world.now());
  }

  isFresh(device: DeviceKey): boolean {
    return this.mesh.linked().includes(device) || this.rollCall.isFresh(device, this.world.now());
  }

  /** Asks those who have yet to show that they are there, and gives them, for the relays to ask too. */
  poll(devices: readonly DeviceKey[]): DeviceKey[] {
    const asks = devices.filter((device) => !this.isFresh(device));
    if (asks.length === 0 || !this.polls.spend(1, this.world.now())) return [];
    this.rollCall.ask(asks, this.world.now());
    this.call(asks);
    return asks;
  }

  /** Says whether the message was for us. */
  receive(from: DeviceKey, data: unknown, needed: () => readonly DeviceKey[]): boolean {
    const message = read(callSchema, data);
    if (!message) return false;
    const parcel = this.calls.spend(from, 1, this.world.now()) ? unwrap(this.table, message.parcel) : undefined;
    if (typeof parcel !== 'object' || !needed().includes(parcel.from) || !parcel.signed()) return true;
    this.rollCall.hear(parcel.from, parcel.echo, needed());
    if (!message.passed) for (const peer of this.mesh.beyond(from)) this.mesh.send(peer, { ...message, passed: true });
    if (parcel.asks.includes(this.signer.key))
      this.call(this.isFresh(parcel.from) || !this.polls.spend(1, this.world.now()) ? [] : [parcel.from]);
    return true;
  }

  private call(asks: DeviceKey[]): void {
    const parcel = wrap(this.table, this.signer, { asks, echo: this.rollCall.echo, at: Math.round(this.world.now()) });
    for (const peer of this.mesh.linked()) this.mesh.send(peer, { kind: 'call', parcel, passed: false });
  }
}

/** A break this long could make the other's page offer a claim, and this long after it we count as having been there. */
const BREAK = 100_000;
const SETTLED = 20_000;

/** For how long this page has been in touch with its fellow players. */
export class Contact {
  private touch: { since: number; last: number } | undefined;

  /** Nobody was absent from a game that has only just begun. */
  begin(now: number): void {
    this.touch = { since: Number.NEGATIVE_INFINITY, last: now };
  }

  note(now: number): void {
    const { touch } = this;
    this.touch = { since: touch && now - touch.last < BREAK ? touch.since : now, last: now };
  }

  wasPresent(now: number): boolean {
    const { touch } = this;
    return touch !== undefined && now - touch.last < BREAK && now - touch.since >= SETTLED;
  }
}
