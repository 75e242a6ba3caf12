import type { Faction } from '../card-types';
import {
  action,
  after,
  boost,
  draw,
  each,
  HOST,
  MOVE_AWAY,
  minion,
  ON_BASE,
  ON_YOUR_MINION,
  one,
  power,
  RIVALS_HERE,
  SELF,
  shield,
  YOUR_OTHERS_HERE,
  YOURS,
  YOURS_HERE,
} from '../design';

export const pahlavans: Faction = {
  id: 'pahlavans',
  icon: 'flanged-mace',
  cards: [
    ...minion(4, 'wrestler', 'strong-man', 4),
    ...minion(3, 'shield-bearer', 'round-shield', 2, { auras: [shield(YOURS_HERE)] }),
    ...minion(2, 'morshed', 'djembe', 3, { onPlay: [one(YOUR_OTHERS_HERE, boost(1))] }),
    ...minion(1, 'gordafarid', 'swordwoman', 3, { triggers: after('played', RIVALS_HERE, each(SELF, boost(1))) }),
    ...minion(1, 'esfandiar', 'lamellar', 5, { auras: [shield(SELF)] }),
    ...minion(1, 'rostam', 'warlord-helmet', 6),
    ...action(2, 'tiger-skin-coat', 'tiger-head', { ...ON_YOUR_MINION, auras: [power(HOST, 2), shield(HOST)] }),
    ...action(2, 'club-swinging', 'wood-club', { target: 'base', onPlay: [each(YOURS_HERE, boost(1))] }),
    ...action(2, 'battle-boast', 'shouting', { target: 'base', onPlay: [each(YOURS_HERE, boost(2, 'turn'))] }),
    ...action(1, 'kavehs-banner', 'vertical-banner', { ...ON_BASE, auras: [power(YOURS_HERE, 1), shield(YOURS_HERE)] }),
    ...action(1, 'rakhsh', 'horse-head', { target: YOURS, onPlay: [each(HOST, MOVE_AWAY), draw(1)] }),
  ],
};
