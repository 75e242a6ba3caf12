import { type Revision, revised, symbolsOf } from './cards';
import { VERSION_1 } from './version-1';

function act(value: number, glyphs: string): Revision {
  return { value, symbols: symbolsOf(glyphs) };
}

/**
 * Prizes and specials are worth more and show cards less, so that the game is won on stage and at auction. No card
 * shows three hearts or three circles, which would take such a prize every round for whoever was dealt it.
 */
export const VERSION_2 = revised(
  VERSION_1,
  { star: 2, heart: 10, circle: 7 },
  {
    accordion: act(1, '★♥'),
    'clay-whistle': act(1, '●●'),
    singer: act(1, '★★♥♥'),
    tar: act(1, '★♥♥●'),
    gong: act(2, '★♥'),
    santur: act(2, '★●'),

    'ribbon-dancer': act(1, '♥♥'),
    balancer: act(1, '★●'),
    'sword-dancer': act(1, '★♥●●'),
    'knife-thrower': act(2, '●●'),
    'human-tower': act(2, '★♥'),

    cat: act(1, '♥●'),
    seal: act(1, '★♥●●'),
    camel: act(2, '●●'),
    flamingo: act(1, '♥♥●●'),
    horse: act(2, '★♥'),
    lion: act(2, '♥●'),

    ringmaster: { points: 7 },
    caravanserai: { points: 5 },
    maestro: { points: 7 },
    zurkhaneh: { points: 7 },
    menagerie: { points: 7 },
    storyteller: { points: 3, wording: 'storyteller-2', ability: { kind: 'wins-ties', only: 'heart' } },
    'tea-house': { points: 6 },
    carousel: { points: 3 },
    'treasure-chest': { points: 8 },
    'golden-cup': { points: 9 },
  },
);
