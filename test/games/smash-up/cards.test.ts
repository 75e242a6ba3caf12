import icons from '@iconify-json/game-icons/icons.json';
import { describe, expect, test } from 'vitest';
import { CARD_SETS } from '../../../src/games/smash-up/card-sets';
import { numbersOf } from '../../../src/games/smash-up/numbers';
import { cardText } from '../../../src/games/smash-up/phrases';
import { en } from '../../../src/games/smash-up/texts.en';
import { fa } from '../../../src/games/smash-up/texts.fa';
import { makeVoice } from '../../../src/ui/voice';
import { BASE_SCENES, CARD_SCENES } from './card-scenes';
import { CARDS } from './released';
import { LEFT, MIDDLE, mine, SPARE, Table, theirs } from './table';

const DIFFERENT = [...new Set(CARDS)];

describe('what each card does', () => {
  test.each(CARD_SCENES)('%s does what it says', (id, layout, plays, facts) => {
    const onTable = [layout.left, layout.middle].flat(2).includes(id);
    const table = new Table({ ...layout, hand: [...(onTable ? [] : [id]), ...(layout.hand ?? [])] });
    expect(plays(table).facts).toMatchObject(facts);
  });

  test.each(BASE_SCENES)('the base %s does what it says', (base, layout, plays, facts) => {
    expect(plays(new Table({ base, hand: ['rostam'], ...layout })).facts).toMatchObject(facts);
  });

  test('no card or base goes untested', () => {
    expect([...CARD_SCENES, ...BASE_SCENES].map(([id]) => id)).toEqual(DIFFERENT.map(({ id }) => id));
  });

  test.each([
    ['ghoul', 2],
    ['akvan', 3],
    ['wall-climber', 2],
    ['samak', 2],
  ])('%s reaches only rival minions here of power %i or less, and may spare them', (id, limit) => {
    const table = new Table({ hand: [id], left: [[1], [limit, limit + 1]], middle: [[], [1]] }).play(id, LEFT);
    expect(table.facts.choices).toEqual([limit]);
    expect(table.skip().facts.left).toMatch(`| ${limit} ${limit + 1}`);
  });

  test.each([
    ['overboard', 3],
    ['bribe', 2],
    ['forged-letter', 3],
  ])('%s can be aimed only at a rival minion of power %i or less', (id, limit) => {
    const table = new Table({ hand: [id], left: [[1], [limit, limit + 1]] });
    const aims = [theirs(limit), theirs(limit + 1), mine(1), undefined];
    expect(aims.map((aim) => table.allows(id, aim))).toEqual([true, false, false, false]);
  });

  test('a smokeless flame stops growing at 5', () => {
    const table = new Table({ left: [['smokeless-flame']], hand: ['solomons-ring'] });
    expect(table.play('solomons-ring', mine(2)).end().idle().facts.left).toBe('5 |');
  });

  test('a falcon that returns nobody grants no play', () => {
    const table = new Table({ hand: ['falcon'], middle: [[2]] });
    expect(table.play('falcon', LEFT).skip().facts.extraMinions).toBe(1);
  });

  test('a huge hand gives no more power than each card allows', () => {
    const hand = ['wrestler', 'corsair', 'cutpurse', 'stargazer'].flatMap((id) => Array(4).fill(id));
    const table = new Table({ left: [['peacock', 'simurgh', 1]], hand: ['homas-shadow', ...hand] });
    expect(table.play('homas-shadow', mine(1)).facts.left).toBe('5 7 4 |');
  });

  test('a peacock weakens as its hand is played', () => {
    const table = new Table({ left: [['peacock']], hand: ['rostam', 'marid'] });
    expect(table.facts.left).toBe('3 |');
    expect(table.play(SPARE, MIDDLE).facts.left).toBe('2 |');
  });
});

describe.each(CARD_SETS)('the cards of version $version', (set) => {
  const { factions: FACTIONS, bases: BASES } = set;
  const DIFFERENT = [...new Set(set.cards)];
  const textOf = (card) => cardText(set, set.cards.indexOf(card), makeVoice('en', en));

  test('has pirates, robots and six factions from Persian story', () => {
    expect(FACTIONS.map(({ id }) => id).join(' ')).toBe(
      'pirates robots divs simurgh pahlavans ayyars jinn astronomers',
    );
  });

  test.each(FACTIONS)('$id are twenty cards, at least ten different, with about twelve minions', ({ cards }) => {
    expect(cards).toHaveLength(20);
    expect(new Set(cards.map(({ id }) => id)).size).toBeGreaterThanOrEqual(10);
    expect([11, 12, 13]).toContain(cards.filter(({ kind }) => kind === 'minion').length);
  });

  test('has twenty bases that hold 7 to 11 and are worth 0 to 2 more than that', () => {
    expect(BASES).toHaveLength(20);
    expect(new Set(BASES.map(({ capacity }) => capacity))).toEqual(new Set([7, 8, 9, 10, 11]));
    expect(new Set(BASES.map(({ capacity, points }) => points - capacity))).toEqual(new Set([0, 1, 2]));
  });

  test('gives every card and faction a picture of its own that exists', () => {
    const pictures = [...DIFFERENT, ...FACTIONS].map(({ icon }) => icon);
    expect(pictures.filter((icon) => !(icon in icons.icons))).toEqual([]);
    expect(new Set(pictures).size).toBe(pictures.length);
  });

  test('gives every card a name of its own, and words that fit on it', () => {
    const names = DIFFERENT.map(({ id }) => en[`card.${id}`]);
    expect(new Set(names).size).toBe(DIFFERENT.length);
    expect(names.filter((name) => name.length > 18)).toEqual([]);
    expect(DIFFERENT.map(textOf).filter((text) => text?.length > 95)).toEqual([]);
  });

  test('prints on every lasting action when it ends', () => {
    const lasting = DIFFERENT.filter(({ kind, auras, triggers }) => kind === 'action' && (auras || triggers));
    expect(lasting).toEqual(DIFFERENT.filter(({ lasts }) => lasts));
    for (const card of lasting) {
      const withTarget = card.target === 'base' ? 'until it is captured' : 'until it leaves the table';
      expect(textOf(card), card.id).toContain(card.lasts === 'with its target' ? withTarget : card.lasts);
    }
  });

  test('prints each of a card’s numbers, in both languages', () => {
    const unprinted = DIFFERENT.flatMap((card) =>
      Object.keys(numbersOf(card))
        .filter((name) =>
          [en, fa].some((texts) => !texts[`card.${card.wording ?? card.id}.text`].includes(`{${name}}`)),
        )
        .map((name) => `${card.id}: ${name}`),
    );
    expect(unprinted).toEqual([]);
  });

  test('has no aura that asks for a power, which would depend on itself', () => {
    const auras = DIFFERENT.flatMap(({ auras = [] }) => auras);
    expect(auras.filter(({ which, per }) => 'maxPower' in { ...which, ...per })).toEqual([]);
  });
});
