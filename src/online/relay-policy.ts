import type { DeviceKey } from '../crypto/signature';
import type { LogDocument } from '../log/document';
import type { Entry } from '../log/entry';
import { disputed, missingFrom } from '../log/holdings';
import { TALK } from '../net/relay';
import { type Item, itemOf } from '../room/record';
import type { Room } from '../room/room';
import type { Holds } from './parcel';

/** How things stand at the table, as far as the relays are concerned. */
export interface Audience {
  device: DeviceKey;
  room: Room;
  game: LogDocument | undefined;
  /** We are in the lobby, or a game is being agreed on. */
  gathering: boolean;
  linked: readonly DeviceKey[];
  /** The other devices that the table needs, and those that it is waiting for now. */
  needed: readonly DeviceKey[];
  awaited: readonly DeviceKey[];
  /** Those who must show that they are there before we sign a lock. */
  polled: readonly DeviceKey[];
  /** A direct link may still come about. */
  dialling: boolean;
  /** The game began without this device, which may have all of its log to fetch. */
  late: boolean;
  /** A direct peer has given us all that it has of the game. */
  caughtUp: boolean;
  /** Nothing of our own may go out. */
  contradicted: boolean;
}

/** The same, with what has been learnt from the relays. */
export interface RelaySituation extends Audience {
  /** In milliseconds: since the table was opened, and since the game's log last grew. */
  age: number;
  gameQuiet: number;
  /** We have written in the game since it was opened, and may close the page at any moment. */
  moved: boolean;
  present: readonly DeviceKey[];
  /** What each device that reads by relay has said that it holds. */
  readers: ReadonlyMap<DeviceKey, Holds>;
  /** The stored games that have been asked for. */
  lent(id: string): LogDocument | undefined;
  /** What the table was last greeted about. */
  greeted: ReadonlySet<string>;
}

/** Something that a relay should hold, once it has been due for `delay` milliseconds. */
export interface Cargo {
  item: Item;
  topic: string;
  kind: 'records' | 'results' | 'entries';
  own: boolean;
  delay: number;
}

export interface RelayPlan {
  topics: string[];
  /** The topics, and who is out of reach. When there is a new one, everyone is asked what they hold. */
  greetings: string[];
  cargo: Cargo[];
}

/** After opening a table in the middle of a game, direct links get this long before a relay is troubled. */
const GRACE = 4000;
/** Another's entry is left for its author to publish for this long, and then a little longer for each of us. */
const OTHERS_WAIT = 3000;
const EACH_LONGER = 1000;
/** The game is read from a relay once direct peers have given us nothing more of it for this long. */
const CATCHING_UP = 12_000;

const items = new WeakMap<Entry, Item>();

export function entryItem(entry: Entry): Item {
  const item = items.get(entry) ?? itemOf(entry.bytes);
  items.set(entry, item);
  return item;
}

export function outOfReach({ needed, linked, dialling, moved, age, present }: RelaySituation): DeviceKey[] {
  const mayYetLink = dialling && !moved && age < GRACE && present.length === 0;
  return mayYetLink ? [] : needed.filter((device) => !linked.includes(device));
}

/** The entries of a game that a reader lacks, by their own word. */
export function lackedEntries(
  situation: RelaySituation,
  { game }: Holds,
): { id: string; entries: Entry[] } | undefined {
  const document = game && situation.lent(game.document);
  return document
    ? { id: game.document, entries: [...missingFrom(document, game), ...disputed(document, game)] }
    : undefined;
}

