import type { Faction } from '../card-types';
import {
  action,
  after,
  boost,
  draw,
  EXTRA_MINION,
  each,
  MOVE_HERE,
  may,
  minion,
  ON_BASE,
  power,
  RECOVER_MINION,
  SELF,
  upTo,
  YOUR_OTHERS_HERE,
  YOURS_ELSEWHERE,
  YOURS_HERE,
} from '../design';

export const robots: Faction = {
  id: 'robots',
  icon: 'robot-antennas',
  cards: [
    ...minion(2, 'cogling', 'cog', 1, { onPlay: [EXTRA_MINION] }),
    ...minion(2, 'copy-maker', 'mono-wheel-robot', 1, { onPlay: [draw(1), EXTRA_MINION] }),
    ...minion(3, 'hive-walker', 'spider-bot', 1, {
      auras: [{ kind: 'power', which: SELF, amount: 1, per: YOUR_OTHERS_HERE }],
    }),
    ...minion(2, 'foreman', 'vintage-robot', 1, { auras: [power(YOUR_OTHERS_HERE, 1)] }),
    ...minion(2, 'tin-porter', 'tracked-robot', 2, { onPlay: [may(upTo(1, YOURS_ELSEWHERE), MOVE_HERE)] }),
    ...minion(1, 'mender', 'robot-grab', 2, { onPlay: [RECOVER_MINION] }),
    ...minion(1, 'brass-giant', 'robot-golem', 4),
    ...action(2, 'assembly-line', 'gears', { onPlay: [draw(1), EXTRA_MINION] }),
    ...action(2, 'wind-up', 'clockwork', { target: 'base', onPlay: [each(upTo(2, YOURS_HERE), boost(1))] }),
    ...action(1, 'spare-parts', 'auto-repair', { onPlay: [RECOVER_MINION, EXTRA_MINION] }),
    ...action(1, 'foundry', 'factory', { ...ON_BASE, triggers: after('played', YOURS_HERE, draw(1)) }),
    ...action(1, 'lodestone', 'magnet', { target: 'base', onPlay: [each(upTo(1, YOURS_ELSEWHERE), MOVE_HERE)] }),
  ],
};
