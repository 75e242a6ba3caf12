import * as v from 'valibot';
import type { Caller, Endpoint } from './socket-limits';

const name = v.pipe(v.string(), v.nonEmpty(), v.maxLength(100));
const signalSchema = v.object({
  type: v.picklist(['OFFER', 'ANSWER', 'CANDIDATE', 'LEAVE']),
  dst: name,
  payload: v.optional(v.unknown()),
});

/** Passes PeerJS's signals between ids. It queues nothing: an offer to somebody who isn't there expires at once. */
export class Broker implements Endpoint {
  /** An offer for a data channel is about 1 KB. */
  readonly maxPayload = 16 * 1024;
  private readonly peers = new Map<string, { caller: Caller; token: string }>();

  accept(caller: Caller, { searchParams }: URL): ReturnType<Endpoint['accept']> {
    const [id, token] = [searchParams.get('id'), searchParams.get('token')];
    const tell = (message: object): void => caller.send(JSON.stringify(message));
    if (!v.is(name, id) || !v.is(name, token) || searchParams.get('key') !== 'peerjs') {
      tell({ type: 'ERROR', payload: { msg: 'An id, a token and the key are needed' } });
      return undefined;
    }
    const holder = this.peers.get(id);
    if (holder && holder.token !== token) {
      tell({ type: 'ID-TAKEN', payload: { msg: 'That id is taken' } });
      return undefined;
    }
    holder?.caller.close();
    this.peers.set(id, { caller, token });
    tell({ type: 'OPEN' });
    return {
      received: (text) => this.pass(id, text, tell),
      left: () => this.peers.get(id)?.caller === caller && this.peers.delete(id),
    };
  }

  private pass(src: string, text: string, tell: (message: object) => void): void {
    try {
      const signal = v.parse(signalSchema, JSON.parse(text));
      const receiver = this.peers.get(signal.dst);
      if (receiver) receiver.caller.send(JSON.stringify({ ...signal, src }));
      else if (signal.type === 'OFFER') tell({ type: 'EXPIRE', src: signal.dst, dst: src });
    } catch {
      // A heartbeat, or nonsense. Neither gets an answer.
    }
  }
}
