import * as v from 'valibot';
import { type Act, PARTINGS, type Person } from '../agreement/acts';
import { bytes, count, read, toHex } from '../crypto/encoding';
import { hash } from '../crypto/hash';
import { LIMITS } from '../limits';
import type { Entry } from '../log/entry';
import { isAttested, type Pledge } from './attest';
import type { Terms } from './proposal';

const signature = bytes(64);
const signedSchema = v.strictTuple([v.pipe(count, v.maxValue(LIMITS.ballots)), v.unknown()]);
const answerSchema = v.object({ kind: v.string(), seat: v.optional(count), returns: v.optional(count) });

/** The entries that answer no step. A `demur` and a `back` are for the page and the bot's runner, and bind nobody. */
const noticeSchema = v.variant('kind', [
  v.strictObject({ kind: v.literal('wish'), target: count }),
  v.strictObject({ kind: v.literal('demur'), target: count }),
  v.strictObject({ kind: v.literal('lock'), target: count }),
  v.strictObject({ kind: v.literal('no') }),
  v.strictObject({ kind: v.literal('leave'), how: v.picklist(PARTINGS), signature }),
  v.strictObject({ kind: v.literal('dispute'), signature }),
  v.strictObject({ kind: v.literal('back'), drops: count, signature }),
]);
export type NoticeBody = v.InferOutput<typeof noticeSchema>;

/** An entry of a game, read. One that is neither an `act` nor a `notice` is nothing that an honest page writes. */
export interface Said {
  entry: Entry;
  person: Person;
  ballot: number;
  body: unknown;
  act?: Act;
  notice?: NoticeBody;
}

/** What the signature in a notice must be on. */
export function pledgeOf(notice: NoticeBody): Pledge {
  if (notice.kind === 'back') return ['back', notice.drops];
  return [notice.kind === 'leave' ? notice.how : 'dispute'];
}

export function readEntry({ id: game, proposal: { people } }: Terms, entry: Entry, person: Person): Said {
  const [ballot, body] = read(signedSchema, entry.body) ?? [0];
  const { step, running } = entry;
  const said = { entry, person, ballot, body };
  const signed = { id: entry.hash, person, device: entry.author, step, running, ballot };
  const notice = read(noticeSchema, body);
  if (!notice) {
    const { kind, seat, returns } = read(answerSchema, body) ?? {};
    if (!kind) return said;
    return { ...said, act: { ...signed, kind: 'answer', seat, returns, body: toHex(hash('body', body)) } };
  }
  if ('target' in notice && notice.target >= people.length) return said;
  // The last ballot is never decided, so no honest entry has to carry a later one.
  if (ballot === LIMITS.ballots && (notice.kind === 'lock' || notice.kind === 'no')) return said;
  if ('signature' in notice && !isAttested(people[person].key, notice.signature, game, ...pledgeOf(notice)))
    return said;
  const { kind } = notice;
  return { ...said, notice, act: kind === 'demur' || kind === 'back' ? undefined : ({ ...signed, ...notice } as Act) };
}
