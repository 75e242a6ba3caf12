import type { Faction } from '../card-types';
import {
  action,
  at,
  draw,
  EXTRA_MINION,
  HOST,
  may,
  minion,
  ON_BASE,
  ON_YOUR_MINION,
  one,
  RECOVER_MINION,
  RIVALS_HERE,
  SELF,
  TO_HAND,
} from '../design';

export const simurgh: Faction = {
  id: 'simurgh',
  icon: 'condor-emblem',
  cards: [
    ...minion(4, 'nightingale', 'sparrow', 2, { onPlay: [draw(1)] }),
    ...minion(3, 'peacock', 'two-feathers', 2, { auras: [{ kind: 'hand-power', which: SELF, cards: 3, most: 3 }] }),
    ...minion(2, 'hoopoe', 'hummingbird', 3, { triggers: at('capture', draw(2)) }),
    ...minion(2, 'falcon', 'falcon-moon', 3, { onPlay: [may({ whose: 'yours', is: 'other' }, TO_HAND, EXTRA_MINION)] }),
    ...minion(1, 'simurgh', 'eagle-emblem', 2, { auras: [{ kind: 'hand-power', which: SELF, cards: 2, most: 5 }] }),
    ...action(2, 'seven-valleys', 'valley', { onPlay: [draw(3)] }),
    ...action(2, 'homas-shadow', 'feathered-wing', {
      ...ON_YOUR_MINION,
      auras: [{ kind: 'hand-power', which: HOST, cards: 3, most: 3 }],
    }),
    ...action(2, 'burnt-feather', 'feather', { onPlay: [RECOVER_MINION, draw(1)] }),
    ...action(1, 'high-nest', 'nest-eggs', { ...ON_BASE, triggers: at('turn-end', draw(1)) }),
    ...action(1, 'carried-off', 'bird-claw', { target: 'base', onPlay: [one(RIVALS_HERE, TO_HAND)] }),
  ],
};
