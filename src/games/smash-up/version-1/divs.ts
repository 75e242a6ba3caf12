import type { Faction } from '../card-types';
import {
  action,
  after,
  boost,
  changeBase,
  DESTROY,
  draw,
  each,
  HERE,
  HOST,
  may,
  minion,
  ON_RIVAL_MINION,
  one,
  power,
  RIVALS_HERE,
  SELF,
  upTo,
  YOURS_HERE,
} from '../design';

export const divs: Faction = {
  id: 'divs',
  icon: 'daemon-skull',
  cards: [
    ...minion(3, 'ghoul', 'goblin-head', 2, { onPlay: [may(upTo(2, RIVALS_HERE), DESTROY)] }),
    ...minion(4, 'horned-div', 'minotaur', 4),
    ...minion(2, 'bone-gnawer', 'bone-gnawer', 2, {
      triggers: after('destroyed', { at: 'here', is: 'other' }, each(SELF, boost(1))),
    }),
    ...minion(2, 'div-whelp', 'imp-laugh', 2, { triggers: after('destroyed', SELF, draw(2)) }),
    ...minion(1, 'akvan', 'troll', 3, { onPlay: [may(upTo(3, RIVALS_HERE), DESTROY)] }),
    ...minion(1, 'white-div', 'ogre', 4, { auras: [power(RIVALS_HERE, -1)] }),
    ...action(2, 'hurled-millstone', 'stone-wheel', { target: 'base', onPlay: [one(upTo(4, RIVALS_HERE), DESTROY)] }),
    ...action(2, 'blinding-dark', 'blindfold', { ...ON_RIVAL_MINION, auras: [power(HOST, -2)] }),
    ...action(1, 'hail-of-stones', 'falling-rocks', { target: 'base', onPlay: [each(upTo(2, HERE), DESTROY)] }),
    ...action(1, 'grim-feast', 'cauldron', {
      target: 'base',
      onPlay: [may(YOURS_HERE, DESTROY, one(RIVALS_HERE, DESTROY))],
    }),
    ...action(1, 'drought', 'desert-skull', { target: 'base', onPlay: [changeBase({ points: -3 })] }),
  ],
};
