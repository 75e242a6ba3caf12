// Which of a table's relays a parcel goes to.

export interface Outlet {
  host: string;
  lastUsed: number;
}

/** The relays that a device says that it reads, and those that have lost something on its way to it, the latest last. */
export interface Mailbox {
  reads: readonly string[];
  lossy: readonly string[];
}

export interface Posting {
  players: readonly Mailbox[];
  others: readonly Mailbox[];
  /** To how many it goes at least, if that many have room. */
  least: number;
  /** It has been lost before, so it waits for a relay that hasn't lost anything. */
  isResent: boolean;
}

/**
 * Each reader gets a parcel by the relay that has rested longest of those that they read, so nobody chooses for another.
 * `ready` are those of the `usable` that have room now. Gives none if that would serve no player.
 */
export function outletsFor<One extends Outlet>(
  usable: readonly string[],
  ready: readonly One[],
  posting: Posting,
): One[] {
  const rested = ready.toSorted((a, b) => Number(a.lastUsed > b.lastUsed) - Number(a.lastUsed < b.lastUsed));
  const outletOf = ({ reads, lossy }: Mailbox): One[] => {
    const shared = usable.filter((host) => reads.includes(host));
    const hosts = shared.length > 0 ? shared : usable;
    const suspects = lossy.filter((host) => hosts.includes(host));
    const avoided = suspects.slice(Number(suspects.length === hosts.length));
    const open = rested.filter(({ host }) => hosts.includes(host));
    const sound = open.filter(({ host }) => !avoided.includes(host));
    return (sound.length > 0 || posting.isResent ? sound : open).slice(0, 1);
  };
  const forPlayers = posting.players.flatMap(outletOf);
  if (forPlayers.length === 0 && posting.players.length > 0) return [];
  const chosen = new Set([...forPlayers, ...posting.others.flatMap(outletOf)]);
  if (chosen.size === 0 && posting.others.length > 0) return [];
  return [...new Set([...chosen, ...rested])].slice(0, Math.max(posting.least, chosen.size));
}
