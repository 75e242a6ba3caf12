import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Presentation } from '../../../scenes/common/presentation';
import type { Outcome } from '../../engine/game';
import { sum } from '../../engine/lists';
import { placesOf } from '../../engine/places';
import type { Voice } from '../../games/narrator';
import type { GameSnapshot } from '../../view/game-snapshot';
import { SeatMark } from '../parts/icon';
import { settings, speedOf } from '../settings';
import { useWords } from '../words';
import { seatLabel } from './status';

const COUNTING = 1200;

/** From 0 to 1, while scores count up. */
function useCounted(): number {
  const speed = speedOf(settings.value);
  const [started] = useState(() => performance.now());
  const [, redraw] = useState(0);
  const share = speed === 0 ? 1 : Math.min(1, ((performance.now() - started) * speed) / COUNTING);
  useEffect(() => {
    const frame = share < 1 ? requestAnimationFrame(redraw) : 0;
    return () => cancelAnimationFrame(frame);
  });
  return 1 - (1 - share) ** 2;
}

/** One table that compares all players, winners first. */
export function ScoreTable(props: {
  game: GameSnapshot;
  outcome: Outcome;
  presentation: Presentation;
  voice: Voice;
}): VNode {
  const { game, outcome, presentation, voice } = props;
  const words = useWords();
  const { t, number } = words;
  const counted = useCounted();
  const places = game.places ?? placesOf(outcome);
  const columns = outcome.scores
    .map((score, seat) => ({
      score,
      seat,
      won: outcome.winners.includes(seat),
      lines: presentation.narrator.score(game.view, seat, voice),
    }))
    .sort((a, b) => places[a.seat] - places[b.seat]);
  const lines = columns.flatMap((column) => column.lines).sort((a, b) => (a.order ?? 0) - (b.order ?? 0));
  return (
    <table class="figures scores" data-columns={columns.length}>
      <thead>
        <tr>
          <td />
          {columns.map(({ seat, won }) => (
            <th key={seat} scope="col" class={won ? 'won' : undefined}>
              <SeatMark seat={seat} /> {seatLabel(words, voice, game.seats, seat)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {[...new Set(lines.map(({ label }) => label))].map((label) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            {columns.map(({ seat, won, lines: own }) => {
              const here = own.filter((line) => line.label === label);
              return (
                <td key={seat} class={won ? 'won' : undefined}>
                  {here.length > 0 ? number(sum(here.map(({ points }) => points))) : '–'}
                  <small>{words.list(here.flatMap(({ note }) => note ?? []))}</small>
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{t('result.total')}</th>
          {columns.map(({ seat, score, won }) => (
            <td key={seat} class={won ? 'won' : undefined} data-seat={seat} data-score={score}>
              {number(Math.round(score * counted))}
            </td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}
