/** How good each move looks to a sensible newcomer. */
import type { Card, Seat, Sight } from '../../engine/game';
import { sum } from '../../engine/lists';
import { type CardSet, helperCard, priceOf } from './cards';
import { publicPoints } from './score';
import { HAND_LIMIT, hasRoom, type Move, type Player, type State } from './state';
import { actWorth, bidWorth, changeWorth, helperWorth, showWorth, topCardWorth } from './worth';

/** Added to the rating of a move that leaves the turn open, to put it ahead of those that could end the turn. */
const SOONER = 10;

/** A card that fills the hand ends the buying turn, which is a bot's last chance to play a helper. */
function rateTaking(player: Player, gain: number): number {
  return gain > 0 && player.shows.length + 1 < HAND_LIMIT ? 2 * SOONER + gain : gain;
}

/** Any helper frees a place in the hand, so one is played each round: after shopping, unless the auction needs it. */
function rateHelper(
  set: CardSet,
  state: State,
  seat: Seat,
  { card, target }: Extract<Move, { kind: 'helper' }>,
  sight: Sight,
): number {
  const player = state.players[seat];
  const { effect } = helperCard(set, sight[card]);
  const standing = state.bid?.amount ?? 0;
  if (effect.kind === 'match-bid') return bidWorth(set, state, player, standing, sight) + 0.3;
  const leading = target === undefined ? 0 : publicPoints(set, state.players[target], sight) / 100;
  const worth = helperWorth(set, state, seat, effect, sight) + leading;
  if (state.phase !== 'auction' || !hasRoom(player)) return SOONER + worth;
  if (effect.kind !== 'coins' || player.coins > standing || player.coins + effect.amount <= standing)
    return worth - SOONER;
  return bidWorth(set, state, { ...player, coins: player.coins + effect.amount }, standing + 1, sight);
}

/** The cheapest of the performers is lost, or all of them, if they can't all come back. */
export function performingCost(set: CardSet, player: Player, cards: Card[], sight: Sight): number {
  const excess = player.shows.length + (player.round.encore ? 0 : player.helpers.length) - HAND_LIMIT;
  if (excess <= 0) return 0;
  const values = cards.map((card) => showWorth(set, player, sight[card], sight));
  return excess >= cards.length ? sum(values) : Math.min(...values);
}

export function rate(set: CardSet, state: State, seat: Seat, move: Move, sight: Sight): number {
  const player = state.players[seat];
  switch (move.kind) {
    case 'bid':
      return bidWorth(set, state, player, move.amount, sight);
    case 'buy': {
      const price = priceOf(set, state.buyDeck[state.buyDeck.length - 1]);
      return rateTaking(player, topCardWorth(set, state, player) + changeWorth(set, state, player, -price, sight));
    }
    case 'free-card':
      return rateTaking(player, topCardWorth(set, state, player));
    case 'helper':
      return rateHelper(set, state, seat, move, sight);
    case 'perform':
      return actWorth(set, state, player, move.cards, sight) - performingCost(set, player, move.cards, sight);
    case 'clear':
      return sum(move.keep.map((card) => showWorth(set, player, sight[card], sight)));
    case 'pass':
    case 'done':
      return 0;
  }
}
