import type { Cover } from '../common/presentation';

export const cover: Cover = {
  id: 'lost-cities',
  icons: ['camel', 'indian-palace', 'compass'],
  hue: ['#8a4b08', '#f6bb42'],
  scenery: {
    backdrop: 'desert',
    tones: [
      ['#b8713a', '#6b4226'],
      ['#fff4dc', '#27b5b0', '#27b5b0'],
      ['#f5c451', '#b8263f', '#fff4dc'],
    ],
  },
  players: { min: 2, max: 2, solo: 2 },
  hasTutorial: true,
  minutes: { least: 8, most: 10 },
  texts: {
    en: {
      title: 'Lost Cities',
      blurb: 'Chart routes to five lost cities, wager on the best of them, and tempt the dice.',
    },
    fa: {
      title: 'لاست سیتیز',
      blurb: 'به سوی پنج شهر گمشده راه باز کنید، روی بهترینشان شرط ببندید و بختتان را با تاس بیازمایید.',
    },
  },
  load: async (version) => (await import('./presentation')).presentationOf(version),
};
