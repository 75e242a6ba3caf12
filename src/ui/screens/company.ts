import { useEffect, useRef, useState } from 'preact/hooks';
import type { ChatLine, TableSnapshot } from '../../online/snapshot';
import { pictureOf } from '../../view/pictures';
import { callPlayer } from '../calling';
import { REACTIONS } from '../parts/chat';
import { settings } from '../settings';
import { useStore } from '../store';
import type { Bubble } from '../table/bubbles';
import { isolate } from '../voice';
import { useWords } from '../words';

const BRIEFLY = 4500;
/** More new lines than this at once are the chat being caught up with. */
const LIVE = 3;

/** The chat without those who are muted, and what each speaker has said or reacted with in the last few seconds. */
export function useCompany(
  table: TableSnapshot | undefined,
  chat: readonly ChatLine[],
): { lines: ChatLine[]; bubbles: (Bubble & { person: string; reacts: boolean })[] } {
  const { t } = useWords();
  const { muted } = useStore(settings);
  const [bubbles, setBubbles] = useState<(Bubble & { person: string; reacts: boolean })[]>([]);
  const seen = useRef<Set<string>>(undefined);
  const reactions = table?.reactions ?? [];
  useEffect(() => {
    if (!table) return;
    const nameOf = (person: string): string | null => table.seats.find(({ id }) => id === person)?.name ?? null;
    const all = [
      ...chat.map((line) => ({ ...line, text: line.text ?? t(`chat.${line.sign ?? 'nudge'}`), reacts: false })),
      ...reactions.map(({ number, person, reaction }) => {
        return {
          id: `${number}`,
          person,
          name: nameOf(person),
          text: t(`reaction.${REACTIONS[reaction]}`),
          reacts: true,
          sign: undefined,
        };
      }),
    ];
    const known = seen.current;
    seen.current = new Set(all.map(({ id }) => id));
    const fresh = known ? all.filter(({ id, person }) => !known.has(id) && !muted.includes(person)) : [];
    for (const { id, person, name, text, sign, reacts } of fresh.length > LIVE ? [] : fresh) {
      const seat = table.game?.seats.findIndex((other) => other.person === person) ?? -1;
      const bubble = {
        id,
        person,
        reacts,
        isSign: sign !== undefined,
        seat: seat < 0 ? null : seat,
        name: name ?? t('chat.watcher'),
        picture: pictureOf(table, person),
        text,
      };
      setBubbles((shown) => [...shown.filter((other) => other.person !== person), bubble].slice(-5));
      setTimeout(() => setBubbles((shown) => shown.filter((other) => other !== bubble)), BRIEFLY);
      const isAwaited = table.game?.online?.awaited.some(({ me }) => me);
      if (sign === 'nudge' && isAwaited) callPlayer(t('app.name'), `${isolate(bubble.name)} ${text}`);
    }
  }, [chat, reactions.at(-1)?.number, table === undefined]);
  return { lines: chat.filter(({ person }) => !muted.includes(person)), bubbles };
}
