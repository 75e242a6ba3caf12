import type { Voice } from '../../games/narrator';
import type { GameSnapshot } from '../../table/snapshot';
import { isolate } from '../voice';
import type { Words } from '../words';

function waitingFor({ t, list }: Words, voice: Voice, { online, onTurn, seats }: GameSnapshot): string {
  const others = online?.awaited.filter(({ me }) => !me) ?? [];
  if (online && online.purpose !== 'move' && online.purpose !== 'result') {
    return others.length > 0
      ? t(`status.${online.purpose}`, { names: list(others.map(({ name }) => isolate(name))) })
      : t('status.working');
  }
  const name = (seat: number): string => {
    const { name: own, runner } = seats[seat];
    return own !== null && runner !== null
      ? t('bot.stand-in', { name: isolate(own), runner: isolate(runner) })
      : voice.name(seat);
  };
  return onTurn.length > 0 ? t('status.thinking', { names: list(onTurn.map(name)) }) : t('status.working');
}

/** Whose turn it is, or what is awaited. `prompt` is what the game asks of us, if it is our turn. */
export function statusLine(words: Words, voice: Voice, game: GameSnapshot, prompt: string | null): string {
  const { t } = words;
  const { halt, outcome, online } = game;
  if (outcome) return t('status.over');
  if (halt) return halt.kind === 'fault' ? t('trouble.fault') : t(`status.${halt.kind}`, { name: isolate(halt.name) });
  const away = game.seats.flatMap(({ away, name, bot }) =>
    away && name !== null && !bot ? t('status.away', { name: isolate(name) }) : [],
  );
  const waiting = waitingFor(words, voice, { ...game, onTurn: game.onTurn.filter((seat) => seat !== game.seat) });
  const main = prompt === null ? waiting : `${t('status.yours')} ${prompt}`;
  return [...(online?.standing === 'watching' ? [t('status.watching')] : []), main, ...away].join(' ');
}
