import * as v from 'valibot';
import { read } from '../crypto/encoding';
import type { Author } from '../crypto/signature';
import { LIMITS } from '../limits';
import type { Entry } from '../log/entry';
import { chatLineSchema } from './names';
import { inCausalOrder } from './order';

export interface ChatLine {
  id: string;
  name: string | null;
  person: Author;
  me: boolean;
  /** Null for a sign. */
  text: string | null;
  sign?: Sign;
}

/** What can be said with no words: a nudge, a watcher's greeting or wish for a seat, and two ways of leaving. */
const signSchema = v.picklist(['nudge', 'hello', 'wants-seat', 'later', 'resigns']);
export type Sign = v.InferOutput<typeof signSchema>;

const bodySchema = v.variant('kind', [
  v.strictObject({ kind: v.literal('say'), text: chatLineSchema }),
  v.strictObject({ kind: signSchema }),
]);
export type ChatBody = v.InferOutput<typeof bodySchema>;

export const SHOWN = 200;

export function readChat(entries: readonly Entry[], names: ReadonlyMap<Author, string>, me: Author): ChatLine[] {
  const lines: ChatLine[] = [];
  for (const { author, hash, body } of inCausalOrder(entries).reverse()) {
    const said = read(bodySchema, body);
    if (!said) continue;
    const words = said.kind === 'say' ? { text: said.text } : { text: null, sign: said.kind };
    lines.push({ id: hash, name: names.get(author) ?? null, person: author, me: author === me, ...words });
    if (lines.length === SHOWN) break;
  }
  return lines.reverse();
}

/** Counts each author's live lines over the last few seconds. The slack is for lines that the network bunched up. */
export class ChatRate {
  private readonly times = new Map<Author, number[]>();

  constructor(private readonly seconds: number) {}

  allows(author: Author, now: number): boolean {
    const recent = (this.times.get(author) ?? []).filter((time) => now - time < this.seconds * 1000);
    const allowed = recent.length < LIMITS.chatLinesPerSecond * this.seconds;
    this.times.set(author, allowed ? [...recent, now] : recent);
    return allowed;
  }
}
