import { en as gameTexts } from '../../src/games/meeple-circus/texts.en';

export const sceneTexts = {
  'scene.round': 'Round {round} of {rounds}',
  'scene.bank': 'Bank',
  'scene.on-the-block': 'On the block',
  'scene.no-bids': 'No bids yet',
  'scene.leads': '{name} leads',
  'scene.passed': 'Passed',
  'scene.ready': 'Ready',
  'scene.for-sale': 'Next to be bought',
  'scene.next': 'Next',
  'scene.choose': 'Choose your act',
  'scene.play-helper': 'Play the helper here',
  'scene.tie': 'Nobody',
  'scene.prize': '+{amount}',

  'lesson.bid':
    'Each round starts with an auction. The special card scores at the end, and most have an ability. Make a bid.',
  'lesson.helper': 'You may play one helper a round, even on someone else’s turn. Pick the glowing one, then the ring.',
  'lesson.pass': 'Coins also buy show cards, so don’t spend them all here. Pass.',
  'lesson.buy': 'Now you may buy the top show card. Its price is on its back, and its points count at the end.',
  'lesson.done': 'You needn’t buy. End your buying turn.',
  'lesson.perform':
    'Everyone picks an act in secret. Whoever shows the most of a symbol wins its prize. Put this one in the ring.',
  'lesson.clear': 'Stars pay coins, and hearts and circles pay points. A tie pays nobody. Now clear the stage.',
};

export const en = { ...gameTexts, ...sceneTexts };
export type Key = keyof typeof en;
