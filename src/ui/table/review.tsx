import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Presentation } from '../../../scenes/common/presentation';
import type { Seat } from '../../engine/game';
import { sum } from '../../engine/lists';
import type { Voice } from '../../games/narrator';
import type { Reviewed } from '../../local/review';
import type { GameSnapshot } from '../../view/game-snapshot';
import type { Opening } from '../../worker/messages';
import { useClient } from '../client';
import { Dialog } from '../parts/dialog';
import { Select } from '../parts/fields';
import { useWords } from '../words';

/** What a review needs of the screen that offers it. */
export interface Reviewable {
  /** The saved game, and for a player whose cards it doesn't open, their seat pass. */
  fetch(): Promise<{ data: Uint8Array; pass?: string }>;
  /** Opens the replay at a moment. */
  show(data: Uint8Array, at: { index: number; seat: Seat }): void;
}

interface ReviewProps {
  game: GameSnapshot;
  presentation: Presentation;
  voice: Voice;
  source: Awaited<ReturnType<Reviewable['fetch']>>;
  show: Reviewable['show'];
}

const GRAPH = { w: 320, h: 116, margin: 12 };

/** The chance of winning after each move. A mistake is a drop from what the better move would have given. */
function Graph({
  moves,
  total,
  costliest,
  label,
}: {
  moves: readonly Reviewed[];
  total: number;
  costliest: readonly Reviewed[];
  label: string;
}): VNode {
  const { number } = useWords();
  const { w, h, margin } = GRAPH;
  const x = (i: number): number => margin + (i * (w - 2 * margin)) / Math.max(1, total - 1);
  const y = (chance: number): number => margin + (1 - chance) * (h - 2 * margin);
  return (
    <svg class="graph" viewBox={`0 0 ${w} ${h}`} role="img" aria-label={label}>
      {[0, 0.5, 1].map((chance) => (
        <g key={chance}>
          <path class="rule" d={`M${margin} ${y(chance)}H${w - margin}`} />
          <text x={margin} y={y(chance) - 2}>{`${number(chance * 100)}%`}</text>
        </g>
      ))}
      <polyline points={moves.map(({ chance }, i) => `${x(i)},${y(chance)}`).join(' ')} />
      {costliest.map((move, place) => {
        const [across, down] = [x(moves.indexOf(move)), y(move.chance)];
        return (
          <g key={move.index} class="mistake">
            <path d={`M${across} ${y(move.chance + (move.better?.gain ?? 0))}V${down}`} />
            <circle cx={across} cy={down} r={7} />
            <text x={across} y={down + 3.2}>
              {number(place + 1)}
            </text>
          </g>
        );
      })}
    </svg>
  );
}

function Findings({ game, presentation, voice, source, show, seat }: ReviewProps & { seat: Seat }): VNode {
  const { t } = useWords();
  const opening = useMemo((): Opening => ({ kind: 'review', ...source, seat }), []);
  const [client, { review, failure }] = useClient(opening);
  const [stopped, setStopped] = useState(false);
  if (failure) return <p role="alert">{t(failure)}</p>;
  const { moves = [], total = 1 } = review ?? {};
  const done = review !== undefined && moves.length === total;
  const percent = (share: number): number => Math.round(share * 100);
  const mistakes = moves.filter(({ better }) => better).sort((a, b) => (b.better?.gain ?? 0) - (a.better?.gain ?? 0));
  const cost = sum(mistakes.map(({ better }) => better?.gain ?? 0));
  const winners = game.outcome?.winners ?? [];
  const start = moves.length > 0 ? moves[0].chance + (moves[0].better?.gain ?? 0) : 0;
  const luck = (winners.includes(seat) ? 1 / winners.length : 0) - start + cost;
  const stop = (): void => {
    client.close();
    setStopped(true);
  };
  const label = (move: Reviewed['move'], view: unknown): string => presentation.narrator.move(move, view, seat, voice);
  return (
    <>
      <Graph
        moves={moves}
        total={total}
        costliest={mistakes.slice(0, 3)}
        label={t('review.graph', { chances: moves.map(({ chance }) => voice.number(percent(chance))).join(' ') })}
      />
      {!done && !stopped && (
        <div class="row">
          <progress class="grow" aria-label={t('review.progress')} value={moves.length / total} />
          <button type="button" onClick={stop}>
            {t('review.stop')}
          </button>
        </div>
      )}
      <p aria-live="polite">
        {done &&
          moves.length > 0 &&
          t(luck < 0 ? 'review.unlucky' : 'review.lucky', {
            start: percent(start),
            cost: percent(cost),
            luck: percent(Math.abs(luck)),
          })}{' '}
        {(done || stopped) && mistakes.length === 0 && t('review.clean', { count: moves.length })}
      </p>
      <ol class="mistakes" aria-label={t('review.costliest')}>
        {mistakes.slice(0, 3).map(
          ({ index, view, move, chance, better }) =>
            better && (
              <li key={index}>
                <p>
                  {t('review.mistake', {
                    move: label(move, view),
                    chance: percent(chance),
                    better: label(better.move, view),
                    instead: percent(chance + better.gain),
                  })}
                </p>
                <button type="button" class="quiet" onClick={() => show(source.data, { index, seat })}>
                  {t('review.see')}
                </button>
              </li>
            ),
        )}
      </ol>
      <p class="note">{t('review.note')}</p>
    </>
  );
}

export function ReviewDialog({ onClose, ...props }: ReviewProps & { onClose(): void }): VNode {
  const { t } = useWords();
  const { game, voice } = props;
  const people = game.seats.flatMap(({ name }, seat) => (name === null ? [] : seat));
  const [seat, setSeat] = useState(people.find((person) => person === game.seat) ?? people[0] ?? 0);
  return (
    <Dialog title={t('review.title')} onClose={onClose}>
      {people.length > 1 && (
        <Select
          label={t('review.whose')}
          value={seat}
          choices={people.map((person) => [person, voice.name(person)] as const)}
          onChange={setSeat}
        />
      )}
      <Findings
        key={seat}
        {...props}
        seat={seat}
        show={(...words) => {
          onClose();
          props.show(...words);
        }}
      />
    </Dialog>
  );
}
