import type { Faction } from '../card-types';
import {
  action,
  after,
  at,
  boost,
  changeBase,
  DESTROY,
  draw,
  each,
  HOST,
  MOVE_AWAY,
  MOVE_HERE,
  may,
  minion,
  ON_BASE,
  RIVALS,
  RIVALS_HERE,
  SELF,
  SUBJECT,
  upTo,
  YOURS,
  YOURS_ELSEWHERE,
  YOURS_HERE,
} from '../design';

export const pirates: Faction = {
  id: 'pirates',
  icon: 'pirate-flag',
  cards: [
    ...minion(3, 'deckhand', 'bandana', 2, { onPlay: [may(YOURS_ELSEWHERE, MOVE_HERE)] }),
    ...minion(4, 'corsair', 'crossed-sabres', 3, { triggers: after('moved', SELF, each(SELF, boost(1))) }),
    ...minion(2, 'lookout', 'crow-nest', 3, { triggers: after('moved', YOURS, draw(1)) }),
    ...minion(2, 'pearl-smuggler', 'oyster-pearl', 3, { triggers: at('turn-end', may(SELF, MOVE_AWAY)) }),
    ...minion(1, 'nakhoda', 'pirate-captain', 5, { onPlay: [may(RIVALS_HERE, MOVE_AWAY)] }),
    ...action(2, 'monsoon', 'shooner-sailboat', {
      target: YOURS,
      onPlay: [each(HOST, boost(1)), each(HOST, MOVE_AWAY)],
    }),
    ...action(2, 'marooned', 'island', { target: RIVALS, onPlay: [each(HOST, MOVE_AWAY)] }),
    ...action(1, 'boarding-party', 'grapple', {
      target: 'base',
      onPlay: [may(YOURS_ELSEWHERE, MOVE_HERE, may(YOURS_ELSEWHERE, MOVE_HERE))],
    }),
    ...action(1, 'hidden-cove', 'anchor', {
      ...ON_BASE,
      triggers: after('moved', YOURS_HERE, each(SUBJECT, boost(2))),
    }),
    ...action(1, 'buried-treasure', 'treasure-map', { target: 'base', onPlay: [changeBase({ points: 2 })] }),
    ...action(1, 'overboard', 'shark-fin', { target: upTo(3, RIVALS), onPlay: [each(HOST, DESTROY)] }),
  ],
};
