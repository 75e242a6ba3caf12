import { type Card, type Face, HIDDEN, type Seat, type Sight } from '../../engine/game';
import { cardValue, colourOf, isWager } from './cards';
import { HAND_SIZE, type Move, type Player, type State } from './state';

/** A number must beat the route's last card, and a wager must come before any number. */
export function canPlace(player: Player, face: Face, sight: Sight): boolean {
  const route = player.routes[colourOf(face)];
  if (route.length === 0) return true;
  const last = sight[route[route.length - 1]];
  return isWager(face) ? isWager(last) : cardValue(face) > cardValue(last);
}

/** The discard pile serves only the draw that fills the hand, and never a card that is face down or just dropped. */
function canTake(state: State, player: Player): boolean {
  const top = state.discardPile.at(-1);
  return (
    top !== undefined && player.hand.length === HAND_SIZE - 1 && top !== state.dropped && !state.buried.includes(top)
  );
}

export function moves(state: State, seat: Seat, sight: Sight): Move[] {
  const player = state.players[seat];
  const known = player.hand.filter((card) => sight[card] !== HIDDEN);
  switch (state.phase) {
    case 'place': {
      const fitting = known.filter((card) => canPlace(player, sight[card], sight));
      if (fitting.length > 0) return fitting.map((card) => ({ kind: 'place', card }));
      return known.length === player.hand.length ? known.map((card) => ({ kind: 'stuck', card })) : [];
    }
    case 'roll':
      return [{ kind: 'roll' }, { kind: 'skip' }];
    case 'bonus': {
      const fitting = known.filter(
        (card) => !isWager(sight[card]) && state.bonusColours.includes(colourOf(sight[card])),
      );
      return [...fitting.map((card): Move => ({ kind: 'place', card })), { kind: 'skip' }];
    }
    case 'forfeit':
      return player.hand.map((card) => ({ kind: 'forfeit', card }));
    case 'draw':
      return canTake(state, player) ? [{ kind: 'draw' }, { kind: 'take' }] : [{ kind: 'draw' }];
    case 'keep':
      return state.offer.flatMap((card) => (sight[turnedDown(state, card)] === HIDDEN ? [] : { kind: 'keep', card }));
    default:
      return [];
  }
}

/** The draw pile holds an even number of cards, so an offer always has two. */
export function turnedDown(state: State, kept: Card): Card {
  return state.offer[0] === kept ? state.offer[1] : state.offer[0];
}

export function opens(state: State, seat: Seat, move: Move): Card[] {
  if (move.kind === 'place') return [move.card];
  if (move.kind === 'stuck') return state.players[seat].hand;
  return move.kind === 'keep' ? [turnedDown(state, move.card)] : [];
}
