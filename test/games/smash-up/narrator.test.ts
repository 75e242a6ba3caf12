import { expect, test } from 'vitest';
import { HIDDEN } from '../../../src/engine/game';
import { range, sum } from '../../../src/engine/lists';
import { legalMoves } from '../../../src/engine/position';
import { CARD_SETS } from '../../../src/games/smash-up/card-sets';
import { factionOf } from '../../../src/games/smash-up/cards';
import { narratorOf } from '../../../src/games/smash-up/narrator';
import { en } from '../../../src/games/smash-up/texts.en';
import { makeVoice } from '../../../src/ui/voice';
import { playRandomly } from '../random-play';
import { CARDS, narrator, smashUp } from './released';
import { LEFT, SPARE, Table, theirs } from './table';

const voice = makeVoice('en', en, ['Ava', 'Bijan', 'Cyrus', 'Dara']);
const plain = (text) => text?.replace(/[\u2068\u2069]/g, '') ?? null;
const faceOf = (id) => CARDS.findIndex((printed) => printed.id === id);
const labels = (table) => table.moves.map((move) => plain(narrator.move(move, table.view, table.seat, voice)));
const prompt = (table) => narrator.prompt(table.view, table.seat, voice, table.moves);

/** What a move does, with identical cards counted as one. */
function meaning(move, view, sight) {
  const minion = (card) =>
    view.bases.flatMap(({ minions }, place) =>
      minions.filter((it) => it.card === card).map((it) => [place, CARDS[it.face].id, it.controller, it.power]),
    );
  const card = move.kind === 'minion' ? minion(move.card) : CARDS[sight[move.card]]?.id;
  return JSON.stringify({ ...move, card, minion: minion(move.minion) });
}

test.each([2, 3, 4])('random games of %i are told in full, with scores that add up', (seats) => {
  for (const seed of range(5, 10 * seats)) {
    const lines = new Set();
    const check = (dealer) => {
      dealer.onEvent = (event) => lines.add(narrator.event(event, voice));
      const [seat = 0] = dealer.onTurn;
      const sight = dealer.sight(seat);
      const view = smashUp.view(dealer.position.state, sight);
      const moves = legalMoves(smashUp, dealer.position, seat, sight);
      const meanings = new Map();
      for (const move of moves) {
        const [label, meant] = [narrator.move(move, view, seat, voice), meaning(move, view, sight)];
        if ((meanings.get(label) ?? meant) !== meant) expect.fail(`Two moves read "${label}"`);
        meanings.set(label, meant);
        lines.add(label);
      }
      if (!dealer.over) lines.add(narrator.prompt(view, seat, voice, moves));
      for (const line of narrator.table(view, voice)) lines.add(line);
    };
    const { position } = playRandomly(smashUp, { seats, seed, check });
    expect([...lines].filter((line) => /undefined|NaN|[{}]|face-down| [.,]| {2}/.test(line))).toEqual([]);
    const view = smashUp.view(position.state, position.open);
    const totals = range(seats).map((seat) => sum(narrator.score(view, seat, voice).map(({ points }) => points)));
    expect(totals).toEqual(smashUp.outcome(position.state, position.open).scores);
  }
});

test('a card reads as its name, its kind and its text', () => {
  expect(
    [faceOf('nightingale'), faceOf('rostam'), faceOf('eclipse'), faceOf('isfahan'), HIDDEN].map((face) =>
      narrator.card(face, voice),
    ),
  ).toEqual([
    { title: 'Nightingale', detail: 'Simurgh’s Flock minion, power 2. Draw a card.' },
    { title: 'Rostam', detail: 'Pahlavans minion, power 6.' },
    { title: 'Eclipse', detail: 'Astronomers action. Lower a base’s capacity by 2.' },
    {
      title: 'Isfahan Bazaar',
      detail: 'Base worth 9, with a capacity of 9. After you play a minion here, draw a card.',
    },
    { title: 'a face-down card', detail: '' },
  ]);
});

test('the gallery shows each different card once, faction by faction and then the bases', () => {
  const groups = narrator.gallery(voice);
  expect(groups.flatMap(({ faces }) => faces.map((face) => CARDS[face]))).toEqual([...new Set(CARDS)]);
  expect(groups.map(({ faces }) => [...new Set(faces.map(factionOf))])).toEqual(range(9).map((group) => [group]));
});

test('every text about a card, a faction or the rules is shown somewhere', () => {
  const shown = new Set();
  const listening = { ...voice, t: (key, params) => shown.add(key) && voice.t(key, params) };
  for (const set of CARD_SETS)
    for (const face of range(CARDS.length + 1, HIDDEN)) narratorOf(set).card(face, listening);
  narrator.gallery(listening);
  narrator.rules(listening);
  expect(Object.keys(en).filter((key) => /^(card|faction|rules)\./.test(key) && !shown.has(key))).toEqual([]);
});

test('a choice names the card that asks for it', () => {
  const table = new Table({ left: [[], ['rostam']], hand: ['nakhoda'] }).play('nakhoda', LEFT);
  expect(prompt(table)).toBe('Nakhoda: choose a minion to move.');
  expect(labels(table)).toEqual(['Move Bijan’s Rostam (power 6) at Ecbatana', 'Don’t use Nakhoda']);
  table.choose(theirs(6));
  expect(prompt(table)).toBe('Nakhoda: choose a base for Rostam.');
  expect(labels(table)).toEqual(['Move Rostam to Persepolis', 'Move Rostam to Gardens of Shiraz']);
});

test('the history tells a capture, and the score tells each player’s place in it', () => {
  const table = new Table({ left: [[], [2]], room: [1], hand: ['rostam'] }).play('rostam', LEFT);
  expect(table.events.map((event) => plain(narrator.event(event, voice)))).toEqual([
    'Ava played Rostam on Ecbatana.',
    'Ecbatana was captured: Ava scored 10 and Bijan scored 5.',
    'Mount Qaf was turned up.',
  ]);
  expect(narrator.score(table.view, 1, voice)).toEqual([
    { label: 'Ecbatana', note: 'second with power\u00a02', points: 5, order: 0 },
  ]);
});

test.each([
  [[0, 3], [[], []], null],
  [[0, 10], [[1], [1, 1]], 'Level on points: Bijan wins with the most minions on the table (2).'],
  [[0, 10], [[1], [1]], 'Ava and Bijan are level on points and on minions on the table, and share the win.'],
])('the verdict speaks of the tie-break only when it was needed: %j, %j', (scores, middle, verdict) => {
  const table = new Table({ captured: 2, room: [1], scores, middle }).play(SPARE, LEFT);
  expect(plain(narrator.verdict(table.view, voice))).toBe(verdict);
});

test('the ending says when the turns ran out', () => {
  const table = new Table({ turns: 100, scores: [1, 0] }).idle();
  expect(narrator.ending(table.view, voice)).toBe('The game ended because everyone had had 50 turns.');
});
