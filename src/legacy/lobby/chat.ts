import * as v from 'valibot';
import { read } from '../../crypto/encoding';
import type { PersonKey } from '../../crypto/signature';
import { chatLineSchema } from '../../dealer/names';
import type { Entry } from '../../log/entry';
import type { Heard } from '../../room/chat';
import type { Author } from '../limits';
import { inCausalOrder } from './order';

const bodySchema = v.variant('kind', [
  v.strictObject({ kind: v.literal('say'), text: chatLineSchema }),
  v.strictObject({ kind: v.picklist(['nudge', 'hello', 'wants-seat', 'later', 'resigns']) }),
]);

/** One page of chat. Its lines have no times. */
export function readChat(
  entries: readonly Entry[],
  personOf: (entry: Entry) => Author,
  names: ReadonlyMap<Author, string>,
): Heard[] {
  return inCausalOrder(entries).flatMap((entry) => {
    const said = read(bodySchema, entry.body);
    if (!said) return [];
    const person = personOf(entry) as PersonKey;
    const words = said.kind === 'say' ? { text: said.text } : { sign: said.kind };
    return { person, name: names.get(person) ?? null, line: { ...words, at: 0 } };
  });
}
