const KB = 1024;
const MB = 1024 * KB;

export const LIMITS = {
  people: 16,
  name: 32,
  chatLine: 500,
  chatLinesPerSecond: 5,
  entry: 128 * KB,
  /** An entry of format 2, which must fit in one event on a relay. */
  relayedEntry: 40 * KB,
  /** One person's entries in one game. */
  gameLog: 2 * MB,
  /** One key's entries in a game of format 1. */
  formerGameLog: 8 * MB,
  /** One person's entries on a page of the lobby, and again of the chat. */
  talkLog: 256 * KB,
  /** Keys that may write on one page of the lobby or the chat. */
  authors: 64,
  /** Keys that may write in one game: for five people, all that may ask for a seat and all that may be given one. */
  gameAuthors: 512,
  /** A person's keys that may ask for the seat in one game, and how often they may ask in all. */
  askingKeys: 16,
  requests: 256,
  /** Motions of one person that the others take up between two moves, and seat moves in one game. */
  motions: 12,
  seatMoves: 60,
  /** Claims that one seat may take back, between two moves and in one game. Later claims go unheeded. */
  withdrawals: { move: 2, game: 64 },
  /** One key's motions and votes for in one game. Later ones don't count. */
  backings: 400,
  /** The results of our own games that a browser keeps for a table's standings, and that go in one entry. */
  reports: 60,
  reportsInEntry: 20,
  /** How many different reactions, and pictures of people, there are. */
  reactions: 6,
  pictures: 12,
  /** Entries of one log that are kept until those before them arrive. */
  waitingEntries: 1000,
  /** Links that one person's devices may hold to one browser. */
  linksPerPerson: 4,
  /** WebRTC closes a channel on a message over 256 KB. */
  frame: 200 * KB,
  savedGame: 32 * MB,
} as const;

/** How many of the latest events a page can show one by one. */
export const FILMED = 80;
