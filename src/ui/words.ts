import { useEffect, useMemo, useState } from 'preact/hooks';
import { coverOf } from '../../scenes';
import type { Presentation } from '../../scenes/common/presentation';
import type { Voice } from '../games/narrator';
import type { SeatSnapshot } from '../view/game-snapshot';
import { languageOf, settings } from './settings';
import { useStore } from './store';
import { en, type Key } from './texts.en';
import { fa } from './texts.fa';
import { isolate, type Language, makeVoice } from './voice';

export interface Words extends Voice<Key> {
  language: Language;
  direction: 'ltr' | 'rtl';
  title(game: string): string;
}

function wordsIn(language: Language, messages: Record<Key, string>): Words {
  return {
    ...makeVoice(language, messages),
    language,
    direction: language === 'fa' ? 'rtl' : 'ltr',
    title: (game) => coverOf(game)?.texts[language].title ?? isolate(game),
  };
}

const WORDS = { en: wordsIn('en', en), fa: wordsIn('fa', fa) };
const BOT_NAMES = ['bot.0', 'bot.1', 'bot.2', 'bot.3', 'bot.4'] as const;

export function useWords(): Words {
  return WORDS[languageOf(useStore(settings))];
}

export function seatName({ t }: Words, { name }: Pick<SeatSnapshot, 'name'>, seat: number): string {
  return name ?? t(BOT_NAMES[seat % BOT_NAMES.length]);
}

/** What has arrived is there at once the next time, so that no blank page, and no lost key, comes between two screens. */
const arrived = new Map<string, Presentation>();

/** A game's pictures and texts, once they have arrived. A failure to fetch them goes to the page's error screen. */
export function usePresentation(game: string, version?: number): Presentation | undefined {
  const name = `${game} ${version}`;
  const [fetched, setFetched] = useState<{ error?: unknown }>();
  const presentation = arrived.get(name);
  useEffect(() => {
    if (presentation) return undefined;
    let wanted = true;
    coverOf(game)
      ?.load(version)
      .then(
        (loaded) => arrived.set(name, loaded) && wanted && setFetched({}),
        (error: unknown) => wanted && setFetched({ error }),
      );
    return () => {
      wanted = false;
    };
  }, [name]);
  if (fetched?.error) throw fetched.error;
  return presentation;
}

export function useGameVoice(presentation: Presentation, seats: readonly Pick<SeatSnapshot, 'name'>[] = []): Voice {
  const words = useWords();
  const names = seats.map((seat, index) => seatName(words, seat, index));
  return useMemo(
    () => makeVoice(words.language, presentation.texts[words.language], names),
    [presentation, words, names.join('\n')],
  );
}
