import * as v from 'valibot';
import { LIMITS } from '../limits';

/** Line breaks and other controls, and the marks that override or isolate the direction of text. */
const UNRULY = /[\p{Cc}\p{Zl}\p{Zp}\p{Cs}\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/gu;

/** What a person typed, as one line that can't reorder the text around it. Persian's non-joiner stays. */
export function plainLine(text: string): string {
  return text.replace(/\s/g, ' ').replace(UNRULY, '').trim();
}

export function characters(text: string): number {
  return [...text].length;
}

/** What takes no ink: Unicode's ignorable code points, spaces, bare marks, and the blank Braille cell, which is none of those. */
const BLANK = /[\p{Default_Ignorable_Code_Point}\p{White_Space}\p{Cf}\p{M}\u2800]/gu;

export function showsSomething(text: string): boolean {
  return text.replace(BLANK, '') !== '';
}

function lineSchema(most: number): v.GenericSchema<string> {
  return v.custom<string>(
    (text) => typeof text === 'string' && text !== '' && text === plainLine(text) && characters(text) <= most,
  );
}

/** A name as stored games may hold it. One that is new must also show something. */
export const storedNameSchema = lineSchema(LIMITS.name);
export const nameSchema = v.pipe(storedNameSchema, v.check(showsSomething));
export const chatLineSchema = lineSchema(LIMITS.chatLine);

/** What a name looks like: without case, accents, spaces, invisible marks, or the differences between Arabic and Persian letters. */
function looks(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(BLANK, '')
    .replace(/\u0640/g, '')
    .replace(/[يى]/g, 'ی')
    .replace(/ك/g, 'ک');
}

/** Gives each namesake a circled number by their place in the list, the first too, so that nobody passes for the original. */
export function distinctNames(names: readonly string[]): string[] {
  const mark = (number: number): string => (number <= 20 ? String.fromCodePoint(0x245f + number) : `(${number})`);
  let shown = [...names];
  // Somebody may have typed another's name with its mark. Marks differ by place, so a second pass parts those too.
  for (const _ of names) {
    const seen = shown.map(looks);
    const clashes = seen.map((name) => seen.indexOf(name) !== seen.lastIndexOf(name));
    if (!clashes.includes(true)) break;
    shown = shown.map((name, i) => (clashes[i] ? `${name} ${mark(i + 1)}` : name));
  }
  return shown;
}
