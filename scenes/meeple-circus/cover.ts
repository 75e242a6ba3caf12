import type { Cover } from '../common/presentation';

export const cover: Cover = {
  id: 'meeple-circus',
  icons: ['elephant', 'juggler', 'juggling-seal'],
  hue: ['#8f1d33', '#f0697f'],
  scenery: {
    backdrop: 'stage',
    tones: [
      ['#b9c4e6', '#6a7ab8', '#fff4dc'],
      ['#35c9c0', '#f5c451', '#fff4dc'],
      ['#9fb4d8', '#f5c451', '#fff4dc'],
    ],
  },
  players: { min: 2, max: 5, solo: 3 },
  hasTutorial: true,
  minutes: { least: 6, most: 8 },
  texts: {
    en: {
      title: 'Meeple Circus',
      blurb: 'Bid for the finest attractions, choose your act in secret, and steal the show.',
    },
    fa: {
      title: 'میپل سیرکوس',
      blurb: 'بهترین برنامه‌ها را در حراجی ببرید، اجرایتان را پنهانی انتخاب کنید و ستاره‌ی شب شوید.',
    },
  },
  load: async (version) => (await import('./presentation')).presentationOf(version),
};
