import type { VNode } from 'preact';
import type { Box } from '../../../scenes/common/scene';
import { Portrait } from '../parts/portrait';

/** Something that has just been said. A speaker who doesn't play has no seat. */
export interface Bubble {
  id: string;
  seat: number | null;
  name: string;
  picture: number;
  text: string;
  /** It tells what they have done, and isn't their own words. */
  isSign: boolean;
}

/** Each speaker's last words, at their place on the table. The chat's log tells a screen reader of its own lines. */
export function Bubbles({ bubbles, places }: { bubbles: readonly Bubble[]; places: readonly (Box | null)[] }): VNode {
  return (
    <div class="bubbles" dir="ltr">
      {bubbles.map(({ id, seat, name, picture, text }, index) => {
        const place = seat === null ? null : places[seat];
        const middle = place ? place.x + place.w / 2 : 0.5;
        const style = {
          left: `${middle * 100}%`,
          translate: `${-middle * 100}% 0`,
          ...(place && place.y > 0.5
            ? { bottom: `${(1 - place.y) * 100}%` }
            : { top: `${(place ? place.y + place.h : 0.3 + index * 0.1) * 100}%` }),
        };
        return (
          <p key={id} class="bubble" style={style} data-seat-of={seat ?? undefined} aria-hidden="true">
            <Portrait picture={picture} />
            <span dir="auto">
              {!place && (
                <>
                  <bdi class="speaker">{name}</bdi>{' '}
                </>
              )}
              <bdi>{text}</bdi>
            </span>
          </p>
        );
      })}
    </div>
  );
}
