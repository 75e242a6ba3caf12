import { type Revision, revised, symbolsOf } from './cards';
import { VERSION_1 } from './version-1';

function act(value: number, glyphs: string): Revision {
  return { value, symbols: symbolsOf(glyphs) };
}

/**
 * Prizes and specials are worth more and show cards less, so that the game is won on stage and at auction. No card
 * shows more than three hearts and circles in all, and so many show three that nearly every hand holds one: a card
 * that was plainly the best would take the prizes every round for whoever was dealt it.
 */
export const VERSION_2 = revised(
  VERSION_1,
  { star: 2, heart: 9, circle: 8 },
  {
    daf: act(1, '♥♥♥'),
    dohol: act(1, '★★●'),
    ney: act(1, '♥♥●'),
    sorna: act(1, '★★♥'),
    bagpiper: act(1, '♥●●'),
    accordion: act(1, '★★♥'),
    singer: act(1, '★♥♥♥'),
    tombak: act(1, '★♥●●'),
    tar: act(1, '★♥♥●'),
    santur: act(1, '★●●●'),

    clown: act(1, '★★♥'),
    cartwheel: act(1, '♥♥●'),
    unicycle: act(1, '●●●'),
    balancer: act(1, '★★●'),
    cannonball: act(1, '★♥♥♥'),
    'fire-ring': act(1, '★●●●'),
    'sword-dancer': act(1, '★♥●●'),
    'human-tower': act(1, '★♥♥●'),

    goat: act(1, '●●●'),
    rooster: act(1, '★★●'),
    rabbit: act(1, '♥●●'),
    monkey: act(1, '★★★'),
    cat: act(1, '♥♥♥'),
    seal: act(1, '★♥●●'),
    flamingo: act(1, '★♥♥♥'),
    lion: act(2, '♥●●'),

    ringmaster: { points: 8 },
    caravanserai: { points: 6 },
    maestro: { points: 8 },
    zurkhaneh: { points: 8 },
    menagerie: { points: 8 },
    storyteller: { points: 6, wording: 'storyteller-2', ability: { kind: 'wins-ties', only: 'heart' } },
    'tea-house': { points: 8 },
    carousel: { points: 3 },
    'treasure-chest': { points: 9 },
    'golden-cup': { points: 11 },
  },
);
