import * as v from 'valibot';
import { LEVELS } from '../bots/levels';
import { characters, plainLine, showsSomething } from '../dealer/names';
import type { Options } from '../engine/game';
import { LIMITS } from '../limits';
import type { LocalSetup } from '../worker/messages';

/** A deal as a link carries it. In `seats`, null is the challenged person's. */
export interface Dare {
  by: string;
  score: number;
  game: string;
  version: number;
  seed: number;
  options: Options;
  seats: LocalSetup['seats'][number]['bot'][];
}

const OPTION = 'option.';
const YOU = 'you';

/** The seats come last, so that a link that has been cut short is refused rather than taken for another deal. */
export function writeDare({ game, version, seed, options, seats, by, score }: Dare): string {
  const fields = {
    by,
    score,
    seed,
    ...Object.fromEntries(Object.entries(options).map(([name, value]) => [OPTION + name, value])),
    rules: version,
    seats: seats.map((bot) => bot ?? YOU).join('.'),
  };
  return `${game}?${new URLSearchParams(Object.entries(fields).map(([name, value]) => [name, String(value)]))}`;
}

const whole = (pattern: RegExp) => v.pipe(v.string(), v.regex(pattern), v.transform(Number), v.safeInteger());
const fieldsSchema = v.object({
  by: v.pipe(
    v.string(),
    v.transform(plainLine),
    v.check((name) => showsSomething(name) && characters(name) <= LIMITS.name),
  ),
  score: whole(/^-?\d{1,6}$/),
  seed: whole(/^\d+$/),
  rules: whole(/^\d+$/),
  seats: v.pipe(
    v.string(),
    v.transform((text) => text.replace(/\W+$/, '').split('.')),
    v.array(v.picklist([YOU, ...LEVELS])),
    v.check(
      (seats) => seats.length > 1 && seats.length <= LIMITS.seats && seats.filter((one) => one === YOU).length === 1,
    ),
  ),
});

export function readDare(text: string): Dare | undefined {
  const [game, query = ''] = text.split('?');
  const fields = [...new URLSearchParams(query)];
  const { success, output } = v.safeParse(fieldsSchema, Object.fromEntries(fields));
  if (!success) return undefined;
  const { rules: version, seats, ...rest } = output;
  const options = fields.flatMap(([name, value]) =>
    name.startsWith(OPTION) ? [[name.slice(OPTION.length), value]] : [],
  );
  return {
    ...rest,
    game,
    version,
    options: Object.fromEntries(options),
    seats: seats.map((one) => (one === YOU ? null : one)),
  };
}
