import { type Config, parseConfig } from '../net/config';
import type { PeerJsTransport } from '../net/peerjs-transport';
import type { LinkEvent, LinkOrder } from '../worker/messages';

const RETRY = 3000;
const CLOCK_SLACK = 30;

/** A site with no `config.json` uses the defaults. One that can't be asked just now must not fall back to them. */
async function fetchConfig(): Promise<(Config & { skew: number }) | { fault: string } | undefined> {
  try {
    const response = await fetch('config.json', { cache: 'no-cache' });
    if (!response.ok && response.status !== 404) return undefined;
    // Relays refuse events from the future, so the site's clock corrects ours. A cache may serve an old date.
    const date = Date.parse(response.headers.get('Date') ?? '') / 1000 + Number(response.headers.get('Age'));
    const skew = date - Date.now() / 1000;
    const config = parseConfig(response.ok ? await response.text() : '{}', new URL(location.href));
    return 'fault' in config ? config : { ...config, skew: Math.abs(skew) > CLOCK_SLACK ? skew : 0 };
  } catch {
    return undefined;
  }
}

/** Carries the Worker's bytes over PeerJS, and tells it which relays the site has. */
export class Carrier {
  private transport: PeerJsTransport | undefined;
  /** Goes up with every start and stop, so that a slow start doesn't outlive its stop. */
  private run = 0;
  /** Whom to dial, which may be said before PeerJS has loaded. */
  private aimed: string[] | undefined;

  constructor(
    private readonly report: (event: LinkEvent) => void,
    private readonly misconfigured: (field: string) => void,
  ) {}

  wake(): void {
    this.transport?.wake();
    this.report({ kind: 'woke' });
  }

  obey(order: LinkOrder): void {
    if (order.kind === 'send') this.transport?.send(order.link, order.data);
    else if (order.kind === 'close') this.transport?.close(order.link);
    else if (order.kind === 'aim') {
      this.aimed = order.ids;
      this.transport?.aim(order.ids);
    } else {
      this.aimed = undefined;
      this.transport?.stop();
      this.transport = undefined;
      this.run++;
      if (order.kind === 'start') void this.start(order.slots, this.run);
    }
  }

  private async start(slots: string[], run: number): Promise<void> {
    const config = await fetchConfig();
    if (run !== this.run) return;
    if (!config) {
      this.report({ kind: 'reach', reach: 'no-broker' });
      setTimeout(() => void this.start(slots, run), RETRY);
    } else if ('fault' in config) this.misconfigured(config.fault);
    else {
      this.report({ kind: 'relays', list: { urls: config.relays, skew: config.skew } });
      await this.dial(config, slots, run);
    }
  }

  private async dial(config: Config, slots: string[], run: number): Promise<void> {
    if (typeof RTCPeerConnection === 'undefined') return this.report({ kind: 'reach', reach: 'no-webrtc' });
    const module = await import('../net/peerjs-transport').catch(() => undefined);
    if (run !== this.run) return;
    if (!module) this.report({ kind: 'reach', reach: 'no-broker' });
    else {
      this.transport = new module.PeerJsTransport(config);
      this.transport.start(slots, {
        opened: (link, ends) => this.report({ kind: 'opened', link, ends }),
        received: (link, data) => this.report({ kind: 'received', link, data }),
        closed: (link) => this.report({ kind: 'closed', link }),
        reach: (reach) => this.report({ kind: 'reach', reach }),
      });
      if (this.aimed) this.transport.aim(this.aimed);
    }
  }
}
