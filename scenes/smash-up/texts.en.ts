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
  'scene.play-here': 'Drop the action here',
  'scene.discard-of': '{name}’s discard pile',
  'scene.hand-of': '{name}’s hand',
  'scene.more': 'More ({leaf}/{count})',
  'scene.known': 'Seen in {name}’s hand',
  'scene.empty': 'No cards here',
  'scene.recover': 'Take a card back from your discard pile',
  'scene.playing': 'Choosing for {card}',
  'scene.base': 'Holds\u00a0{capacity} · Worth\u00a0{points}',
  'scene.copies': '×{count}',

  'lesson.aim':
    'You win with the most points. Points come from bases: when one fills up, it pays whoever has the most power there.',
  'lesson.pick': 'Your deck is two factions shuffled together. Open any glowing one, look at its cards, and pick it.',
  'lesson.minion':
    'You draw two cards each turn, then play one. Tap a minion, tap a base, and confirm. Each base says how many places it has left.',
  'lesson.extra': 'After your first card you may play one extra minion, or end your turn.',
  'lesson.action': 'An action does what its text says, and takes your first play. Tap one to read it, then play it.',
  'lesson.choose': 'Some cards ask you to choose. Pick a glowing target.',
  'lesson.fill':
    'You can fill a base now. Before you confirm, the table says who would score what. Fill it only if you like that.',
  'lesson.captured':
    'A base was full, so it was captured. First place takes a base’s points, and second place half. Its minions go back to their decks.',
  'lesson.meanwhile': 'Play on towards a capture: gather your power at a base with few places left.',
  'lesson.end': 'The game ends at the third capture, or one later for each further player. The most points then win.',
  'lesson.second-pick': 'Now pick a second faction to go with the first.',
  'lesson.resolving': 'This card asks for a choice. It is up to you.',
  'lesson.nothing-more': 'You have nothing more to play this turn.',
  'primer.minions': 'Pick two factions, and send their minions to the bases.',
  'primer.bases': 'A full base is captured. The most power there takes its points, and second place half.',
  'primer.end': 'Actions tip the balance. After one more capture than there are players, the most points win.',
};

export const en = { ...gameTexts, ...sceneTexts };
export type Key = keyof typeof en;
