import { en as gameTexts } from '../../src/games/smash-up/texts.en';

export const sceneTexts = {
  'scene.left': '{count} left',
  'scene.piles': 'Deck {deck} · Hand {hand} · Discard {discard}',
  'scene.captures': 'Captures: {made} of {needed}',
  'scene.pick': 'Pick this faction',
  'scene.close': 'Close',
  'scene.play-here': 'Play the action',
  'scene.discards': '{name}’s discard pile',
  'scene.base': 'Holds {capacity} · Worth {points}',
  'scene.copies': '×{count}',

  'lesson.pick': 'Your deck is two factions shuffled together. Open the glowing one and pick it.',
  'lesson.minion':
    'You draw two cards each turn, then play one. Put this minion on a base. When a base has no place left, the most power there takes its points.',
  'lesson.extra':
    'After your first card you may play one extra minion. Second place at a base scores half, and third a quarter.',
  'lesson.action': 'An action does what its text says. Hover over any card, or hold it, to read it. Now play this one.',
  'lesson.choose': 'Some cards ask you to choose. Pick the glowing target.',
  'lesson.end': 'The extra minion is optional, and filling a base can hand it to a rival. End your turn.',
};

export const en = { ...gameTexts, ...sceneTexts };
export type Key = keyof typeof en;
