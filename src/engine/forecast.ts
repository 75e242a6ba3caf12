import { type Game, HIDDEN, type Seat, type Sight, type Tagged } from './game';
import { copy, same, sharing } from './plain';
import { advance, cardsOpened, type Position, question, type Step, seatsOnTurn, sightOf, stepMoves } from './position';

/** What a move is sure to do, as far as its player can tell before making it. */
export interface Forecast<View = unknown, Event = Tagged> {
  events: Event[];
  after: View;
  /** Who would win if the game ended there, counting only public cards. */
  ahead: Seat[];
  /** The game does end there. */
  ends: boolean;
  /** The same seat chooses next, and nothing has been drawn, shuffled or rolled. */
  keepsTurn: boolean;
}

/**
 * Plays a legal move on a copy, and on through whatever needs no choice, no dice and no card turned up. It is given the
 * seat's sight alone, so it can give nothing away. A secret choice does nothing until its reveal, and has no forecast.
 */
export function forecast(
  game: Game,
  before: Position,
  seat: Seat,
  sight: Sight,
  move: Tagged,
  view: unknown = game.view(before.state, sight),
): Forecast | null {
  const direct = stepMoves(game, before, seat, sight).some((listed) => same(listed, move));
  if (direct && question(before).kind === 'secret') return null;
  const position = copy(before);
  const known = [...sight];
  const events: Tagged[] = [];
  const take = (step: Step): void => advance(game, position, step, (event) => events.push(event));
  if (!direct) position.claims = [seat];
  const opened = cardsOpened(game, before, seat, move).map((card) => [card, sight[card]] as const);
  take({ kind: 'answers', answers: [{ kind: 'move', seat, move }], opened });
  const keepsTurn = seatsOnTurn(question(position)).includes(seat);
  for (let { need } = position; ; { need } = position) {
    if (need.kind === 'shuffle') {
      for (const card of need.piles.flat()) known[card] = HIDDEN;
      take({ kind: 'shuffled' });
    } else if (need.kind === 'show' && need.showings.every(({ to }) => to !== 'all'))
      take({ kind: 'shown', opened: [] });
    else break;
  }
  const ends = position.need.kind === 'over';
  return {
    events,
    after: sharing(view, game.view(position.state, sightOf(position, [seat], known))),
    ahead: game.outcome(position.state, position.open).winners,
    ends,
    keepsTurn,
  };
}
