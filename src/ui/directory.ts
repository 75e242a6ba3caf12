import { useEffect, useState } from 'preact/hooks';
import * as v from 'valibot';
import { LISTING_LIFE, type Listing, listingSchema } from '../net/listing';

const siteSchema = v.object({ directory: v.pipe(v.string(), v.regex(/^\/\w/)) });
const REFRESH = 4000;

async function ask<T>(path: string, schema: v.GenericSchema<T>, listing?: Listing): Promise<T | undefined> {
  try {
    const response = await fetch(
      path,
      listing ? { method: 'POST', body: JSON.stringify(listing) } : { cache: 'no-cache' },
    );
    return v.parse(schema, await response.json());
  } catch {
    return undefined;
  }
}

/** The path of the site's list of open tables. Only `dorehami serve` has one. */
export function useDirectory(): string | undefined {
  const [path, setPath] = useState<string>();
  useEffect(() => void ask('config.json', siteSchema).then((site) => setPath(site?.directory)), []);
  return path;
}

export function useOpenTables(): Listing[] {
  const path = useDirectory();
  const [tables, setTables] = useState<Listing[]>([]);
  useEffect(() => {
    if (!path) return undefined;
    const look = (): void =>
      void (document.hidden || ask(path, v.array(listingSchema)).then((found) => setTables(found ?? [])));
    const timer = setInterval(look, REFRESH);
    look();
    return () => clearInterval(timer);
  }, [path]);
  return tables;
}

/** Keeps a table on the list while `listed`, and takes it off when that is switched off. */
export function useListing(path: string | undefined, listing: Listing, listed: boolean): void {
  const [wasListed, setWasListed] = useState(false);
  useEffect(() => {
    if (!path || !(listed || wasListed)) return undefined;
    setWasListed(listed);
    const tell = (): void => void ask(path, v.unknown(), listed ? listing : { ...listing, names: [] });
    const timer = listed ? setInterval(tell, LISTING_LIFE / 3) : undefined;
    tell();
    return () => clearInterval(timer);
  }, [path, listed, JSON.stringify(listing)]);
}
