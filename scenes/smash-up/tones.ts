import type { Tones } from '../common/brush';

/** Each palette, with the figures that are painted in it. */
const PALETTES: readonly (readonly [Tones, string])[] = [
  [
    ['#dfe8f2', '#7f97b8', '#f2b843'],
    'crossed-sabres grapple anchor mono-wheel-robot robot-antennas auto-repair spider-bot lamellar cloak-dagger factory',
  ],
  [
    ['#f5c451', '#b8742a', '#fff0c2'],
    'cog clockwork robot-golem magic-lamp astrolabe sextant telescope sundial three-keys flanged-mace warlord-helmet',
  ],
  [['#e8955a', '#8f4526', '#9fe3ec'], 'tracked-robot robot-grab vintage-robot gears'],
  [['#d9a066', '#7a4520', '#fff0d0'], 'crow-nest wood-club djembe rope-coil nest-eggs sparrow horse-head bird-claw'],
  [['#fff4dc', '#c9905a', '#d8404f'], 'shooner-sailboat treasure-map scroll-unfurled quill-ink wax-seal pirate-flag'],
  [['#e5484d', '#8c1d34', '#ffdca8'], 'bandana magnet red-carpet vertical-banner pirate-captain swordwoman'],
  [['#f3c08f', '#b4502e', '#fff4dc'], 'strong-man shouting robber-hand turban sleepy'],
  [['#a5cf6b', '#4a7a3a', '#fff0b8'], 'goblin-head troll island cauldron'],
  [['#86b4ee', '#3a549e', '#ffe08a'], 'minotaur imp-laugh shark-fin djinn triton-head wireframe-globe blindfold'],
  [['#fffaf0', '#c9b9a0', '#f2b843'], 'ogre daemon-skull bone-gnawer desert-skull steam'],
  [['#c4bdc9', '#6f6884', '#f1e6d6'], 'stone-wheel falling-rocks secret-door'],
  [['#ffb23e', '#d8402f', '#fff0a8'], 'ifrit spark-spirit heat-haze tiger-head feather condor-emblem comet-spark'],
  [['#3fd6c0', '#1f5fb8', '#ffd45e'], 'hummingbird two-feathers evil-eyes round-shield valley'],
  [['#ffd6e6', '#c2559a', '#fffaf0'], 'oyster-pearl fairy'],
  [['#c9b0f5', '#5b3fa3', '#ffe2b0'], 'hood hooded-figure spy'],
];

const GOLDEN: Tones = ['#ffdf7e', '#d9812f', '#fffaf0'];

export function figureTones(icon: string): Tones {
  return PALETTES.find(([, icons]) => icons.split(' ').includes(icon))?.[0] ?? GOLDEN;
}
