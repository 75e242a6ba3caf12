import type { Voice } from '../../games/narrator';
import type { GameSnapshot } from '../../view/game-snapshot';
import { isolate } from '../voice';
import type { Words } from '../words';

/** A seat's name, with who runs it if a bot is standing in. */
export function seatLabel({ t }: Words, voice: Voice, seats: GameSnapshot['seats'], seat: number): string {
  const { name, runner } = seats[seat];
  return name !== null && runner !== null
    ? t('bot.run-by', { name: isolate(name), runner: isolate(runner) })
    : voice.name(seat);
}

function waitingFor(words: Words, voice: Voice, { online, onTurn, seats }: GameSnapshot): string {
  const { t, list } = words;
  if (online?.vote?.asksUs) return t('status.your-vote');
  const others = online?.awaited.filter(({ me }) => !me) ?? [];
  if (online && online.purpose !== 'move' && online.purpose !== 'unseal') {
    return others.length > 0
      ? t(`status.${online.purpose}`, { names: list(others.map(({ name }) => isolate(name))) })
      : t('status.working');
  }
  const names = onTurn.map((seat) => seatLabel(words, voice, seats, seat));
  return names.length > 0 ? t('status.thinking', { names: list(names) }) : t('status.working');
}

/** Whose turn it is, or what is awaited. `prompt` is what the game asks of us, if it is our turn. */
export function statusLine(words: Words, voice: Voice, game: GameSnapshot, prompt: string | null): string {
  const { t } = words;
  const { halt, outcome, online } = game;
  const listed = (
    key: 'status.resigned' | 'status.missing' | 'status.abandoned',
    names: readonly string[] = [],
  ): string => (names.length > 0 ? ` ${t(key, { names: words.list(names.map(isolate)) })}` : '');
  if (outcome) return t('status.over') + listed('status.resigned', game.resigners);
  if (halt?.kind === 'fault') return t('trouble.fault');
  if (halt?.kind === 'abandoned')
    return (listed('status.abandoned', halt.names) + listed('status.missing', halt.missing)).trim();
  if (halt) return t(`halt.${halt.kind}`, { name: isolate(halt.name) });
  const role = online?.role ?? 'playing';
  const away = game.seats.flatMap(({ away, name, bot }) =>
    away && name !== null && !bot ? t('status.away', { name: isolate(name) }) : [],
  );
  const onTurn = game.onTurn.filter((seat) => seat !== game.seat || role !== 'playing');
  const main = prompt === null ? waitingFor(words, voice, { ...game, onTurn }) : `${t('status.yours')} ${prompt}`;
  const isTold = role !== 'playing' && main === t('status.working');
  return [...(role === 'playing' ? [] : [t(`role.${role}`)]), ...(isTold ? [] : [main]), ...away].join(' ');
}
