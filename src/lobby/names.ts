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

function lineSchema(most: number): v.GenericSchema<string> {
  return v.custom<string>(
    (text) => typeof text === 'string' && text !== '' && text === plainLine(text) && characters(text) <= most,
  );
}

export const nameSchema = lineSchema(LIMITS.name);
export const chatLineSchema = lineSchema(LIMITS.chatLine);