/** The room while people gather, and otherwise what somebody who is out of reach lacks. */
function cargoOf(situation: RelaySituation, far: readonly DeviceKey[]): Cargo[] {
  const { device, room, game, gathering, linked, present, contradicted } = situation;
  const readers = [...situation.readers].filter(([reader]) => !linked.includes(reader));
  const ahead = (others: readonly DeviceKey[]): number => EACH_LONGER * others.filter((other) => other < device).length;
  const cargo = new Map<Item, Cargo>();
  const add = (item: Item, topic: string, kind: Cargo['kind'], author: DeviceKey): void => {
    const own = author === device;
    const isAlone = linked.length === 0 && !present.includes(author);
    cargo.set(item, { item, topic, kind, own, delay: own || isAlone ? 0 : OTHERS_WAIT + ahead(linked) });
  };
  const addEntries = (id: string, entries: readonly Entry[]): void => {
    for (const entry of entries)
      if (!contradicted || entry.author !== device) add(entryItem(entry), id, 'entries', entry.author);
  };
  if (gathering || far.length > 0 || readers.length > 0)
    for (const record of room.records.all) add(record.item, TALK, 'records', record.device);
  for (const [reader, holds] of readers) {
    const delay = ahead([...linked, ...present.filter((other) => other !== reader)]);
    for (const item of room.lackedBy(holds.room).results)
      cargo.set(item, { item, topic: TALK, kind: 'results', own: false, delay });
    const lacked = lackedEntries(situation, holds);
    if (lacked) addEntries(lacked.id, lacked.entries);
  }
  // Somebody who is asleep can't say what they have. They had everything before the step of their last entry.
  for (const sleeper of game ? far : []) {
    if (!game || situation.readers.get(sleeper)?.game?.document === game.place.document) continue;
    const step = game.chain(sleeper).at(-1)?.step ?? 0;
    addEntries(game.place.document, [
      ...game.entries.filter((entry) => entry.step >= step && entry.author !== sleeper),
      ...(game.fork ?? []),
    ]);
  }
  return [...cargo.values()];
}

/** What to read from the relays and what they should hold. A table that is direct, or idle, needs nothing sent. */
export function planRelay(situation: RelaySituation): RelayPlan {
  const { game, gathering, linked, late, dialling, caughtUp, gameQuiet, greeted, age } = situation;
  const far = outOfReach(situation);
  const isLost = late && !caughtUp && age >= GRACE;
  // While a direct peer is catching us up, the same game from a relay would only share the line with it.
  const isUnaided =
    (linked.length === 0 && !(late && dialling && age < CATCHING_UP)) || caughtUp || gameQuiet > CATCHING_UP;
  const id = game?.place.document;
  const topics = id && (greeted.has(id) || ((far.length > 0 || isLost) && isUnaided)) ? [TALK, id] : [TALK];
  const isWaiting = late && dialling && topics.length === 1;
  const greetings = isWaiting ? [] : [...topics.slice(1), ...(gathering || far.length > 0 ? [TALK] : []), ...far];
  return { topics, greetings, cargo: cargoOf(situation, far) };
}

/** The first pause before somebody who holds things up is asked after. Each is twice the last, and then we stop. */
const FIRST_PAUSE = 8000;
const MOST_ASKS = 7;

/** How long after anything last happened the next question is due, when so many have been asked. */
export function pauseBefore(asked: number): number {
  return asked < MOST_ASKS ? FIRST_PAUSE * (2 ** (asked + 1) - 1) : Number.POSITIVE_INFINITY;
}

/** Who is to be asked after when nothing has happened for a while. */
export function silentOf(situation: RelaySituation): DeviceKey[] | 'all' {
  const { room, device, awaited, linked, readers, late, caughtUp, present } = situation;
  if (
    (!room.view.offer && linked.length === 0) ||
    (late && !caughtUp && present.length === 0 && situation.needed.length === 0)
  )
    return 'all';
  // Nobody waits for a record, so nothing else would show that ours was lost.
  const own = room.records.all.find((record) => record.device === device)?.item.name;
  const lacksOurs = (other: DeviceKey): boolean => own !== undefined && !readers.get(other)?.room.records.includes(own);
  return [
    ...new Set([...awaited.filter((other) => !linked.includes(other)), ...outOfReach(situation).filter(lacksOurs)]),
  ];
}
