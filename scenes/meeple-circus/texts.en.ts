import { en as gameTexts } from '../../src/games/meeple-circus/texts.en';

export const sceneTexts = {
  'scene.round': 'Round {round} of {rounds}',
  'scene.bank': 'Bank',
  'scene.on-the-block': 'Up for auction',
  'scene.no-bids': 'No bids yet',
  'scene.top-bid': 'Top bid',
  'scene.passed': 'Passed',
  'scene.ready': 'Ready',
  'scene.for-sale': 'For sale',
  'scene.for-sale-next': 'For sale next',
  'scene.then': 'Then, in this order',
  'scene.next': 'Next',
  'scene.choose': 'Tap the ring to perform',
  'scene.play-helper': 'Tap the ring to play it',
  'scene.tie': 'Nobody',
  'scene.counted': '{name}: {count}',
  'scene.counted-with': '{name}: {count}, with {cards}',
  'scene.most': 'Prize for the most',
  'scene.prizes': 'Prizes',
  'scene.specials': 'Specials',
  'scene.in-hand': 'Points in hand',
  'scene.you': 'You',
  'scene.no-specials': 'No specials yet',
  'scene.unknown': '?',

  'legend.heading': 'Signs on a booth',
  'legend.coins': 'Coins',
  'legend.points': 'Points, hand included',
  'legend.open-points': 'A rival’s points, without their hand',
  'legend.price': 'A show card and its price',
  'legend.helpers': 'Helpers in hand',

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
