import type { VNode } from 'preact';
import type { Reviewed } from '../../local/review';
import { useWords } from '../words';

const GRAPH = { w: 320, h: 116, margin: 12 };

/** The chance of winning after each move. A mistake is a drop from what the better move would have given. */
export function Graph({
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
      <polyline points={moves.map(({ chance, choice }) => `${x(choice)},${y(chance)}`).join(' ')} />
      {costliest.map((move, place) => {
        const [across, down] = [x(move.choice), y(move.chance)];
        return (
          <g key={move.choice} class="mistake">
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
