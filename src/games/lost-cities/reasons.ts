import { HIDDEN, type Seat } from '../../engine/game';
import { sum } from '../../engine/lists';
import type { Voice } from '../narrator';
import { COLOURS, cardValue, colourOf, isWager } from './cards';
import type { Move } from './state';
import type { Key } from './texts.en';
import type { View } from './view';

/** What speaks for a move, from the routes and the hand. */
export function reason(move: Move, view: View, seat: Seat, { t }: Voice<Key>): string {
  const { hand, routes } = view.players[seat];
  const started = routes.filter(({ cards }) => cards.length > 0).length;
  if (move.kind === 'roll') return t('reason.roll', { count: started });
  if (move.kind === 'draw') return t('reason.draw');
  if (move.kind === 'skip') return t(view.phase === 'roll' ? 'reason.no-roll' : 'reason.no-bonus');
  const about =
    move.kind === 'take' ? view.discardPile.at(-1) : [...hand, ...view.offer].find(({ card }) => card === move.card);
  const face = about?.face ?? HIDDEN;
  const { cards } = routes[colourOf(face)];
  const last = cards.at(-1)?.face;
  const fits = last === undefined || (isWager(face) ? isWager(last) : cardValue(face) > cardValue(last));
  const above = hand.filter(
    (other) => colourOf(other.face) === colourOf(face) && cardValue(other.face) > cardValue(face),
  );
  const params = {
    route: t(`route.${COLOURS[colourOf(face)]}`),
    points: sum(above.map((other) => cardValue(other.face))),
  };
  if (move.kind === 'place') return above.length > 0 && fits ? t('reason.follow', params) : t('reason.bank', params);
  if (last === undefined)
    return t(move.kind === 'keep' || move.kind === 'take' ? 'reason.could-start' : 'reason.unstarted', params);
  return t(fits ? 'reason.fits' : 'reason.misfit', params);
}
