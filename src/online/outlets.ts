// Which of a table's relays a parcel goes to.
import type { Share } from '../net/relay';

export interface Outlet {
  host: string;
  lastUsed: number;
  hasRoom(share: Share): boolean;
}

/** The relays that a device says that it reads, and those that have lost something on its way to it, the latest last. */
export interface Mailbox {
  reads: readonly string[];
  lossy: readonly string[];
}

export interface Posting {
  share: Share;
  players: readonly Mailbox[];
  /** Whoever was heard from last comes first. */
  others: readonly Mailbox[];
  /** To how many it goes at least, if that many have room. */
  least: number;
  /** It has been lost before, so it waits for a relay that hasn't lost anything. */
  isResent: boolean;
}

/**
 * Each player gets a parcel by the relay that has rested longest of those that they read, so nobody chooses for another.
 * All other readers together get one more, if it has room to spare. Gives none if those with room would serve no player.
 */
export function outletsFor<One extends Outlet>(
  usable: readonly One[],
  { share, players, others, least, isResent }: Posting,
): { outlet: One; share: Share }[] {
  const rested = usable.toSorted((a, b) => Number(a.lastUsed > b.lastUsed) - Number(a.lastUsed < b.lastUsed));
  const servers = ({ reads, lossy }: Mailbox, part: Share): One[] => {
    const shared = rested.filter(({ host }) => reads.includes(host));
    const all = shared.length > 0 ? shared : rested;
    const suspects = lossy.filter((host) => all.some((one) => one.host === host));
    const avoided = suspects.slice(Number(suspects.length === all.length));
    const open = all.filter((one) => one.hasRoom(part));
    const sound = open.filter(({ host }) => !avoided.includes(host));
    return sound.length > 0 || isResent ? sound : open;
  };
  const chosen = new Set(players.flatMap((player) => servers(player, share).slice(0, 1)));
  const unserved = others.map((other) => servers(other, 'talk')).filter((some) => !some.some((one) => chosen.has(one)));
  const extra = unserved.flat().at(0);
  if (chosen.size === 0 && (players.length > 0 || (others.length > 0 && !extra))) return [];
  const spare = rested.filter((one) => one !== extra && one.hasRoom(share));
  const outlets = [...new Set([...chosen, ...spare])].slice(
    0,
    Math.max(least - Number(chosen.size === 0 && extra !== undefined), chosen.size),
  );
  return [
    ...outlets.map((outlet) => ({ outlet, share })),
    ...(extra ? [{ outlet: extra, share: 'talk' as const }] : []),
  ];
}
