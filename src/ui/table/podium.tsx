import type { VNode } from 'preact';
import type { Outcome } from '../../engine/game';
import { placesOf } from '../../engine/places';
import type { Voice } from '../../games/narrator';
import type { GameSnapshot } from '../../view/game-snapshot';
import { SeatMark } from '../parts/icon';
import { Portrait } from '../parts/portrait';
import { useWords } from '../words';

/** Everyone on a step as high as their place. */
export function Podium(props: {
  game: GameSnapshot;
  outcome: Outcome;
  voice: Voice;
  pictureOf?(person: string): number;
}): VNode {
  const { game, outcome, voice, pictureOf } = props;
  const { t, number } = useWords();
  const places = game.places ?? placesOf(outcome);
  const ranked = [...places.keys()].sort((a, b) => places[a] - places[b]);
  return (
    <ol class="podium" aria-label={t('result.podium')}>
      {ranked.map((seat, rank) => {
        const { person } = game.seats[seat];
        return (
          // The winner stands in the middle, with the others to either side by turns.
          <li key={seat} data-place={Math.min(places[seat], 3)} style={{ order: rank % 2 ? -rank : rank }}>
            {person && pictureOf ? <Portrait picture={pictureOf(person)} /> : <SeatMark seat={seat} />}
            <span class="speaker">{voice.name(seat)}</span>
            <b class="step">{number(places[seat] + 1)}</b>
          </li>
        );
      })}
    </ol>
  );
}
