import type { DeviceKey } from '../crypto/signature';
import type { LogDocument } from '../log/document';
import type { Entry } from '../log/entry';
import { disputed, missingFrom } from '../log/holdings';
import { TALK } from '../net/relay';
import { seatedRecords } from '../room/party';
import { type Item, itemOf } from '../room/record';
import type { Room } from '../room/room';
import { isCrowd } from '../room/seating';
import type { Holds } from './parcel';

/** How things stand at the table, as far as the relays are concerned. */
export interface Audience {
  device: DeviceKey;
  room: Room;
  game: LogDocument | undefined;
  /** We are in the lobby, or a game is being agreed on. */
  gathering: boolean;
  linked: readonly DeviceKey[];
  /** Whether the room gets to a device over links, ours or others'. */
  isReached(device: DeviceKey): boolean;
  /** Whoever is awaited is choosing a move, which takes people a while. */
  thinking: boolean;
  /** The game waits for nobody but our person's next move, and no clock is running. */
  ourTurn: boolean;
  /** This page has had the game from its first step. */
  joinedHere: boolean;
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
  /** The relays are other people's, or have shown a limit. */
  isGuest: boolean;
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
  /** By topic, and by device that is out of reach: whom to ask what they hold when it is new. */
  greetings: Map<string, DeviceKey[] | 'all'>;
  cargo: Cargo[];
}

/** After opening a table in the middle of a game, direct links get this long before a relay is troubled. */
const GRACE = 4000;
/** Another's entry is left for its author to publish for this long, and then a little longer for each of us. */
const OTHERS_WAIT = 3000;
const EACH_LONGER = 1000;
/** A move that leaves the turn with us waits this long for the next, so that a whole turn is one event. */
const REST_OF_TURN = 22_000;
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
  const { device, room, game, gathering, linked, present, contradicted, isReached } = situation;
  const readers = [...situation.readers].filter(([reader]) => !linked.includes(reader));
  const ahead = (others: readonly DeviceKey[]): number => EACH_LONGER * others.filter((other) => other < device).length;
  const cargo = new Map<Item, Cargo>();
  const add = (item: Item, topic: string, kind: Cargo['kind'], author: DeviceKey): void => {
    const own = author === device;
    const isAlone = linked.length === 0 && !present.includes(author);
    const hold = kind === 'entries' && situation.ourTurn && situation.isGuest ? REST_OF_TURN : 0;
    cargo.set(item, { item, topic, kind, own, delay: own || isAlone ? hold : OTHERS_WAIT + ahead(linked) });
  };
  const addEntries = (id: string, entries: readonly Entry[]): void => {
    for (const entry of entries)
      if (!contradicted || entry.author !== device) add(entryItem(entry), id, 'entries', entry.author);
  };
  const remote = readers.filter(([reader]) => !isReached(reader));
  if (
    (gathering && !isCrowd(room.view)) ||
    !far.every(isReached) ||
    remote.length > 0 ||
    (gathering && linked.length === 0)
  )
    for (const record of room.records.all) add(record.item, TALK, 'records', record.device);
  // Readers who hold the same results lack the same, and a crowd has many of those.
  const inventories = new Map(remote.map(([, holds]) => [String(holds.room.results), holds.room]));
  const fellows = ahead(situation.needed.filter((other) => linked.includes(other) || present.includes(other)));
  const everyone = ahead([...linked, ...present]) + (isCrowd(room.view) ? OTHERS_WAIT : 0);
  const ours = game && room.results.get(game.place.document)?.item;
  for (const inventory of inventories.values())
    for (const item of room.lackedBy(inventory).results)
      cargo.set(item, {
        item,
        topic: TALK,
        kind: 'results',
        own: item === ours,
        delay: item === ours ? fellows : everyone,
      });
  for (const [, holds] of readers) {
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
  // Somebody whom the game doesn't need may write in it too: a player who wants their seat back, or an old device.
  const isShared = [...situation.readers].some(
    ([reader, holds]) => !linked.includes(reader) && holds.game?.document === id,
  );
  const topics = id && (greeted.has(id) || ((far.length > 0 || isLost || isShared) && isUnaided)) ? [TALK, id] : [TALK];
  const isWaiting = late && dialling && topics.length === 1;
  const greetings: RelayPlan['greetings'] = new Map();
  if (!isWaiting) {
    const players = situation.needed.length > 0 ? [...situation.needed] : 'all';
    for (const topic of topics.slice(1)) greetings.set(topic, situation.joinedHere ? [] : players);
    if (gathering || far.length > 0 || greeted.has(TALK)) greetings.set(TALK, 'all');
    for (const device of far) greetings.set(device, situation.present.includes(device) ? [] : [device]);
  }
  return { topics, greetings, cargo: cargoOf(situation, far) };
}

/**
 * The first pause before somebody who holds things up is asked after. Each is twice the last, and then we stop.
 * Thinking must cost nothing, and neither must waiting for a relay's allowance.
 */
const FIRST_PAUSE = { prompt: 8000, thinking: 50_000, scarce: 120_000 };
const MOST_ASKS = 7;
const LAST_ASK = 3_000_000;

/** How long after anything last happened the next question is due, when so many have been asked. */
export function pauseBefore(asked: number, pace: keyof typeof FIRST_PAUSE): number {
  const pause = FIRST_PAUSE[pace] * (2 ** (asked + 1) - 1);
  return asked < MOST_ASKS && pause < LAST_ASK ? pause : Number.POSITIVE_INFINITY;
}

/** Nobody waits for the end of our game of a round. So those beyond our links are asked in turn, until one shows that it has come. */
function witnessOf({ room, device, readers, isReached }: RelaySituation, turn: number): DeviceKey[] {
  const seated = seatedRecords(room.view);
  const own = seated.find((record) => record.device === device);
  if (own?.game?.state !== 'over' || !own.game.proposal.round) return [];
  const far = [...readers].filter(([other]) => !isReached(other) && seated.some((record) => record.device === other));
  const { name } = room.records.of(own.person)?.item ?? {};
  const hasAll = ({ room: held }: Holds): boolean =>
    held.records.some((one) => one === name) && room.lackedBy(held).results.length === 0;
  // The last to have been heard from comes first.
  return far.length === 0 || far.some(([, holds]) => hasAll(holds)) ? [] : [far.toReversed()[turn % far.length][0]];
}

/** Who is to be asked after when nothing has happened for a while, and so many questions have been `asked`. */
export function silentOf(situation: RelaySituation, asked: number, mayDoubt: boolean): DeviceKey[] | 'all' {
  const { room, device, awaited, linked, readers, late, caughtUp, present } = situation;
  if (
    (!room.view.offer && linked.length === 0) ||
    (late && !caughtUp && present.length === 0 && situation.needed.length === 0)
  )
    return 'all';
  // Nobody waits for a record, so nothing else would show that ours was lost.
  const own = room.records.all.find((record) => record.device === device)?.item.name;
  const lacksOurs = (other: DeviceKey): boolean =>
    mayDoubt && own !== undefined && !readers.get(other)?.room.records.includes(own);
  return [
    ...new Set([
      ...awaited.filter((other) => !linked.includes(other)),
      ...outOfReach(situation).filter(lacksOurs),
      ...witnessOf(situation, asked),
    ]),
  ];
}
