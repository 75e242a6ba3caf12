import { type Context, HIDDEN, type Seat, type Sight } from '../../engine/game';
import { range, remove } from '../../engine/lists';
import { raise } from './auction';
import { couldBuyMore } from './buying';
import type { HelperEffect } from './card-types';
import { type CardSet, helperCard } from './cards';
import {
  cardsHeld,
  type Event,
  freeCoins,
  HAND_LIMIT,
  hasAbility,
  type Move,
  payFromBank,
  ROUNDS,
  type State,
  seatsWhere,
} from './state';

/** The seats that hold a helper and may still play one this round. All of this is public. */
export function seatsWithHelpers(set: CardSet, state: State, open: Sight): Seat[] {
  return seatsWhere(state, (player) => {
    return player.helpers.length > 0 && player.round.helpersPlayed < (hasAbility(set, player, 'helpers', open) ? 2 : 1);
  });
}

export function helperMoves(set: CardSet, state: State, seat: Seat, sight: Sight): Move[] {
  const moves: Move[] = [];
  for (const card of state.players[seat].helpers) {
    if (sight[card] === HIDDEN) continue;
    const { effect } = helperCard(set, sight[card]);
    if (!wouldWork(set, state, seat, effect, sight)) continue;
    if (effect.kind === 'steal') {
      for (const target of seatsToRob(state, seat)) moves.push({ kind: 'helper', card, target });
    } else moves.push({ kind: 'helper', card });
  }
  return moves;
}

function seatsToRob(state: State, seat: Seat): Seat[] {
  return range(state.players.length).filter((other) => other !== seat && freeCoins(state, other) > 0);
}

/** A helper that would do nothing can't be played. */
function wouldWork(set: CardSet, state: State, seat: Seat, effect: HelperEffect, open: Sight): boolean {
  const player = state.players[seat];
  const { round } = player;
  switch (effect.kind) {
    case 'coins':
      return state.bank > 0;
    case 'match-bid':
      return state.bid !== null && state.bid.seat !== seat && !round.passed && player.coins >= state.bid.amount;
    case 'extra-purchase':
      return couldBuyMore(set, state, seat, open);
    case 'double-act':
      return state.phase !== 'clear' && !round.chosen && round.acts === 1 && player.shows.length > 1;
    case 'peek':
      return state.round < ROUNDS;
    case 'steal':
      return true;
    case 'encore':
      return !round.cleared && !round.encore && cardsHeld(player) > HAND_LIMIT;
    case 'symbol':
      return state.phase !== 'clear';
  }
}

export function playHelper(
  set: CardSet,
  state: State,
  seat: Seat,
  move: Extract<Move, { kind: 'helper' }>,
  context: Context<Event>,
): void {
  const player = state.players[seat];
  const face = context.open[move.card];
  const { effect } = helperCard(set, face);
  remove(player.helpers, move.card);
  state.discards.push(move.card);
  player.round.helpersPlayed++;
  const { target } = move;
  context.emit(target === undefined ? { kind: 'helper', seat, face } : { kind: 'helper', seat, face, target });
  switch (effect.kind) {
    case 'coins':
      context.emit({ kind: 'coins', seat, amount: payFromBank(state, seat, effect.amount) });
      break;
    case 'match-bid':
      if (state.bid) raise(state, seat, state.bid.amount, context);
      break;
    case 'extra-purchase':
      player.round.purchasesLeft++;
      break;
    case 'double-act':
      player.round.acts = 2;
      break;
    case 'peek':
      // No helper looks into a hand: whatever a leaver has seen turns face up for everyone when a stand-in takes over.
      state.showings.push({ cards: state.specialDeck.slice(-1), to: seat });
      context.emit({ kind: 'coins', seat, amount: payFromBank(state, seat, effect.coins) });
      break;
    case 'steal':
      if (target !== undefined) steal(state, seat, target, effect.amount, context);
      break;
    case 'encore':
      player.round.encore = true;
      break;
    case 'symbol':
      player.round.symbols.push(effect.symbol);
      break;
  }
}

function steal(state: State, seat: Seat, from: Seat, most: number, { emit }: Context<Event>): void {
  const amount = Math.min(most, freeCoins(state, from));
  state.players[from].coins -= amount;
  state.players[seat].coins += amount;
  emit({ kind: 'stole', seat, from, amount });
}
