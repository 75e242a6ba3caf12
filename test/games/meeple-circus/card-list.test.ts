import { icons } from '@iconify-json/game-icons';
import { describe, expect, test } from 'vitest';
import { sum } from '../../../src/engine/lists';
import { CARD_SETS } from '../../../src/games/meeple-circus/card-sets';
import { cardText } from '../../../src/games/meeple-circus/card-text';
import { cardTexts } from '../../../src/games/meeple-circus/card-texts.en';
import { SYMBOLS } from '../../../src/games/meeple-circus/card-types';
import { makeVoice } from '../../../src/ui/voice';

const different = (values) => [...new Set(values)];
const mean = (numbers) => sum(numbers) / numbers.length;
const symbolCount = ({ symbols }) => symbols.length;

describe.each(CARD_SETS)('in version $version', ({ cards: CARDS }) => {
  const [SHOWS, HELPERS, SPECIALS] = ['show', 'helper', 'special'].map((sort) =>
    CARDS.filter(({ kind }) => kind === sort),
  );

  test('there are 50 different shows, 20 helpers of at least seven kinds, and 10 different specials', () => {
    expect([SHOWS.length, HELPERS.length, SPECIALS.length]).toEqual([50, 20, 10]);
    expect(different(SHOWS.map(({ id }) => id))).toHaveLength(50);
    expect(different(HELPERS.map(({ effect }) => effect.kind)).length).toBeGreaterThanOrEqual(7);
    expect(different(SPECIALS.map(({ ability }) => JSON.stringify(ability)))).toHaveLength(10);
  });

  test('a show is worth 1 to 3, costs 1 or 2, and has one to four symbols', () => {
    expect(different(SHOWS.map(({ value }) => value)).sort()).toEqual([1, 2, 3]);
    expect(different(SHOWS.map(({ price }) => price)).sort()).toEqual([1, 2]);
    expect(different(SHOWS.map(symbolCount)).sort()).toEqual([1, 2, 3, 4]);
    expect(new Set(SHOWS.flatMap(({ symbols }) => symbols))).toEqual(new Set(SYMBOLS));
  });

  test.each([1, 2])('among %i-coin shows, more points mean fewer symbols', (price) => {
    const shows = SHOWS.filter((show) => show.price === price);
    const beatsOnBoth = (show) =>
      shows.some((other) => show.value > other.value && symbolCount(show) > symbolCount(other));
    expect(shows.filter(beatsOnBoth)).toEqual([]);
  });

  test('a 2-coin show has more points and more symbols than a 1-coin show, on average', () => {
    const [cheap, dear] = [1, 2].map((price) => SHOWS.filter((show) => show.price === price));
    expect(mean(dear.map(({ value }) => value))).toBeGreaterThan(mean(cheap.map(({ value }) => value)));
    expect(mean(dear.map(symbolCount))).toBeGreaterThan(mean(cheap.map(symbolCount)));
  });

  test('no type or symbol is much rarer than another', () => {
    const spread = (values) => {
      const counts = different(values).map((value) => values.filter((other) => other === value).length);
      return Math.max(...counts) / Math.min(...counts);
    };
    expect(spread(SHOWS.map(({ type }) => type))).toBeLessThan(1.1);
    expect(spread(SHOWS.flatMap(({ symbols }) => symbols))).toBeLessThan(1.1);
  });

  test('every special is worth points, and most have an ability', () => {
    expect(SPECIALS.filter(({ points }) => points < 1)).toEqual([]);
    expect(SPECIALS.filter(({ ability }) => ability).length).toBeGreaterThan(5);
  });

  test('every different card has a picture of its own that exists', () => {
    expect(CARDS.filter(({ icon }) => !(icon in icons.icons))).toEqual([]);
    expect(different(CARDS.map(({ icon }) => icon))).toHaveLength(different(CARDS.map(({ id }) => id)).length);
  });

  test('every card has a name, every helper and special a text, and all fit on a small card', () => {
    const keys = CARD_SETS.flatMap(({ cards }) => cards).flatMap(({ id, wording = id, kind }) =>
      kind === 'show' ? `card.${id}` : [`card.${id}`, `card.${wording}.text`],
    );
    expect(Object.keys(cardTexts).sort()).toEqual(different(keys).sort());
    expect(CARDS.filter(({ id }) => cardTexts[`card.${id}`].length > 18)).toEqual([]);
    const voice = makeVoice('en', cardTexts);
    expect([...HELPERS, ...SPECIALS].filter((card) => cardText(card, voice).length > 85)).toEqual([]);
  });
});
