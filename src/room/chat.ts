import * as v from 'valibot';
import { listOf } from '../crypto/encoding';
import { type PersonKey, personKeySchema } from '../crypto/signature';
import { storedNameSchema } from '../dealer/names';
import { lineSchema, type PersonRecord } from './record';

export const SHOWN = 200;
/** Of these, one person's may take so many, or a flood would leave nobody else's. */
const MOST_OF_ONE = 150;

const heardSchema = v.object({ person: personKeySchema, name: v.nullable(storedNameSchema), line: lineSchema });
export const chatSchema = listOf(heardSchema, SHOWN);
export type Heard = v.InferOutput<typeof heardSchema>;

/** The lines that one browser has heard, in the order in which it heard them. A record holds only its last few. */
export class Chat {
  /** Goes up with every change. */
  edition = 0;
  /** Lines that came since the chat was last read. They are put in their speakers' order of time. */
  private fresh: Heard[] = [];

  constructor(private heard: Heard[] = []) {}

  get lines(): readonly Heard[] {
    if (this.fresh.length === 0) return this.heard;
    const all = [...this.heard, ...this.fresh.splice(0).sort((a, b) => a.line.at - b.line.at)];
    const counts = new Map<PersonKey, number>();
    const fits = ({ person }: Heard): boolean =>
      (counts.set(person, (counts.get(person) ?? 0) + 1).get(person) ?? 0) <= MOST_OF_ONE;
    this.heard = all.reverse().filter(fits).slice(0, SHOWN).reverse();
    return this.heard;
  }

  /** Takes the lines of a record that its person's last one lacked, as far as `allows` lets them in. */
  hear({ person, name, lines }: PersonRecord, before: PersonRecord | undefined, allows: () => boolean): void {
    const known = [...this.heard, ...this.fresh].flatMap((one) => (one.person === person ? one.line : []));
    const times = new Set([...known, ...(before?.lines ?? [])].map(({ at }) => at));
    for (const line of lines) {
      if (times.has(line.at) || !allows()) continue;
      times.add(line.at);
      this.fresh = [...this.fresh.slice(-SHOWN), { person, name, line }];
      this.edition++;
    }
  }
}
