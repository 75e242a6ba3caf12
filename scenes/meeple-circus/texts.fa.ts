import { fa as gameTexts } from '../../src/games/meeple-circus/texts.fa';
import type { Key } from './texts.en';

export const fa: Record<Key, string> = {
  ...gameTexts,
  'scene.round': 'دور {round} از {rounds}',
  'scene.bank': 'بانک',
  'scene.on-the-block': 'در حراجی',
  'scene.no-bids': 'بدون پیشنهاد',
  'scene.top-bid': 'بالاترین پیشنهاد',
  'scene.passed': 'پاس',
  'scene.ready': 'آماده',
  'scene.for-sale': 'برای فروش',
  'scene.for-sale-next': 'خریدهای بعدی',
  'scene.then': 'کارت‌های بعدی، از چپ به راست',
  'scene.next': 'بعدی',
  'scene.choose': 'روی صحنه بزنید تا اجرا شود',
  'scene.play-helper': 'روی صحنه بزنید تا بازی شود',
  'scene.tie': 'هیچ‌کس',
  'scene.counted': '{name}: {count}',
  'scene.counted-with': '{name}: {count}، با {cards}',
  'scene.most': 'جایزه‌ی بیشترین',
  'scene.prizes': 'جایزه‌ها',
  'scene.specials': 'ویژه‌ها',
  'scene.in-hand': 'امتیاز دست',
  'scene.you': 'شما',
  'scene.no-specials': 'هنوز کارت ویژه‌ای نیست',
  'scene.unknown': '؟',

  'legend.heading': 'نشانه‌های غرفه',
  'legend.coins': 'سکه‌ها',
  'legend.points': 'امتیاز، با کارت‌های دست',
  'legend.open-points': 'امتیاز رقیب، بدون کارت‌های دستش',
  'legend.price': 'کارت نمایش و قیمتش',
  'legend.helpers': 'تعداد کارت‌های کمکی',

  'lesson.bid':
    'هر دور با حراجی شروع می‌شود. کارت‌های ویژه در پایان امتیاز می‌دهند و بیشترشان توانایی هم دارند. یک پیشنهاد بدهید.',
  'lesson.helper':
    'هر دور می‌توانید یک کارت کمکی بازی کنید، حتی در نوبت دیگران. کارتی را که می‌درخشد انتخاب کنید و بعد صحنه را.',
  'lesson.pass': 'برای خرید کارت نمایش هم سکه لازم دارید؛ پس همه را اینجا خرج نکنید. پاس بدهید.',
  'lesson.buy': 'حالا می‌توانید کارت نمایش بالایی را بخرید. قیمتش پشتش نوشته شده و امتیازش در پایان حساب می‌شود.',
  'lesson.done': 'خرید اجباری نیست. نوبت خریدتان را تمام کنید.',
  'lesson.perform':
    'همه پنهانی اجرایشان را انتخاب می‌کنند. جایزه‌ی هر نماد مال کسی است که از آن نماد بیشتر از همه دارد. این کارت را روی صحنه بگذارید.',
  'lesson.clear':
    'جایزه‌ی ستاره سکه است و جایزه‌ی قلب و دایره امتیاز. در تساوی کسی جایزه نمی‌گیرد. حالا صحنه را جمع کنید.',
};
