import type { Context, Seat, Sight } from '../../engine/game';
import { clockwise, sum } from '../../engine/lists';
import { type CardSet, priceOf } from './cards';
import {
  abilities,
  drawCards,
  type Event,
  HAND_LIMIT,
  hasAbility,
  hasRoom,
  type Move,
  payFromBank,
  payToBank,
  type State,
} from './state';

/** The ways in which a seat could take the top card now. */
function offers(set: CardSet, state: State, seat: Seat, open: Sight): Move[] {
  const player = state.players[seat];
  const top = state.buyDeck.at(-1);
  if (top === undefined || !hasRoom(player)) return [];
  const moves: Move[] = [];
  if (hasAbility(set, player, 'free-card', open) && !player.round.tookFreeCard) moves.push({ kind: 'free-card' });
  if (player.round.purchasesLeft > 0 && player.coins >= priceOf(set, top)) moves.push({ kind: 'buy' });
  return moves;
}

export function buyingMoves(set: CardSet, state: State, seat: Seat, open: Sight): Move[] {
  return [...offers(set, state, seat, open), { kind: 'done' }];
}

/** Whose buying turn it is. A turn ends by itself only when not even a helper could lead to another card. */
export function nextBuyer(set: CardSet, state: State, withHelpers: Seat[], open: Sight): Seat | undefined {
  for (const seat of clockwise(state.first, state.players.length)) {
    const player = state.players[seat];
    if (player.round.shopped) continue;
    const helperCouldBuy = withHelpers.includes(seat) && hasRoom(player) && state.buyDeck.length > 0;
    if (helperCouldBuy || offers(set, state, seat, open).length > 0) return seat;
    player.round.shopped = true;
  }
  return undefined;
}

/** Whether a seat could use one purchase more than it has left. */
export function couldBuyMore(set: CardSet, state: State, seat: Seat, open: Sight): boolean {
  const player = state.players[seat];
  const count = player.round.purchasesLeft + 1;
  if (player.round.shopped || player.shows.length + count > HAND_LIMIT || state.buyDeck.length < count) return false;
  // Until the seat's own turn, others may change which cards are on top, and a standing bid may yet be beaten.
  if (state.phase !== 'buy' || state.turn !== seat) return player.coins >= count;
  const free = hasAbility(set, player, 'free-card', open) && !player.round.tookFreeCard;
  const reach = free && player.shows.length + count < HAND_LIMIT ? count + 1 : count;
  const prices = state.buyDeck.slice(-reach).map((card) => priceOf(set, card));
  return player.coins >= sum(prices.sort((a, b) => a - b).slice(0, count));
}

export function payIncome(set: CardSet, state: State, { open, emit }: Context<Event>): void {
  for (const [seat, player] of state.players.entries()) {
    for (const ability of abilities(set, player, open)) {
      if (ability.kind === 'income') emit({ kind: 'coins', seat, amount: payFromBank(state, seat, ability.amount) });
    }
  }
}

export function buy(set: CardSet, state: State, seat: Seat, { emit }: Context<Event>): void {
  const price = priceOf(set, state.buyDeck[state.buyDeck.length - 1]);
  state.players[seat].round.purchasesLeft--;
  payToBank(state, seat, price);
  drawCards(state, seat, 'shows', 1);
  emit({ kind: 'bought', seat, price });
}

export function takeFreeCard(state: State, seat: Seat, { emit }: Context<Event>): void {
  state.players[seat].round.tookFreeCard = true;
  drawCards(state, seat, 'shows', 1);
  emit({ kind: 'drew', seat, deck: 'shows' });
}
