import { RELAY_KIND, TAG } from './relay-event';

const PAGE = 100;
/** A relay that never runs out of pages is inventing them. */
const MOST_PAGES = 60;

/** Reads one tag from one relay: a subscription for what is new, and pages back through what is stored. */
export class RelayReader {
  /** The stored events have all been read. */
  done = false;
  /** The subscription has given its stored events, so whatever it gives now has just been sent. */
  live = false;
  wasEmpty = false;
  private pages = 0;
  private until = Number.POSITIVE_INFINITY;
  private page = { events: 0, fresh: 0, oldest: Number.POSITIVE_INFINITY };

  /** `known`: all was read once before, so paging stops at the first page with nothing new. */
  constructor(
    readonly id: string,
    private readonly tag: string,
    private readonly known: boolean,
    private readonly send: (message: unknown[]) => void,
  ) {
    send(['REQ', id, this.filter()]);
  }

  private get pageId(): string {
    return `${this.id}-${this.pages}`;
  }

  owns(subscription: string): boolean {
    return subscription === this.id || (!this.done && subscription === this.pageId);
  }

  event(subscription: string, createdAt: number, fresh: boolean): void {
    if (subscription === this.id && this.live) return;
    const { page } = this;
    page.events++;
    page.fresh += Number(fresh);
    page.oldest = Math.min(page.oldest, createdAt);
  }

  /** A relay may give fewer than we asked for, so only an empty page is the last. */
  ended(subscription: string): void {
    if (subscription === this.id && this.live) return;
    if (subscription === this.id) this.live = true;
    else this.send(['CLOSE', subscription]);
    const { events, fresh, oldest } = this.page;
    this.wasEmpty = events === 0 && this.pages === 0;
    this.done = events === 0 || (this.known && fresh === 0) || ++this.pages > MOST_PAGES;
    if (this.done) return;
    // `until` includes its own second, which may hold more than this page did. It is passed once it gives nothing new.
    this.until = Math.min(this.until, fresh > 0 ? oldest : Math.min(oldest, this.until) - 1);
    this.page = { events: 0, fresh: 0, oldest: Number.POSITIVE_INFINITY };
    this.send(['REQ', this.pageId, { ...this.filter(), until: this.until }]);
  }

  close(): void {
    this.send(['CLOSE', this.id]);
    if (this.live && !this.done) this.send(['CLOSE', this.pageId]);
  }

  private filter(): object {
    return { kinds: [RELAY_KIND], [`#${TAG}`]: [this.tag], limit: PAGE };
  }
}
