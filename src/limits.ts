const KB = 1024;
const MB = 1024 * KB;

export const LIMITS = {
  people: 16,
  name: 32,
  chatLine: 500,
  chatLinesPerSecond: 5,
  entry: 128 * KB,
  /** One author's entries in one game. */
  gameLog: 8 * MB,
  /** One author's entries in the lobby, and again in the chat. */
  talkLog: 512 * KB,
  /** Keys that may write in one document, over a table's whole life. */
  authors: 64,
  /** One author's motions at one step of a game. Each obliges the others to write a vote. */
  motions: 12,
  /** WebRTC closes a channel on a message over 256 KB. */
  frame: 200 * KB,
  savedGame: 32 * MB,
} as const;
