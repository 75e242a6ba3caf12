import type { Cover, Presentation } from '../../../scenes/common/presentation';
import { HIDDEN } from '../../../src/engine/game';
import type { Event, Move, View } from './game';

const en = {
  card: 'Pistachio {value}',
  play: 'Play the {value}',
  took: '{name} took {points} {points|point|points}.',
  lead: 'Lead a card.',
  follow: 'Follow the {value}.',
  holds: '{name}: {points} {points|point|points}, {count} {count|card|cards} in hand.',
  led: 'The {value} has been led.',
  taken: 'Cards taken',
  rules: 'How to play',
  'rules.body': 'One leads and the other follows. The higher card takes both, and scores their sum.',
};
type Key = keyof typeof en;

const fa: Record<Key, string> = {
  card: 'پسته‌ی {value}',
  play: 'بازی کردن {value}',
  took: '{name} {points} امتیاز گرفت.',
  lead: 'یک کارت بیندازید.',
  follow: 'جواب {value} را بدهید.',
  holds: '{name}: {points} امتیاز، {count} کارت در دست.',
  led: 'کارت {value} روی میز است.',
  taken: 'کارت‌های برده',
  rules: 'روش بازی',
  'rules.body': 'یکی کارت می‌اندازد و دیگری جواب می‌دهد. کارت بالاتر هر دو را می‌برد و جمعشان امتیاز اوست.',
};

const presentation: Presentation<View, Move, Event, Key> = {
  texts: { en, fa },
  narrator: {
    card: (value, { t }) => ({ title: t('card', { value }), detail: '' }),
    hand: (view, seat) => view.hands[seat],
    move: ({ card }, view, seat, { t }) =>
      t('play', { value: view.hands[seat].find((held) => held.card === card)?.face ?? HIDDEN }),
    event: ({ seat, points }, { t, name }) => t('took', { name: name(seat), points }),
    prompt: ({ led }, _seat, { t }) => (led.length > 0 ? t('follow', { value: led[0].face }) : t('lead')),
    table: ({ hands, led, points }, { t, name }) => [
      ...hands.map((hand, seat) => t('holds', { name: name(seat), points: points[seat], count: hand.length })),
      ...led.map(({ face }) => t('led', { value: face })),
    ],
    score: ({ points }, seat, { t }) => [{ label: t('taken'), points: points[seat] }],
    rules: ({ t }) => [{ heading: t('rules'), body: t('rules.body') }],
  },
};

export const cover: Cover = {
  id: 'pistachio',
  icons: ['camel', 'compass', 'camel'],
  hue: ['#3d6b1f', '#a5dc6b'],
  players: { min: 2, max: 2, solo: 2 },
  minutes: { least: 1, most: 2 },
  texts: {
    en: { title: 'Pistachio', blurb: 'Three cards each, and the higher takes both.' },
    fa: { title: 'پسته', blurb: 'هر کس سه کارت دارد و کارت بالاتر هر دو را می‌برد.' },
  },
  load: async () => presentation,
};
