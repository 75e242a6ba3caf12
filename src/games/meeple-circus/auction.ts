import type { Context, Seat } from '../../engine/game';
import { clockwise, range } from '../../engine/lists';
import { type CardSet, specialCard } from './cards';
import { drawCards, type Event, type Move, payToBank, type State } from './state';

export function auctionMoves(state: State, seat: Seat): Move[] {
  const least = (state.bid?.amount ?? 0) + 1;
  const amounts = range(Math.max(0, state.players[seat].coins - least + 1), least);
  return [...amounts.map((amount): Move => ({ kind: 'bid', amount })), { kind: 'pass' }];
}

/** Takes the lead. Off turn, which only a helper allows, the turn stays where it was. */
export function raise(state: State, seat: Seat, amount: number, { emit }: Context<Event>): void {
  state.bid = { seat, amount };
  emit({ kind: 'bid', seat, amount });
}

/** Whose turn it is to bid: the leader and those who passed are skipped. Nobody's, once the auction is decided. */
export function nextBidder(state: State): Seat | undefined {
  return clockwise(state.turn, state.players.length).find(
    (seat) => !state.players[seat].round.passed && seat !== state.bid?.seat,
  );
}

export function closeAuction(set: CardSet, state: State, { open, emit }: Context<Event>): void {
  const { block, bid } = state;
  state.block = null;
  state.bid = null;
  if (block === null) return;
  if (bid === null) {
    state.discards.push(block);
    emit({ kind: 'unsold', face: open[block] });
    return;
  }
  const { seat, amount } = bid;
  payToBank(state, seat, amount);
  state.players[seat].specials.push(block);
  emit({ kind: 'sold', seat, face: open[block], amount });
  if (specialCard(set, open[block]).ability?.kind === 'helpers' && drawCards(state, seat, 'helpers', 1)) {
    emit({ kind: 'drew', seat, deck: 'helpers' });
  }
}
