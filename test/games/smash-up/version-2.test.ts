import { expect, test } from 'vitest';
import { playMatch } from '../../../src/bots/match';
import { findGame, GAMES } from '../../../src/games';
import { revised } from '../../../src/games/smash-up/cards';
import { narratorOf } from '../../../src/games/smash-up/narrator';
import { en } from '../../../src/games/smash-up/texts.en';
import { VERSION_1 } from '../../../src/games/smash-up/version-1';
import { VERSION_2 } from '../../../src/games/smash-up/version-2';
import { makeVoice } from '../../../src/ui/voice';
import { LEFT, MIDDLE, mine, SPARE, Table, theirs } from './table';

/** As in `card-scenes.ts`, for the cards whose text was rewritten. */
// biome-ignore format: a table, one card to a line
const SCENES = [
  ['hidden-cove', { middle: [[5]], hand: ['deckhand'] }, (t) => t.play('hidden-cove', LEFT).play('deckhand', LEFT).choose(mine(5)), { left: '3 7 |', hands: [3, 3] }],
  ['buried-treasure', {}, (t) => t.play('buried-treasure', LEFT), { points: 13, hands: [3, 1] }],
  ['copy-maker', {}, (t) => t.play('copy-maker', LEFT), { left: '2 |', hands: [3, 1], extraMinions: 1 }],
  ['spare-parts', { discard: ['rostam'] }, (t) => t.play('spare-parts').choose('rostam'), { hands: [3, 1], discards: [[], []], extraMinions: 2 }],
  ['foundry', { hand: ['cogling'] }, (t) => t.play('foundry', LEFT).play('cogling', LEFT), { hands: [3, 1], lasting: ['foundry'] }],
  ['grim-feast', { left: [[1, 2], [6, 3]] }, (t) => t.play('grim-feast', LEFT).choose(mine(1)).choose(theirs(6)), { left: '2 | 3', hands: [3, 1] }],
  ['seven-valleys', {}, (t) => t.play('seven-valleys'), { hands: [3, 1], extraMinions: 2 }],
  ['burnt-feather', { discard: ['rostam'] }, (t) => t.play('burnt-feather').choose('rostam'), { hands: [3, 1], discards: [[], []], extraMinions: 2 }],
  ['high-nest', {}, (t) => t.play('high-nest', LEFT).end(), { hands: [5, 3] }],
  ['morshed', { left: [[1, 5], [1]] }, (t) => t.play('morshed', LEFT), { left: '2 6 2 | 1' }],
  ['gordafarid', { left: [[], [3, 4]] }, (t) => t.play('gordafarid', LEFT).choose(theirs(3)), { left: '3 | 4', hands: [1, 2] }],
  ['rostam', { left: [[], [4, 6]] }, (t) => t.play('rostam', LEFT).choose(theirs(4)), { left: '5 | 6', hands: [1, 1] }],
  ['tiger-skin-coat', { left: [[1, 2]] }, (t) => t.play('tiger-skin-coat', mine(2)), { left: '1 3 |', shielded: [3], extraMinions: 2 }],
  ['club-swinging', { left: [[1, 5], [2]] }, (t) => t.play('club-swinging', LEFT), { left: '2 6 | 2', extraMinions: 2 }],
  ['battle-boast', { left: [[1, 2], [7]] }, (t) => t.play('battle-boast', LEFT), { left: '4 5 | 7', extraMinions: 2 }],
  ['slip-away', { left: [['rostam']] }, (t) => t.play('slip-away'), { hand: [SPARE, 'rostam'], extraMinions: 2, extraActions: 1 }],
  ['evil-eye', { left: [[], [5]] }, (t) => t.play('evil-eye', theirs(5)).end(), { left: '| 3' }],
  ['flying-carpet', { left: [[2]] }, (t) => t.play('flying-carpet', mine(2)).end().choose(mine(3)).choose(MIDDLE), { middle: '3 |' }],
  ['granted-wish', {}, (t) => t.play('granted-wish', LEFT).end().idle(), { hands: [5, 2], extraActions: 1 }],
  ['lucky-star', {}, (t) => t.play('lucky-star', LEFT), { points: 13, extraMinions: 2 }],
  ['ill-omen', {}, (t) => t.play('ill-omen', LEFT), { capacity: 9, points: 6, hands: [2, 1] }],
];

test.each(SCENES)('%s does what it now says', (id, layout, plays, facts) => {
  const table = new Table({ ...layout, set: VERSION_2, hand: [id, ...(layout.hand ?? [])] });
  expect(plays(table).facts).toMatchObject(facts);
});

test('no rewritten card goes untested', () => {
  const rewritten = [...new Set(VERSION_2.cards)].filter(({ wording }) => wording);
  expect(SCENES.map(([id]) => id)).toEqual(rewritten.map(({ id }) => id));
});

test('each version tells a card with its own numbers', () => {
  const face = VERSION_1.cards.findIndex(({ id }) => id === 'drought');
  expect([VERSION_1, VERSION_2].map((set) => narratorOf(set).card(face, makeVoice('en', en)).detail)).toEqual([
    'Divs action. A base is worth 3 fewer points.',
    'Divs action. A base is worth 4 fewer points.',
  ]);
});

test('a revision of a card that does not exist is refused', () => {
  expect(() => revised(VERSION_1, { rostamm: { power: 1 } })).toThrow('rostamm');
});

test.each([1, 2])('the summary of version %i names each seat’s two factions', (version) => {
  const playable = findGame(GAMES, 'smash-up', version);
  const picked = [[], [], []];
  const onMove = (seat, { kind, faction }) => kind === 'pick' && picked[seat].push(VERSION_1.factions[faction].id);
  const match = { ...playable, bots: ['easy', 'easy', 'easy'], options: { 'extra-minion': 'always' }, seed: 1, onMove };
  const { state, open } = playMatch(match).position;
  expect(playable.game.summary(state, open).factions).toEqual(picked);
  expect(picked.flat()).toHaveLength(6);
});
