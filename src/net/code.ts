const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const LENGTH = 12;

/** What a table's link says. `seat` is the private part that moves a seat to another device. */
export interface Invitation {
  code: string;
  seat?: string;
  /** It opens the table as a screen. */
  screen?: boolean;
}

function grouped(letters: string): string {
  return `${letters.slice(0, 4)}-${letters.slice(4, 8)}-${letters.slice(8)}`;
}

/** Twelve characters of Crockford's base 32, from as many random bytes. */
export function makeCode(random: Uint8Array): string {
  return grouped(Array.from(random.subarray(0, LENGTH), (byte) => ALPHABET[byte % ALPHABET.length]).join(''));
}

export function makeFragment({ code, seat, screen }: Invitation): string {
  if (screen) return `#${code}/screen`;
  return seat ? `#${code}/seat/${seat}` : `#${code}`;
}

function unescaped(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** Reads a code or a whole link as people pass it on: typed, read aloud, or pasted from a message. */
export function parseInvitation(input: string): Invitation | 'code/length' | 'code/character' {
  const text = unescaped(input.slice(0, 2000))
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    // A Persian keyboard has the tatweel on its dash key.
    .replace(/\u0640/g, '-')
    .replace(/[۰-۹٠-٩]/g, (digit) => String(digit.charCodeAt(0) & 0xf));
  const isLink = text.includes('#');
  // A link that has lost its fragment holds no code, however many letters its address has.
  if (!isLink && text.includes('://')) return 'code/length';
  const fragment = text.slice(text.lastIndexOf('#') + 1).trim();
  const [written, seat] = fragment.split('/seat/');
  const letters = (isLink ? (/^[\w\p{Pd}]{12,}/u.exec(written)?.[0] ?? written) : written)
    .replace(/[\s\p{P}\p{S}]/gu, '')
    .toUpperCase()
    .replace(/O/g, '0')
    .replace(/[IL]/g, '1');
  if (letters.length !== LENGTH) return 'code/length';
  if ([...letters].some((letter) => !ALPHABET.includes(letter))) return 'code/character';
  if (/\/screen\b/i.test(written)) return { code: grouped(letters), screen: true };
  const secret = seat && /^[\w-]+/.exec(seat)?.[0];
  return secret ? { code: grouped(letters), seat: secret } : { code: grouped(letters) };
}
