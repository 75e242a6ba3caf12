import type { Seat, Sight } from '../../engine/game';
import { type CardSet, helperCard, priceOf } from './cards';
import { freeCoins, hasRoom, type Move, type State } from './state';
import { bidWorth, helperWorth, topCardWorth } from './worth';

/**
 * Coins are safe once they are in the leading bid, so a theft must come just before the rival bids them. It pays if it
 * turns an auction that the seat could lose into one that it can't.
 */
function auctionTheft(set: CardSet, state: State, seat: Seat, stolen: number, sight: Sight): number {
  const { players, bid, turn } = state;
  const player = players[seat];
  if (player.round.passed) return 0;
  const richest = (loss: number): number =>
    Math.max(
      ...players.map(({ coins, round }, other) =>
        other === seat || round.passed ? 0 : coins - (other === turn ? loss : 0),
      ),
    );
  const robbing = { ...player, coins: player.coins + stolen };
  if (bid?.seat === seat && richest(0) > bid.amount && richest(stolen) <= bid.amount) {
    return bidWorth(set, state, robbing, bid.amount, sight);
  }
  // On its own turn the seat could still steal, but only from a rival who had kept a coin out of the bid.
  const lockedOut = players[turn].coins >= player.coins && robbing.coins > richest(stolen);
  return lockedOut && bid?.seat !== seat ? bidWorth(set, state, robbing, richest(stolen) + 1, sight) : 0;
}

/** A theft on a rival's buying turn pays if it leaves them short of the price. */
function buyingTheft(set: CardSet, state: State, stolen: number): number {
  const buyer = state.players[state.turn];
  const top = state.buyDeck.at(-1);
  if (top === undefined || !hasRoom(buyer) || buyer.round.purchasesLeft === 0) return 0;
  const spare = buyer.coins - priceOf(set, top);
  return spare >= 0 && spare < stolen ? topCardWorth(set, state, buyer) / (state.players.length - 1) : 0;
}

/** What playing a helper now gains over keeping the round's one play for the best helper on the seat's own turn. */
export function cutInWorth(set: CardSet, state: State, seat: Seat, move: Move, sight: Sight): number {
  if (move.kind !== 'helper') return 0;
  const { helpers, round } = state.players[seat];
  const worthOf = (card: number): number => helperWorth(set, state, seat, helperCard(set, sight[card]).effect, sight);
  // After the buying turn no turn of its own will come, and any helper frees a place in the hand.
  if (state.phase === 'perform' || state.phase === 'clear') return round.cleared ? 0 : worthOf(move.card) + 0.1;
  const { effect } = helperCard(set, sight[move.card]);
  if (effect.kind !== 'steal' || move.target !== state.turn) return 0;
  const stolen = Math.min(effect.amount, freeCoins(state, move.target));
  const timing =
    state.phase === 'auction' ? auctionTheft(set, state, seat, stolen, sight) : buyingTheft(set, state, stolen);
  return timing > 0 ? timing + worthOf(move.card) - Math.max(...helpers.map(worthOf)) : 0;
}
