import * as v from 'valibot';
import { count, decode, encode, hexId } from '../crypto/encoding';
import type { Author } from '../crypto/signature';
import { same } from '../engine/plain';
import type { Vault } from '../log/vault';
import { consentSchema } from './proposal';

const notesSchema = v.object({
  format: v.literal(2),
  /** The one proposal that we have signed and not taken back. */
  accepted: v.nullable(hexId),
  /** The game that is open, and whether our person has left it for the lobby. */
  game: v.nullable(hexId),
  left: v.boolean(),
  /** Its people who have given up on it in the lobby, which a new page would forget. */
  decliners: v.array(count),
  /** The name under which our person has sat down on this device. Null while they are standing. */
  name: v.nullable(v.string()),
  /** What our person agreed to. Null until they have sat down on this device. */
  consent: v.nullable(consentSchema),
  /** The proposals that were on offer before our person got to the lobby. */
  earlier: v.array(hexId),
  /** A hash of the game and company for which our person has pressed Rematch. */
  rematch: v.nullable(hexId),
  /** This device is to take our person's place (`wanted`), or has it and is to take their seat in the game (`placed`). */
  claim: v.picklist(['none', 'wanted', 'placed']),
  /** The device of format 1 whose place this one takes. */
  replaces: v.nullable(hexId),
  /** When the present wait began, by this browser's clock, and the point in the game that it is counted from. */
  wait: v.nullable(v.object({ mark: v.string(), since: count })),
});
export type Notes = v.InferOutput<typeof notesSchema>;

const BLANK: Notes = {
  format: 2,
  accepted: null,
  game: null,
  left: false,
  decliners: [],
  name: null,
  consent: null,
  earlier: [],
  rematch: null,
  claim: 'none',
  replaces: null,
  wait: null,
};

/** What one device has promised and been told by its person. It is stored before it is acted on, so a reload changes nothing. */
export class Desk {
  private constructor(
    private readonly vault: Vault,
    private readonly name: string,
    public notes: Notes,
  ) {}

  static async load(vault: Vault, device: Author): Promise<Desk> {
    const stored = await vault.get(`desk/${device}`);
    const notes = stored && decode(v.partial(notesSchema), stored);
    return new Desk(vault, `desk/${device}`, { ...BLANK, ...notes });
  }

  async note(change: Partial<Notes>): Promise<void> {
    const notes = { ...this.notes, ...change };
    if (same(notes, this.notes)) return;
    await this.vault.put(this.name, encode(notes));
    this.notes = notes;
  }
}
