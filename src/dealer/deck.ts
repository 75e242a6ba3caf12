import type { Person } from '../agreement/acts';
import { type Cipher, faceOf, plainCipher } from '../crypto/elgamal';
import { minus, type Point, type Scalar, times } from '../crypto/group';
import { type Card, type Face, HIDDEN } from '../engine/game';
import { range } from '../engine/lists';

/** One encryption of a card, and how far it has been opened. */
export interface Copy {
  readonly card: Card;
  readonly cipher: Cipher;
  /** The ciphertext's second half, less the shares published so far. */
  rest: Point;
  /** The people whose shares are not yet published. */
  missing: Person[];
  /** The one person that it is shown to. Showing it to a second would publish the first one's missing share. */
  viewer: Person | null;
}

/** The sealed cards of one game. All of it is public but `known`. */
export class SealedDeck {
  /** The faces that anyone with the log can work out. Beyond the engine's, that is a leaver's cards. */
  readonly open: Face[];
  /** The faces that this browser knows. */
  readonly known: Face[];
  private readonly copies: Copy[][];

  constructor(
    private readonly size: number,
    private readonly people: number,
  ) {
    this.open = range(size);
    this.known = range(size);
    this.copies = range(size).map(() => []);
  }

  /** What goes into a shuffle for this card. */
  cipher(card: Card): Cipher {
    return this.open[card] === HIDDEN ? this.copies[card][0].cipher : plainCipher(this.open[card]);
  }

  /** Takes a shuffle's output, of which nobody knows anything. */
  replace(card: Card, cipher: Cipher): void {
    this.open[card] = HIDDEN;
    this.known[card] = HIDDEN;
    this.copies[card] = [];
    this.addCopy(card, cipher, null);
  }

  addCopy(card: Card, cipher: Cipher, viewer: Person | null): Copy {
    const copy = { card, cipher, rest: cipher[1], missing: range(this.people), viewer };
    this.copies[card].push(copy);
    return copy;
  }

  firstCopy(card: Card): Copy {
    return this.copies[card][0];
  }

  copyFor(card: Card, viewer: Person): Copy | undefined {
    return this.copies[card]?.find((copy) => copy.viewer === viewer);
  }

  copiesShownTo(viewer: Person): Copy[] {
    return this.copies.flat().filter((copy) => copy.viewer === viewer);
  }

  /** Takes a proven share off a copy. The last one turns the card up for everyone. */
  addShare(copy: Copy, person: Person, share: Point): void {
    if (!copy.missing.includes(person)) return;
    copy.rest = minus(copy.rest, share);
    copy.missing = copy.missing.filter((other) => other !== person);
    if (copy.missing.length === 0) this.turnUp(copy.card, this.face(copy.rest));
  }

  turnUp(card: Card, face: Face): void {
    this.open[card] = face;
    this.known[card] = face;
  }

  /** The face that a copy shows once its last share is taken off. */
  faceWith(copy: Copy, share: Point): Face {
    return this.face(minus(copy.rest, share));
  }

  /** Reads a copy that lacks only our own share. */
  look(copy: Copy, secret: Scalar): void {
    if (this.known[copy.card] === HIDDEN) this.known[copy.card] = this.faceWith(copy, times(secret, copy.cipher[0]));
  }

  /** Reads any card, given the sum of all card keys. */
  read(card: Card, jointSecret: Scalar): void {
    const [a, b] = this.cipher(card);
    this.known[card] = this.face(minus(b, times(jointSecret, a)));
  }

  private face(point: Point): Face {
    const face = faceOf(point, this.size);
    if (face === undefined) throw new Error('Proven shuffles and shares gave no card');
    return face;
  }
}
