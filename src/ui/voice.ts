import type { Params, Voice } from '../games/narrator';

export const LANGUAGES = ['en', 'fa'] as const;
export type Language = (typeof LANGUAGES)[number];

/** `{count|…|…}` lists a word for each plural form that its language has, in this order. */
const PLURAL_ORDER: readonly Intl.LDMLPluralRule[] = ['zero', 'one', 'two', 'few', 'many', 'other'];

/** Wraps text of unknown direction so that it can't reorder the text around it. */
export function isolate(text: string): string {
  return `\u2068${text}\u2069`;
}

export function makeVoice<Key extends string>(
  language: string,
  messages: Readonly<Record<Key, string>>,
  names: readonly string[] = [],
): Voice<Key> {
  const numbers = new Intl.NumberFormat(language, { useGrouping: false });
  const plurals = new Intl.PluralRules(language);
  const forms = PLURAL_ORDER.filter((form) => plurals.resolvedOptions().pluralCategories.includes(form));
  const and = new Intl.ListFormat(language === 'en' ? 'en-GB' : language);
  const or = new Intl.ListFormat(language === 'en' ? 'en-GB' : language, { type: 'disjunction' });
  const number = (value: number): string => numbers.format(value + 0).replace('-', '−');

  const t = (key: Key, params: Params = {}): string => {
    const message = messages[key];
    if (message === undefined) throw new Error(`There is no message "${key}"`);
    return message.replace(/\{(\w+)(?:\|([^}]*))?\}/g, (_, name: string, choices?: string) => {
      const value = params[name];
      if (value === undefined) throw new Error(`The message "${key}" needs {${name}}`);
      if (choices === undefined) return typeof value === 'number' ? number(value) : value;
      const words = choices.split('|');
      if (words.length !== forms.length) throw new Error(`The message "${key}" needs the forms ${forms.join('|')}`);
      return words[forms.indexOf(plurals.select(Number(value)))];
    });
  };
  return {
    t,
    number,
    name: (seat) => isolate(names[seat] ?? ''),
    // The locale data puts a comma before Persian's last "and" or "or", where writers put none.
    list: (items) => and.format(items).replace(/،(?=\u200f? و [^،]*$)/, ''),
    either: (items) => or.format(items).replace(/،(?=\u200f? یا [^،]*$)/, ''),
  };
}
