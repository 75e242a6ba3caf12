import type { Ability, HelperCard, HelperEffect, ShowCard, ShowType, SpecialCard } from './card-types';
import { type CardSet, symbolsOf } from './cards';

type Act = [id: string, icon: string, price: 1 | 2, value: number, symbols: string];

function troupe(type: ShowType, acts: Act[]): ShowCard[] {
  return acts.map(([id, icon, price, value, glyphs]) => {
    return { kind: 'show', id, icon, type, price, value, symbols: symbolsOf(glyphs) };
  });
}

function helper(copies: number, id: string, icon: string, effect: HelperEffect): HelperCard[] {
  return Array.from({ length: copies }, () => ({ kind: 'helper', id, icon, effect }));
}

function special(id: string, icon: string, points: number, ability?: Ability): SpecialCard {
  return { kind: 'special', id, icon, points, ability };
}

/**
 * Value and symbols add up to 3 or 4 on a 1-coin card, and to 4 or 5 on a 2-coin card. Music leans to hearts,
 * acrobats to stars and animals to circles.
 */
export const SHOWS: readonly ShowCard[] = [
  ...troupe('music', [
    ['daf', 'tambourine', 1, 1, '♥♥'],
    ['dohol', 'drum', 1, 1, '★●'],
    ['ney', 'flute', 1, 1, '♥●'],
    ['sorna', 'clarinet', 1, 1, '★★♥'],
    ['bagpiper', 'bagpipes', 1, 1, '♥●●'],
    ['bells', 'ringing-bell', 1, 2, '★'],
    ['clay-whistle', 'ocarina', 1, 2, '●'],
    ['panpipes', 'pan-flute', 1, 2, '♥'],
    ['accordion', 'accordion', 1, 2, '★♥'],
    ['singer', 'sing', 2, 1, '★♥♥♥'],
    ['tombak', 'djembe', 2, 1, '♥♥●●'],
    ['tar', 'banjo', 2, 2, '★♥♥'],
    ['karna', 'trumpet', 2, 2, '★★●'],
    ['kamancheh', 'violin', 2, 2, '♥♥●'],
    ['gong', 'gong', 2, 3, '★'],
    ['harp', 'harp', 2, 3, '♥'],
    ['santur', 'xylophone', 2, 3, '★●'],
  ]),
  ...troupe('acrobat', [
    ['juggler', 'juggler', 1, 1, '★★'],
    ['clown', 'clown', 1, 1, '★♥'],
    ['cartwheel', 'cartwheel', 1, 1, '♥●'],
    ['unicycle', 'unicycle', 1, 1, '★●●'],
    ['tumbler', 'acrobatic', 1, 1, '★★★'],
    ['rope-skipper', 'skipping-rope', 1, 2, '●'],
    ['top-spinner', 'spinning-top', 1, 2, '★'],
    ['ribbon-dancer', 'spinning-ribbons', 1, 2, '♥'],
    ['balancer', 'body-balance', 1, 2, '★●'],
    ['cannonball', 'human-cannonball', 2, 1, '★★♥♥'],
    ['fire-ring', 'fire-ring', 2, 1, '★★●●'],
    ['tightrope', 'tightrope', 2, 2, '★★♥'],
    ['contortionist', 'contortionist', 2, 2, '★♥●'],
    ['sword-dancer', 'dervish-swords', 2, 2, '★●●'],
    ['pahlavan', 'strong-man', 2, 3, '★'],
    ['knife-thrower', 'thrown-daggers', 2, 3, '●'],
    ['human-tower', 'human-pyramid', 2, 3, '★♥'],
  ]),
  ...troupe('animals', [
    ['goat', 'goat', 1, 1, '●●'],
    ['rooster', 'rooster', 1, 1, '★●'],
    ['rabbit', 'rabbit', 1, 1, '★♥'],
    ['monkey', 'monkey', 1, 1, '★♥●'],
    ['donkey', 'donkey', 1, 2, '●'],
    ['doves', 'dove', 1, 2, '♥'],
    ['parrot', 'parrot-head', 1, 2, '★'],
    ['cat', 'cat', 1, 2, '♥●'],
    ['seal', 'juggling-seal', 2, 1, '♥●●●'],
    ['cobra', 'snake-jar', 2, 1, '★♥♥●'],
    ['camel', 'camel', 2, 2, '●●●'],
    ['tiger', 'tiger-head', 2, 2, '★★●'],
    ['flamingo', 'flamingo', 2, 2, '♥♥●'],
    ['elephant', 'elephant', 2, 3, '●'],
    ['horse', 'horse-head', 2, 3, '★'],
    ['lion', 'lion', 2, 3, '♥●'],
  ]),
];

export const HELPERS: readonly HelperCard[] = [
  ...helper(3, 'extra-coins', 'two-coins', { kind: 'coins', amount: 2 }),
  ...helper(3, 'second-bid', 'banging-gavel', { kind: 'match-bid' }),
  ...helper(2, 'extra-purchase', 'basket', { kind: 'extra-purchase' }),
  ...helper(3, 'double-act', 'drama-masks', { kind: 'double-act' }),
  ...helper(2, 'fortune-teller', 'crystal-ball', { kind: 'peek', coins: 1 }),
  ...helper(2, 'magpie', 'raven', { kind: 'steal', amount: 1 }),
  ...helper(2, 'encore', 'theater-curtains', { kind: 'encore' }),
  ...helper(1, 'fireworks', 'firework-rocket', { kind: 'symbol', symbol: 'star' }),
  ...helper(1, 'rose', 'rose', { kind: 'symbol', symbol: 'heart' }),
  ...helper(1, 'balloons', 'balloons', { kind: 'symbol', symbol: 'circle' }),
];

/** Each is worth about what three coins buy in show cards, so that locking an auction is no gift. */
export const SPECIALS: readonly SpecialCard[] = [
  special('ringmaster', 'ringmaster', 2, { kind: 'free-card' }),
  special('caravanserai', 'arabic-door', 2, { kind: 'helpers' }),
  special('maestro', 'musical-notes', 1, { kind: 'type-bonus', type: 'music', points: 1 }),
  special('zurkhaneh', 'weight-lifting-up', 1, { kind: 'type-bonus', type: 'acrobat', points: 1 }),
  special('menagerie', 'paw-print', 1, { kind: 'type-bonus', type: 'animals', points: 1 }),
  special('storyteller', 'public-speaker', 1, { kind: 'wins-ties' }),
  special('tea-house', 'teapot', 2, { kind: 'income', amount: 1 }),
  special('carousel', 'carousel', 2, { kind: 'symbol', symbol: 'circle' }),
  special('treasure-chest', 'open-treasure-chest', 2, { kind: 'coin-bonus', most: 3 }),
  special('golden-cup', 'trophy-cup', 4),
];

export const VERSION_1: CardSet = {
  version: 1,
  cards: [...SHOWS, ...HELPERS, ...SPECIALS],
  prizes: { star: 2, heart: 3, circle: 2 },
};
