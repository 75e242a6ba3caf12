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
  'scene.choose': 'Drop it here to perform',
  'scene.play-helper': 'Drop it here to play it',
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

  'lesson.aim':
    'You win with the most points after three rounds: from specials won at auction, from prizes won on stage, and from the show cards left in your hand.',
  'lesson.bid':
    'Each round starts with an auction. The special scores at the end, and most have an ability. Make a bid.',
  'lesson.pass': 'Only the winner of an auction pays. Coins also buy show cards, so passing is often right.',
  'lesson.buy': 'Now you may buy the top show card, or not. Its price is on its back.',
  'lesson.helper':
    'You may play a helper each round, even on someone else’s turn. Tap a glowing one, read it, and confirm.',
  'lesson.perform':
    'Everyone secretly chooses an act. The most stars, the most hearts and the most circles each take a prize.',
  'lesson.judged':
    'The board over the ring shows who took each prize. Specials and helpers can add symbols, and a tie pays nobody unless a special breaks it.',
  'lesson.clear':
    'Now clear the stage. Your act can come back only if you then hold at most seven cards, helpers included.',
  'lesson.meanwhile': 'This one is up to you.',
  'lesson.end':
    'The game ends after the third round. The hands are then shown and added in, and coins only break a tie.',
  'lesson.no-choice': 'Here you have no choice.',
  'primer.special': 'Each round, bid coins for a special. It scores, and has an ability.',
  'primer.show': 'Then all perform a card. The most stars, hearts or circles take a prize.',
  'primer.helper':
    'Helpers bend the rules. After three rounds, the most points from specials, prizes and your hand win.',
};

export const en = { ...gameTexts, ...sceneTexts };
export type Key = keyof typeof en;
