import { describe, expect, test } from 'vitest';
import { coverOf } from '../../scenes';
import { TOUCH } from '../../scenes/common/scene';
import { range, sum } from '../../src/engine/lists';
import { findGame, GAMES } from '../../src/games';
import { CARD_SETS } from '../../src/games/meeple-circus/card-sets';
import { SYMBOLS } from '../../src/games/meeple-circus/card-types';
import { makeVoice } from '../../src/ui/voice';
import { illegible } from './legibility';
import { CANVASES, momentsOf, settingOf } from './moments';

const presentation = await coverOf('meeple-circus').load();
const { scene, narrator, texts } = presentation;
const playable = findGame(GAMES, 'meeple-circus');
const set = CARD_SETS.find(({ version }) => version === playable.game.version);
const SCREENS = [...Object.keys(CANVASES), '350x420', '500x340'].flatMap((screen) =>
  ['en', 'fa'].map((language) => ({ screen, language })),
);

function pile(kind) {
  return range(set.cards.length).flatMap((card) => (set.cards[card].kind === kind ? { card, face: card } : []));
}

/** A moment of a phase, with seven show cards in every hand, and all helpers and specials that one player can have. */
function crowded(seats, phase, helpers, rich) {
  const moment = momentsOf(playable, { seats, seed: 0 }).find(({ view }) => view.phase === phase);
  const { view } = moment;
  const [shows, spare, specials] = ['show', 'helper', 'special'].map(pile);
  for (const [seat, player] of view.players.entries()) {
    player.shows = shows.splice(0, 7);
    player.helpers = spare.splice(0, seat === 0 ? helpers : 3);
    player.specials = seat === rich ? specials.filter(({ card }) => card !== view.block?.card).slice(0, 3) : [];
    player.performed = phase === 'clear' ? shows.splice(0, seat < 3 ? 2 : 1) : [];
    Object.assign(player, { coins: 12, points: 48, extraSymbols: seat === rich ? SYMBOLS : [] });
  }
  view.buyDeck = shows.map(({ card }) => card);
  return { ...moment, seat: 0, moves: [] };
}

describe.each([2, 3, 4, 5])('at the most crowded table of %i', (seats) => {
  test.each(['auction', 'buy', 'clear', 'over'])('nothing is covered, and all our cards can be tapped: %s', (phase) => {
    const faults = new Set();
    for (const [helpers, rich] of [
      [3, 1],
      [6, 0],
    ]) {
      const moment = crowded(seats, phase, helpers, rich);
      for (const screen of SCREENS) {
        const setting = settingOf(presentation, moment, screen);
        const pieces = scene.layout(setting);
        const small = pieces.filter(({ pick, w, h }) => pick && Math.min(w, h) < TOUCH);
        for (const fault of [...illegible(pieces, setting, scene.icons), ...small.map(({ key }) => `${key} is small`)])
          faults.add(`${screen.screen}: ${fault}`);
        const picks = pieces.map(({ pick }) => pick);
        expect(picks).toEqual(expect.arrayContaining(narrator.hand(moment.view, 0).map(({ card }) => `card ${card}`)));
      }
    }
    expect([...faults]).toEqual([]);
  });
});

test('a spectator’s table is legible', () => {
  for (const seats of [2, 5]) {
    const moment = { ...crowded(seats, 'clear', 3, 1), seat: null };
    for (const screen of SCREENS) {
      const setting = settingOf(presentation, moment, screen);
      expect(illegible(scene.layout(setting), setting, scene.icons), screen.screen).toEqual([]);
    }
  }
});

test('a bidder sees the next card for sale, the prizes, and a score that counts their hand', () => {
  const [moment] = momentsOf(playable, { seats: 5, seed: 0 });
  const { view, seat } = moment;
  const inHand = sum(view.players[seat].shows.map(({ face }) => set.cards[face].value));
  for (const screen of SCREENS) {
    const pieces = new Map(scene.layout(settingOf(presentation, moment, screen)).map((piece) => [piece.key, piece]));
    for (const key of [`card ${view.buyDeck.at(-1)}`, ...SYMBOLS.map((symbol) => `verdict ${symbol}`)])
      expect(pieces.has(key), key).toBe(true);
    expect(pieces.get(`points ${seat}`).counter.value).toBe(inHand);
    expect(pieces.get(`points ${(seat + 1) % 5}`).counter.value).toBe(0);
  }
});

test('the gallery gives prices, and copies that add up to the whole set', () => {
  const captions = narrator.gallery(makeVoice('en', texts.en)).flatMap((group) => group.captions);
  expect(captions[0]).toBe('Costs 1 coin; 1 copy');
  expect(sum(captions.map((caption) => Number(/(\d+) cop/.exec(caption)[1])))).toBe(set.cards.length);
});

test('in Persian, each card of a double act is quoted by itself, and no number follows a name', () => {
  const voice = makeVoice('fa', texts.fa, ['بازیکن ۱']);
  expect(narrator.event({ kind: 'cleared', seat: 0, kept: [0, 1], discarded: [] }, voice)).toMatch(
    /«[^«»]+» و «[^«»]+»/,
  );
  const counted = /\{(name|names|from|target)\}[\s:،]*\{(amount|points|coins|price|count|symbols)\}/;
  // A row of the judging's plaque is a label and a count with its unit, and no sentence.
  const sentences = Object.entries(texts.fa).flatMap(([key, text]) => (key.startsWith('scene.counted') ? [] : text));
  expect(sentences.filter((text) => counted.test(text))).toEqual([]);
});
