import * as v from 'valibot';
import { bytes, count, decode, encode, hexId } from '../crypto/encoding';
import type { PersonKey } from '../crypto/signature';
import { consentSchema, gameIdSchema, NONCE, type Round, roundSchema } from '../dealer/proposal';
import { same } from '../engine/plain';
import type { Vault } from '../log/vault';
import { type Floor, floorSchema, raised } from '../records/floor';
import { NO_CONSENT } from '../room/consent';
import { stageSchema } from './life-cycle';
import { gameMemorySchema } from './open-game';

const notesSchema = v.object({
  format: v.literal(3),
  stage: stageSchema,
  /** Our person's newest record, as it was signed. */
  record: v.nullable(bytes()),
  /** What our person has agreed to in this browser. No link and no peer can widen it. */
  consent: consentSchema,
  nonce: bytes(NONCE),
  /** The latest games that have been open here, so that none is opened again unasked. */
  opened: v.array(gameIdSchema),
  /** This device is to write for our person as soon as it has their record, or the place of the device that it `replaces`. */
  takesOver: v.boolean(),
  replaces: v.nullable(hexId),
  /** The finished game that was last asked for in order to replay it. */
  past: v.nullable(gameIdSchema),
  /** The key that this device has given up. It goes on writing only if that one did. */
  heirOf: v.nullable(hexId),
  floor: v.nullable(floorSchema),
  /** From this place on, our chain in the open game may be unknown to everybody else. Only those entries can be withdrawn. */
  unsent: v.optional(v.nullable(count), null),
  /** When our person came to the table this evening. A reload in the lobby is no coming. */
  cameAt: v.optional(count, 0),
  /** A party's latest round, and when this browser first heard of it. */
  heard: v.optional(v.object({ round: roundSchema, at: count })),
  game: v.nullable(gameMemorySchema),
});
export type Noted = v.InferOutput<typeof notesSchema>;

export function heardAt({ heard }: Noted, round: Round | undefined): number | undefined {
  return same(heard?.round, round) ? heard?.at : undefined;
}

type Stored = Pick<Vault, 'get'>;

/** How far a person has come, by this browser's notes and by all that links and backups have brought it. */
export async function storedFloor(vault: Stored, person: PersonKey): Promise<Floor | null> {
  const [notes, brought] = [await vault.get(`notes/${person}`), await vault.get(`floor/${person}`)];
  const [noted, other] = [
    (notes && decode(notesSchema, notes)?.floor) ?? null,
    brought && decode(floorSchema, brought),
  ];
  return other ? raised(noted, other) : noted;
}

/** What to store when a link or a backup brings a floor. It is its person's, whether or not their seat is ever used here. */
export async function broughtFloor(
  vault: Stored,
  person: PersonKey,
  floor: Floor,
): Promise<[name: string, value: Uint8Array]> {
  return [`floor/${person}`, encode(raised(await storedFloor(vault, person), floor))];
}

/** What a browser remembers of one person at one table. It is stored before it is acted on. */
export class Notes {
  private constructor(
    private readonly vault: Vault,
    private readonly name: string,
    public now: Noted,
    /** Nothing had been noted for this person. */
    readonly wereBlank: boolean,
  ) {}

  static async load(vault: Vault, person: PersonKey, nonce: Uint8Array): Promise<Notes> {
    const name = `notes/${person}`;
    const stored = await vault.get(name);
    const notes = stored && decode(notesSchema, stored);
    if (stored && !notes) throw new Error('The stored notes are damaged');
    const blank: Noted = {
      format: 3,
      stage: { kind: 'arriving' },
      record: null,
      consent: NO_CONSENT,
      nonce,
      opened: [],
      takesOver: false,
      replaces: null,
      past: null,
      heirOf: null,
      floor: null,
      unsent: null,
      cameAt: 0,
      game: null,
    };
    return new Notes(vault, name, { ...(notes ?? blank), floor: await storedFloor(vault, person) }, !notes);
  }

  async note(change: Partial<Noted>): Promise<void> {
    const keys = Object.keys(change) as (keyof Noted)[];
    if (keys.every((key) => same(change[key], this.now[key]))) return;
    const notes = { ...this.now, ...change };
    await this.vault.put(this.name, encode(notes));
    this.now = notes;
  }
}
