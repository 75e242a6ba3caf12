import type { VNode } from 'preact';
import type { PartySnapshot, TableSnapshot } from '../../online/snapshot';
import type { GameSnapshot } from '../../view/game-snapshot';
import { ICONS, Icon } from '../parts/icon';
import { useWords } from '../words';

const MOST_LINES = 9;

/** The scores of the games that a screen isn't showing: first those in play, and then how the round's others came out. */
export function Others({ table, game }: { table: TableSnapshot; game: GameSnapshot }): VNode | null {
  const { t, number } = useWords();
  const inPlay: PartySnapshot['ended'] = table.games.map(({ id, names, scores }) => ({
    id,
    people: [...names, ...(names.length === 1 ? [t('party.a-bot')] : [])].map((name, index) => ({
      name,
      won: false,
      score: scores?.[index],
    })),
  }));
  const ended = table.party?.isOver === false ? table.party.ended : [];
  const others = [...inPlay, ...ended.filter(({ id }) => !inPlay.some((one) => one.id === id))].filter(
    ({ id }) => id !== game.id,
  );
  const lines = (index: number): number =>
    others.slice(0, index + 1).reduce((sum, { people }) => sum + Math.ceil(people.length / 2) + 0.4, 0);
  const room = MOST_LINES - game.seats.length + 2;
  const fitting = others.filter((_, index) => lines(index) <= room);
  const hasHint = inPlay.some(({ id }) => id !== game.id) && lines(others.length) < room - 1;
  if (others.length === 0) return null;
  return (
    <section class="others" aria-label={t('screen.others')}>
      <h2>{t('screen.others')}</h2>
      {fitting.map((other) => (
        <ul key={other.id} data-ended={ended.includes(other)}>
          {other.people.map(({ name, won, score }) => (
            <li key={name}>
              {won && (
                <span role="img" aria-label={t('screen.won')}>
                  <Icon name={ICONS.winner} />
                </span>
              )}
              <bdi>{name}</bdi> <b>{score === undefined ? '' : number(score)}</b>
            </li>
          ))}
        </ul>
      ))}
      {others.length > fitting.length && <p>{t('screen.more', { count: others.length - fitting.length })}</p>}
      {hasHint && <p class="hint">{t('screen.arrows')}</p>}
    </section>
  );
}
