import type { Faction } from '../card-types';
import { action, boost, changeBase, draw, EXTRA_ACTION, each, minion, YOURS_HERE } from '../design';

export const astronomers: Faction = {
  id: 'astronomers',
  icon: 'moon-orbit',
  cards: [
    ...minion(4, 'stargazer', 'telescope', 2, { onPlay: [changeBase({ capacity: -1, optional: true })] }),
    ...minion(3, 'court-astrologer', 'turban', 3, { onPlay: [changeBase({ points: 1, optional: true })] }),
    ...minion(3, 'surveyor', 'sextant', 3, { auras: [{ kind: 'capacity', amount: 1 }] }),
    ...minion(1, 'khayyam', 'quill-ink', 4, { onPlay: [changeBase({ at: 'any', capacity: -2, optional: true })] }),
    ...minion(1, 'biruni', 'wireframe-globe', 4, { onPlay: [draw(1)] }),
    ...action(2, 'eclipse', 'eclipse', { target: 'base', onPlay: [changeBase({ capacity: -2 })] }),
    ...action(2, 'lucky-star', 'polar-star', { target: 'base', onPlay: [changeBase({ points: 2 })] }),
    ...action(1, 'leap-day', 'sundial', {
      target: 'base',
      lasts: 'until your next turn',
      auras: [{ kind: 'capacity', amount: 3 }],
      onPlay: [draw(1)],
    }),
    ...action(1, 'ill-omen', 'comet-spark', { target: 'base', onPlay: [changeBase({ capacity: -1, points: -3 })] }),
    ...action(1, 'astrolabe', 'astrolabe', { onPlay: [draw(2), EXTRA_ACTION] }),
    ...action(1, 'conjunction', 'solar-system', {
      target: 'base',
      onPlay: [each(YOURS_HERE, boost(1)), changeBase({ capacity: -1 })],
    }),
  ],
};
