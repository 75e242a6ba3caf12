import type { Hue } from '../common/art';
import type { Tones } from '../common/brush';
import type { Backdrop } from '../common/scenery/backdrops';
import type { Shape } from '../common/theme';
import type * as icons from './icons';

export interface Land {
  hue: Hue;
  shape: Shape;
  backdrop: Backdrop;
  /** What the traveller meets on the cards from 2 to 9. The 10 is the city. */
  journey: readonly (readonly [keyof typeof icons, Tones])[];
}

const IVORY = '#fff4dc';
const FIRE = ['#ffc145', '#e8542f', '#7a4326'];
const BRASS = ['#f5c451', '#b9782a', IVORY];
const FUR = ['#dc9a55', '#8a5228', IVORY];
const PEARL = [IVORY, '#5fc9d8', '#f6b3c0'];

/** By colour. No land has the shape of either player's mark. */
export const LANDS: readonly Land[] = [
  {
    hue: ['#a8203a', '#f2785c'],
    shape: 'flame',
    backdrop: 'embers',
    journey: [
      ['campfire', FIRE],
      ['goat', [IVORY, '#b9782a', '#f5c451']],
      ['stone-bridge', ['#f3d9b1', '#b9782a', '#e0a878']],
      ['eagle-emblem', BRASS],
      ['salamander', ['#ffd45e', '#e8542f', '#ff9d3c']],
      ['fire-gem', ['#7fe3dc', '#ff9d3c', '#ffd45e']],
      ['lion', ['#f5b94f', '#a85a24', IVORY]],
      ['dragon-head', ['#6fd0a0', '#1f8a70', '#ffd45e']],
    ],
  },
  {
    hue: ['#17559f', '#56b8ee'],
    shape: 'drop',
    backdrop: 'sea',
    journey: [
      ['anchor', BRASS],
      ['crab', ['#ff8a5c', '#d0432f', '#ffc79a']],
      ['sailboat', [IVORY, '#b9682a', '#e8485a']],
      ['dolphin', ['#dff1fb', '#5a8fd0', IVORY]],
      ['turtle', ['#8fd37a', '#3f8a4c', '#f5c451']],
      ['jellyfish', ['#f9b8d8', '#b06ad0', IVORY]],
      ['whale-tail', ['#4a5f9c', '#cfeaf2', IVORY]],
      ['oyster-pearl', PEARL],
    ],
  },
  {
    hue: ['#1a6b42', '#6fcf7f'],
    shape: 'square',
    backdrop: 'woods',
    journey: [
      ['mushroom-gills', ['#e8485a', '#f3d9b1', IVORY]],
      ['frog', ['#b5e05c', '#3f8a4c', '#ffd45e']],
      ['butterfly', ['#5fb8f0', '#3550c0', '#ffd45e']],
      ['rabbit', [IVORY, '#d9a77a', '#f6b3c0']],
      ['fox', ['#f08a3c', '#a8481f', IVORY]],
      ['deer', FUR],
      ['tiger-head', ['#f9a23c', '#a8481f', IVORY]],
      ['fruit-tree', ['#b5e05c', '#e8485a', '#f08a3c']],
    ],
  },
  {
    hue: ['#8a5700', '#f9cf4e'],
    shape: 'diamond',
    backdrop: 'desert',
    journey: [
      ['compass', [IVORY, '#1f78c1', '#e8485a']],
      ['scorpion', ['#a8402f', '#5e1c33', '#e0705a']],
      ['camel', ['#b8713a', '#6b4226', IVORY]],
      ['snake', ['#3fae8a', '#1a6b42', '#ffd45e']],
      ['amphora', ['#35c0c0', '#1f3f96', IVORY]],
      ['desert-skull', [IVORY, '#9a6a2a', '#e9d3a5']],
      ['open-treasure-chest', ['#b8402f', '#f5c451', '#8a5228']],
      ['arabic-door', ['#35b5b5', '#1f3f96', IVORY]],
    ],
  },
  {
    hue: ['#5f3399', '#b892f2'],
    shape: 'star',
    backdrop: 'night',
    journey: [
      ['lantern', ['#f5c451', '#b9782a', '#fff3a0']],
      ['bat', ['#c9b0f5', '#6a45a3', IVORY]],
      ['barn-owl', ['#ecd2a5', '#a8703a', IVORY]],
      ['wolf-head', ['#dfe4f5', '#7d86c4', IVORY]],
      ['telescope', BRASS],
      ['crystal-ball', ['#f5c451', '#7fe3ec', IVORY]],
      ['magic-lamp', BRASS],
      ['djinn', ['#9fe8f0', '#4fc0e8', '#f5c451']],
    ],
  },
];
