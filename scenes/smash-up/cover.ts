import type { Cover } from '../common/presentation';

export const cover: Cover = {
  id: 'smash-up',
  icons: ['robot-antennas', 'daemon-skull', 'pirate-flag'],
  hue: ['#0b5f66', '#35c9c0'],
  scenery: {
    backdrop: 'mountains',
    tones: [
      ['#f5c451', '#35c9c0', '#b9782a'],
      ['#fff4dc', '#e8485a', '#f5c451'],
      ['#3a4470', '#fff4dc', '#b9782a'],
    ],
  },
  players: { min: 2, max: 4, solo: 2 },
  hasTutorial: true,
  minutes: { least: 12, most: 15 },
  texts: {
    en: {
      title: 'Smash Up',
      blurb: 'Shuffle pirates with divs, or robots with jinn, and crowd your rivals out of every base.',
    },
    fa: {
      title: 'اسمش آپ',
      blurb: 'دزدان دریایی را با دیوها یا ربات‌ها را با جن‌ها بُر بزنید و پایگاه‌ها را از چنگ رقیبان درآورید.',
    },
  },
  load: async (version) => (await import('./presentation')).presentationOf(version),
};
