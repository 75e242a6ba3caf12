import type { DeviceKey } from '../crypto/signature';
import type { GameId } from '../dealer/proposal';
import type { LinkPlan } from '../net/mesh';
import type { PersonRecord } from '../room/record';

/** How many links somebody keeps who lacks those that they want. */
const SPARE = 2;

type Whereabouts = Pick<PersonRecord, 'device' | 'door' | 'watching'>;

export interface Surroundings {
  device: DeviceKey;
  isCrowd: boolean;
  seated: readonly Whereabouts[];
  records: readonly Whereabouts[];
  /** The others in the game that we play or are about to, or the players of the one that we are `watching`. */
  players: readonly DeviceKey[];
  watching: GameId | null;
  linked: readonly DeviceKey[];
  isReached(device: DeviceKey): boolean;
  /** We have dialled it for a while, in vain. */
  isSilent(device: DeviceKey): boolean;
}

/** These devices in the order of their keys, from the first after ours and round again. */
function after(own: DeviceKey, devices: readonly DeviceKey[]): DeviceKey[] {
  const sorted = devices.filter((device) => device !== own).sort();
  return [...sorted.filter((device) => device > own), ...sorted.filter((device) => device < own)];
}

/** Watchers get a game from each other in a line, so that the last game of a round costs its players no more than the first. */
function sourceOf({ device, records, players, watching, isReached }: Surroundings): DeviceKey | undefined {
  const before = records.flatMap((one) => (one.watching === watching && one.device < device ? one.device : []));
  return before.filter(isReached).sort().at(-1) ?? after(device, players).find(isReached);
}

/**
 * Whom one browser links to. A few people all link to each other. A crowd makes a ring, in which each links to the next
 * who is there, and tries those in between; and the people of each game link to each other.
 */
export function planLinks(around: Surroundings): LinkPlan {
  const { device, isCrowd, seated, records, players, watching, linked, isReached, isSilent } = around;
  const doorsOf = (devices: readonly DeviceKey[]): LinkPlan['dial'] =>
    records.flatMap((one) =>
      one.door && devices.includes(one.device) && !linked.includes(one.device)
        ? { device: one.device, door: one.door }
        : [],
    );
  // Of two players the one with the lower key dials, or they would get two links.
  const higher = players.filter((player) => player > device);
  if (!isCrowd) return { keep: 'all', seeks: true, dial: doorsOf(higher) };

  const ring = seated.some((one) => one.device === device)
    ? after(
        device,
        seated.map((one) => one.device),
      )
    : [];
  // That somebody is there is only a peer's word, so it spares the dialling of others only until they have had time to answer.
  const isComing = (one: DeviceKey): boolean => isReached(one) && !isSilent(one) && doorsOf([one]).length > 0;
  const next = ring.findIndex((one) => linked.includes(one) || isComing(one));
  const tried = next < 0 ? ring : ring.slice(0, next + 1);
  const source = watching ? [sourceOf(around) ?? []].flat() : [];
  const wanted = [...tried.slice(-1), ...(watching ? source : players)];
  const isShort = ring.length === 0 || !linked.includes(ring[next]);
  const spare = after(device, linked).slice(0, isShort ? SPARE : 0);
  return {
    keep: [...wanted, ...spare],
    seeks: ring.length > 0 ? linked.length === 0 : !seated.some((one) => isReached(one.device)),
    dial: doorsOf([...tried.filter((one) => !players.includes(one) || watching), ...(watching ? source : higher)]),
  };
}
