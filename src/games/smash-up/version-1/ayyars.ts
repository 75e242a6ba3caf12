import type { Faction } from '../card-types';
import {
  action,
  after,
  boost,
  CONTROL,
  draw,
  EXTRA_ACTION,
  EXTRA_MINION,
  each,
  HOST,
  may,
  minion,
  one,
  power,
  RECOVER_ACTION,
  RIVALS,
  RIVALS_HERE,
  TO_HAND,
  upTo,
  YOURS,
} from '../design';

export const ayyars: Faction = {
  id: 'ayyars',
  icon: 'hood',
  cards: [
    ...minion(4, 'cutpurse', 'robber-hand', 2, { onPlay: [one(RIVALS_HERE, boost(-1))] }),
    ...minion(3, 'night-runner', 'hooded-figure', 3, { onPlay: [EXTRA_ACTION] }),
    ...minion(2, 'informer', 'spy', 2, { triggers: after('played', RIVALS_HERE, draw(1)) }),
    ...minion(2, 'wall-climber', 'rope-coil', 2, { onPlay: [may(upTo(2, RIVALS_HERE), TO_HAND)] }),
    ...minion(1, 'samak', 'cloak-dagger', 3, { onPlay: [may(upTo(2, RIVALS_HERE), CONTROL)] }),
    ...action(2, 'bribe', 'shiny-purse', { target: upTo(2, RIVALS), onPlay: [each(HOST, CONTROL)] }),
    ...action(2, 'sleeping-draught', 'sleepy', {
      target: RIVALS,
      lasts: 'until your next turn',
      auras: [power(HOST, -3)],
      onPlay: [EXTRA_ACTION],
    }),
    ...action(1, 'forged-letter', 'wax-seal', { target: upTo(3, RIVALS), onPlay: [each(HOST, TO_HAND)] }),
    ...action(1, 'slip-away', 'secret-door', { onPlay: [one(YOURS, TO_HAND, EXTRA_MINION)] }),
    ...action(2, 'stolen-keys', 'three-keys', { onPlay: [RECOVER_ACTION, EXTRA_ACTION] }),
  ],
};
