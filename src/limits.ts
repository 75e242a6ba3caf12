const KB = 1024;
const MB = 1024 * KB;

export const LIMITS = {
  /** People who can sit at one table, and further records that a browser keeps, of those who only watch. */
  people: 32,
  watchers: 32,
  /** With more people than this, browsers no longer all link to each other, and each keeps at most this many links. */
  crowd: 8,
  /** Rounds that a party can be set for. */
  rounds: 9,
  /** Seats in one game. */
  seats: 8,
  name: 32,
  chatLine: 500,
  chatLinesPerSecond: 5,
  /** One person's record in the room. */
  record: 32 * KB,
  /** Others pass an offer on in their own records, so it must leave room for the largest rest of one. */
  offer: 20 * KB,
  /** The results that a table keeps: fifteen years of five games a week. */
  results: 4096,
  result: 6 * KB,
  /** An entry must fit in one event on a relay. */
  entry: 40 * KB,
  /** One person's entries in one game, and the devices that they may write them with. */
  gameLog: 2 * MB,
  devices: 24,
  /** Devices that may write in one game. */
  gameAuthors: 512,
  ballots: 256,
  /** Entries of one game that are kept though they contradict earlier ones. */
  contradictions: 16,
  /** Claims that one seat may take back, between two moves and in one game. Later claims go unheeded. */
  withdrawals: { move: 2, game: 64 },
  /** How many different reactions, and pictures of people, there are. */
  reactions: 6,
  pictures: 12,
  /** Entries of one log that are kept until those before them arrive. */
  waitingEntries: 1000,
  /** People with whom one browser holds links, and links that one person's devices may hold to it. */
  linkedPeople: 16,
  linksPerPerson: 4,
  /** WebRTC closes a channel on a message over 256 KB. */
  frame: 200 * KB,
  savedGame: 32 * MB,
} as const;

/** How many of the latest events a page can show one by one. */
export const FILMED = 80;

/** A break this long between two games ends an evening. */
export const NIGHT = 6 * 3_600_000;
