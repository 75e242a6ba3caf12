import { en as gameTexts } from '../../src/games/smash-up/texts.en';

export const sceneTexts = {
  'scene.left': '{count} left',
  'scene.piles': '{factions}: {hand} in hand, {deck} in the deck, {discard} discarded',
  'scene.hand': 'Hand {count}',
  'scene.deck': 'Deck {count}',
  'scene.discard': 'Discard {count}',
  'scene.captures': 'Captures',
  'scene.of': '{made} of {needed}',
  'scene.captured': '{base} is captured',
  'scene.ranked': '{name}: power {power}',
  'scene.paid': '{name}: power {power}, scores {points}',
  'scene.pick': 'Pick this faction',
  'scene.close': 'Close',
  'scene.play-here': 'Play the action',
  'scene.discard-of': '{name}’s discard pile',
  'scene.hand-of': '{name}’s hand',
  'scene.more': 'More ({leaf}/{count})',
  'scene.known': 'Seen in {name}’s hand',
  'scene.empty': 'No cards here',
  'scene.recover': 'Take a card back from your discard pile',
  'scene.playing': 'Choosing for {card}',
  'scene.base': 'Holds\u00a0{capacity} · Worth\u00a0{points}',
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
