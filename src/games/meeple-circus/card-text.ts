import type { Params, Voice } from '../narrator';
import type { HelperCard, SpecialCard } from './card-types';
import type { Key } from './texts.en';

/** What a helper or a special says it does, with the numbers of its own effect filled in. */
export function cardText(card: HelperCard | SpecialCard, { t }: Voice<Key>): string {
  const numbers: Params = { ...(card.kind === 'helper' ? card.effect : card.ability) };
  return t(`card.${card.wording ?? card.id}.text` as Key, numbers);
}
