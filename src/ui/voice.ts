import type { Params, Voice } from '../games/narrator';

export const LANGUAGES = ['en', 'fa'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Wraps text of unknown direction so that it can't reorder the text around it. */
export function isolate(text: string): string {
  return `\u2068${text}\u2069`;
}

export function makeVoice<Key extends string>(
  language: Language,
  messages: Readonly<Record<Key, string>>,
  names: readonly string[] = [],
): Voice<Key> {
  const numbers = new Intl.NumberFormat(language, { useGrouping: false });
  const plurals = new Intl.PluralRules(language);
  const and = new Intl.ListFormat(language === 'en' ? 'en-GB' : language);
  const or = new Intl.ListFormat(language === 'en' ? 'en-GB' : language, { type: 'disjunction' });
  const number = (value: number): string => numbers.format(value + 0).replace('-', '−');

  const t = (key: Key, params: Params = {}): string => {
    const message = messages[key];
    if (message === undefined) throw new Error(`There is no message "${key}"`);
    return message.replace(/\{(\w+)(?:\|([^|}]*)\|([^}]*))?\}/g, (_, name: string, one?: string, other?: string) => {
      const value = params[name];
      if (value === undefined) throw new Error(`The message "${key}" needs {${name}}`);
      if (one !== undefined) return plurals.select(Number(value)) === 'one' ? one : (other ?? '');
      return typeof value === 'number' ? number(value) : value;
    });
  };
  return {
    t,
    number,
    name: (seat) => isolate(names[seat] ?? ''),
    list: (items) => and.format(items),
    either: (items) => or.format(items),
  };
}
