import { fa as gameTexts } from '../../src/games/smash-up/texts.fa';
import type { Key } from './texts.en';

export const fa: Record<Key, string> = {
  ...gameTexts,
  'scene.left': '{count} جا',
  // No middle dots between figures: they look like the Persian zero.
  'scene.piles': '{factions}: دست {hand}، توده {deck}، دورریخته {discard}',
  'scene.hand': 'دست {count}',
  'scene.deck': 'توده {count}',
  'scene.discard': 'دورریخته {count}',
  'scene.captures': 'تسخیرها',
  'scene.of': '{made} از {needed}',
  'scene.captured': '{base} تسخیر شد',
  'scene.ranked': '{name}: قدرت {power}',
  'scene.paid': '{name}: قدرت {power}، امتیاز {points}',
  'scene.pick': 'این جناح را بردارید',
  'scene.close': 'بستن',
  'scene.play-here': 'اکشن را بازی کنید',
  'scene.discard-of': 'دورریخته‌های {name}',
  'scene.hand-of': 'دست {name}',
  'scene.more': 'ادامه ({leaf}/{count})',
  'scene.known': 'دیده‌شده در دست {name}',
  'scene.empty': 'اینجا کارتی نیست',
  'scene.recover': 'یکی از دورریخته‌هایتان را بردارید',
  'scene.playing': 'انتخاب برای «{card}»',
  'scene.base': 'ظرفیت {capacity}، امتیاز {points}',
  'scene.copies': '\u200e×{count}',

  'lesson.pick': 'توده‌ی شما دو جناح است که با هم بُر خورده‌اند. جناحی را که می‌درخشد باز کنید و انتخابش کنید.',
  'lesson.minion':
    'هر نوبت دو کارت می‌کشید و یک کارت بازی می‌کنید. این مینیون را روی یک پایگاه بگذارید. وقتی پایگاه پر شود، امتیازش به کسی می‌رسد که آنجا بیشترین قدرت را دارد.',
  'lesson.extra':
    'بعد از کارت اول، می‌توانید یک مینیون اضافی هم بازی کنید. نفر دوم هر پایگاه نصف امتیاز را می‌گیرد و نفر سوم یک‌چهارمش را.',
  'lesson.action':
    'اکشن همان کاری را می‌کند که رویش نوشته. برای خواندن هر کارت، نشانگر را رویش ببرید یا انگشتتان را رویش نگه دارید. حالا این یکی را بازی کنید.',
  'lesson.choose': 'بعضی کارت‌ها انتخاب را به شما می‌سپارند. هدفی را که می‌درخشد انتخاب کنید.',
  'lesson.end': 'مینیون اضافی اختیاری است و پر کردن پایگاه ممکن است آن را دودستی تقدیم رقیب کند. نوبتتان را تمام کنید.',
};
