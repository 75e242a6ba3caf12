import * as v from 'valibot';
import { bytes, count, decode, encode, hexId, sameBytes } from '../crypto/encoding';
import { type Identity, identityOf, tableSecret } from '../crypto/person';
import type { Vault } from '../log/vault';

const FORMAT = 3;

const ringSchema = v.object({
  format: v.literal(2),
  active: count,
  /** The entries that a device stored, and that must never be sent. Its key was given up with them. */
  withdrawn: v.optional(v.array(hexId)),
  keys: v.array(
    v.object({
      secret: bytes(32),
      device: bytes(32),
      /** `link`: the secret came in a seat link, and its person has yet to say that they made that link. */
      origin: v.picklist(['own', 'link', 'kept']),
    }),
  ),
});
type Ring = v.InferOutput<typeof ringSchema>;

/** The secret with which a table was last played here, if it has one. */
export async function storedSecret(vault: Vault): Promise<Uint8Array | undefined> {
  const stored = await vault.get('keyring');
  const ring = stored && decode(ringSchema, stored);
  return ring?.keys[ring.active].secret;
}

/** Every secret that this browser holds for one table, each with a device key of its own. No secret is ever replaced. */
export class Keyring {
  private constructor(
    private readonly table: string,
    private readonly vault: Vault,
    private readonly randomBytes: (length: number) => Uint8Array,
    private ring: Ring,
    /** The table was stored in an older format. */
    readonly isInherited: boolean,
  ) {}

  static async load(
    table: string,
    vault: Vault,
    randomBytes: (length: number) => Uint8Array,
    profile?: Uint8Array,
  ): Promise<Keyring> {
    const [born] = await vault.once('born', Uint8Array.of((await vault.get('signing-key')) ? 0 : FORMAT));
    // The first device key is stored by itself, where every format has kept it.
    const device = await vault.once('signing-key', randomBytes(32));
    const fresh: Ring = {
      format: 2,
      active: 0,
      keys: [{ secret: profile ? tableSecret(profile, table) : randomBytes(32), device, origin: 'own' }],
    };
    const ring = decode(ringSchema, await vault.once('keyring', encode(fresh)));
    if (!ring) throw new Error('The stored keys are damaged');
    return new Keyring(table, vault, randomBytes, ring, born < FORMAT);
  }

  get identity(): Identity {
    const { secret, device } = this.ring.keys[this.ring.active];
    return identityOf(this.table, secret, device);
  }

  /** Whoever made the link knows this secret. */
  get unconfirmed(): boolean {
    return this.ring.keys[this.ring.active].origin === 'link';
  }

  get isOwn(): boolean {
    return this.ring.active === 0;
  }

  isActive(secret: Uint8Array): boolean {
    return sameBytes(secret, this.ring.keys[this.ring.active].secret);
  }

  use(secret: Uint8Array): Promise<void> {
    const { keys } = this.ring;
    const known = keys.findIndex((key) => sameBytes(key.secret, secret));
    if (known >= 0) return this.store({ active: known });
    return this.store({
      active: keys.length,
      keys: [...keys, { secret, device: this.randomBytes(32), origin: 'link' }],
    });
  }

  get withdrawn(): string[] {
    return this.ring.withdrawn ?? [];
  }

  withdraw(entry: string): Promise<void> {
    const { keys, active } = this.ring;
    return this.store({
      withdrawn: [...this.withdrawn, entry],
      keys: keys.with(active, { ...keys[active], device: this.randomBytes(32) }),
    });
  }

  useOwn(): Promise<void> {
    return this.store({ active: 0 });
  }

  async confirm(): Promise<void> {
    const { keys, active } = this.ring;
    if (this.unconfirmed) await this.store({ keys: keys.with(active, { ...keys[active], origin: 'kept' }) });
  }

  private async store(change: Partial<Ring>): Promise<void> {
    const ring = { ...this.ring, ...change };
    await this.vault.put('keyring', encode(ring));
    this.ring = ring;
  }
}
