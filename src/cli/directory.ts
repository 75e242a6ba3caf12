import type { IncomingMessage } from 'node:http';
import * as v from 'valibot';
import { steadyNow } from '../net/clock';
import { LISTING_LIFE, type Listing, listingSchema } from '../net/listing';

const MOST = { tables: 200, perAddress: 20, bytes: 8192 };

/** The tables that have asked to be listed on this server's home page. One that stops asking is dropped. */
export class Directory {
  private readonly tables = new Map<string, { listing: Listing; address: string; at: number }>();

  constructor(private readonly now: () => number = steadyNow) {}

  list(): Listing[] {
    for (const [code, { at }] of this.tables) if (this.now() - at > LISTING_LIFE) this.tables.delete(code);
    return [...this.tables.values()].map(({ listing }) => listing);
  }

  /** Gives the HTTP status. A listing with no names takes the table off the list. Only the address that listed it can change it. */
  take(json: string, address: string): number {
    const listing = v.safeParse(v.pipe(v.string(), v.parseJson(), listingSchema), json);
    if (!listing.success) return 400;
    const { code, names } = listing.output;
    const full =
      this.list().length >= MOST.tables ||
      [...this.tables.values()].filter((other) => other.address === address).length >= MOST.perAddress;
    if ((this.tables.get(code)?.address ?? address) !== address) return 403;
    if (names.length === 0) this.tables.delete(code);
    else if (full && !this.tables.has(code)) return 429;
    else this.tables.set(code, { listing: listing.output, address, at: this.now() });
    return 200;
  }

  async receive(request: IncomingMessage, address: string): Promise<number> {
    if (!(Number(request.headers['content-length']) <= MOST.bytes)) return 413;
    return this.take(Buffer.concat(await request.toArray()).toString(), address);
  }
}
