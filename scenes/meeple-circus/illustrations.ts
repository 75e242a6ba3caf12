import type { Tones } from '../common/brush';
import type { Backdrop } from '../common/scenery/backdrops';

const TONES = {
  wood: ['#d9934a', '#8a4a1f', '#fbe8c0'],
  skin: ['#fbe8c0', '#c2452d', '#e3a23b'],
  brass: ['#f7c548', '#c9791a', '#fff1b8'],
  scarlet: ['#e8485a', '#ffd45e', '#fff4dc'],
  turquoise: ['#3fd0c4', '#ffd45e', '#fff4dc'],
  saffron: ['#ffc23d', '#e8485a', '#fff4dc'],
  rose: ['#ff93ad', '#d63a68', '#fff4dc'],
  ivory: ['#fffaf0', '#e8485a', '#ffd45e'],
  fleece: ['#fffaf0', '#f0d9b5', '#ffe9c9'],
  silver: ['#c9d3e6', '#7483ad', '#fffaf0'],
  tawny: ['#f0a23b', '#9a4a16', '#fff0cf'],
  green: ['#5fc765', '#e8485a', '#ffd45e'],
  violet: ['#b995f5', '#ffd45e', '#fff4dc'],
  ink: ['#46508f', '#7fd6e6', '#fffaf0'],
} satisfies Record<string, Tones>;

/** By icon, the figure's colours and where it stands. */
const SCENES: Readonly<Record<string, readonly [keyof typeof TONES, Backdrop]>> = {
  tambourine: ['brass', 'night'],
  drum: ['scarlet', 'town'],
  flute: ['brass', 'night'],
  clarinet: ['wood', 'mountains'],
  bagpipes: ['scarlet', 'sea'],
  'ringing-bell': ['brass', 'night'],
  ocarina: ['tawny', 'woods'],
  'pan-flute': ['wood', 'mountains'],
  accordion: ['scarlet', 'hall'],
  sing: ['skin', 'night'],
  djembe: ['wood', 'hall'],
  banjo: ['tawny', 'night'],
  trumpet: ['brass', 'embers'],
  violin: ['wood', 'garden'],
  gong: ['brass', 'hall'],
  harp: ['brass', 'night'],
  xylophone: ['tawny', 'hall'],

  juggler: ['scarlet', 'stage'],
  clown: ['ivory', 'stage'],
  cartwheel: ['scarlet', 'town'],
  unicycle: ['scarlet', 'stage'],
  acrobatic: ['saffron', 'night'],
  'skipping-rope': ['scarlet', 'garden'],
  'spinning-top': ['saffron', 'hall'],
  'spinning-ribbons': ['rose', 'night'],
  'body-balance': ['scarlet', 'mountains'],
  'human-cannonball': ['saffron', 'night'],
  'fire-ring': ['saffron', 'night'],
  tightrope: ['scarlet', 'town'],
  contortionist: ['rose', 'stage'],
  'dervish-swords': ['silver', 'embers'],
  'strong-man': ['tawny', 'stage'],
  'thrown-daggers': ['silver', 'stage'],
  'human-pyramid': ['scarlet', 'stage'],

  goat: ['fleece', 'mountains'],
  rooster: ['scarlet', 'garden'],
  rabbit: ['fleece', 'woods'],
  monkey: ['wood', 'woods'],
  donkey: ['silver', 'town'],
  dove: ['fleece', 'town'],
  'parrot-head': ['green', 'garden'],
  cat: ['fleece', 'hall'],
  'juggling-seal': ['silver', 'sea'],
  'snake-jar': ['green', 'desert'],
  camel: ['wood', 'night'],
  'tiger-head': ['tawny', 'woods'],
  flamingo: ['rose', 'sea'],
  elephant: ['silver', 'garden'],
  'horse-head': ['wood', 'mountains'],
  lion: ['tawny', 'night'],

  'two-coins': ['brass', 'hall'],
  'banging-gavel': ['wood', 'stage'],
  basket: ['wood', 'town'],
  'drama-masks': ['ivory', 'stage'],
  'crystal-ball': ['violet', 'night'],
  raven: ['ink', 'garden'],
  'theater-curtains': ['scarlet', 'stage'],
  'firework-rocket': ['saffron', 'night'],
  rose: ['rose', 'woods'],
  balloons: ['scarlet', 'town'],

  ringmaster: ['scarlet', 'stage'],
  'arabic-door': ['turquoise', 'desert'],
  'musical-notes': ['brass', 'night'],
  'weight-lifting-up': ['tawny', 'hall'],
  'paw-print': ['tawny', 'woods'],
  'public-speaker': ['saffron', 'town'],
  teapot: ['turquoise', 'garden'],
  carousel: ['scarlet', 'night'],
  'open-treasure-chest': ['brass', 'sea'],
  'trophy-cup': ['brass', 'hall'],
};

/** Cards whose own icon shows no performer, and the figure that is painted in its place. */
const REDRAWN: Readonly<Record<string, string>> = { acrobatic: 'leapfrog', cartwheel: 'high-kick' };

export function illustrationOf(icon: string): { icon: string; tones: Tones; backdrop: Backdrop } {
  const [tones, backdrop] = SCENES[icon] ?? ['ivory', 'stage'];
  return { icon: REDRAWN[icon] ?? icon, tones: TONES[tones], backdrop };
}
