import type { Card, Context, Input, Need, Seat, Setup, Sight } from '../../engine/game';
import { clockwise, range, reorder, reorderSides, takeTop } from '../../engine/lists';
import { closeAuction, nextBidder, raise } from './auction';
import { buy, nextBuyer, payIncome, takeFreeCard } from './buying';
import type { CircusCard } from './card-types';
import { type CardSet, priceOf } from './cards';
import { playHelper, seatsWithHelpers } from './helper-cards';
import { publicPoints } from './score';
import { clearStage, judge, perform } from './stage';
import {
  drawCards,
  type Event,
  freshMarks,
  hasAbility,
  type Move,
  payFromBank,
  ROUNDS,
  type State,
  seatsWhere,
} from './state';

/** Twenty coins worth 1 and twenty worth 2. */
export const COINS = 60;
const STARTING = { shows: 5, helpers: 3, coins: 3 };

function deckOf(set: CardSet, kind: CircusCard['kind']): Card[] {
  return range(set.cards.length).filter((card) => set.cards[card].kind === kind);
}

export function start(set: CardSet, { seats }: Setup): State {
  return {
    phase: 'shuffle',
    round: 0,
    first: 0,
    turn: 0,
    players: range(seats).map(() => ({
      shows: [],
      helpers: [],
      stage: [],
      specials: [],
      coins: 0,
      symbolPoints: 0,
      round: freshMarks(),
    })),
    bank: COINS,
    buyDeck: deckOf(set, 'show'),
    helperDeck: deckOf(set, 'helper'),
    specialDeck: deckOf(set, 'special'),
    discards: [],
    block: null,
    bid: null,
    verdicts: [],
    showings: [],
  };
}

export function resume(set: CardSet, state: State, input: Input<Move>, context: Context<Event>): Need {
  if (input.kind === 'move') play(set, state, input.seat, input.move, context);
  else if (input.kind === 'random') deal(state, input.values);
  else if (input.kind === 'revealed') for (const { seat, move } of input.choices) play(set, state, seat, move, context);
  else if (input.kind === 'chosen') {
    state.players[input.seat].round.chosen = true;
    context.emit({ kind: 'chosen', seat: input.seat });
  }
  for (;;) {
    if (state.showings.length > 0) return { kind: 'show', showings: state.showings.splice(0) };
    const need = proceed(set, state, context);
    if (need) return need;
  }
}

/** Each kind of back was shuffled by itself; the prices are mixed here, in public. */
function deal(state: State, [first, ...order]: number[]): void {
  state.first = first;
  state.buyDeck = reorder(state.buyDeck, order);
  for (const seat of range(state.players.length)) {
    drawCards(state, seat, 'shows', STARTING.shows);
    drawCards(state, seat, 'helpers', STARTING.helpers);
    payFromBank(state, seat, STARTING.coins);
  }
  state.phase = 'new-round';
}

function play(set: CardSet, state: State, seat: Seat, move: Move, context: Context<Event>): void {
  const { round } = state.players[seat];
  switch (move.kind) {
    case 'bid':
      raise(state, seat, move.amount, context);
      break;
    case 'pass':
      round.passed = true;
      context.emit({ kind: 'passed', seat });
      break;
    case 'buy':
      buy(set, state, seat, context);
      break;
    case 'free-card':
      takeFreeCard(state, seat, context);
      break;
    case 'done':
      round.shopped = true;
      break;
    case 'perform':
      perform(state, seat, move.cards, context);
      break;
    case 'clear':
      clearStage(state, seat, move.keep, context);
      break;
    case 'helper':
      playHelper(set, state, seat, move, context);
      break;
  }
}

function askOne(state: State, seat: Seat, cutIn: Seat[]): Need {
  state.turn = seat;
  return { kind: 'move', seats: [seat], cutIn };
}

/** Gives what the phase needs, or does the next thing that happens by itself. */
function proceed(set: CardSet, state: State, context: Context<Event>): Need | undefined {
  const { open, emit } = context;
  const { players } = state;
  switch (state.phase) {
    case 'shuffle': {
      state.phase = 'spread';
      const byPrice = [1, 2].map((price) => state.buyDeck.filter((card) => priceOf(set, card) === price));
      return { kind: 'shuffle', piles: [...byPrice, [...state.helperDeck], [...state.specialDeck]] };
    }
    case 'spread':
      return { kind: 'random', sides: [players.length, ...reorderSides(state.buyDeck.length)] };
    case 'new-round':
      startRound(set, state, open);
      return undefined;
    case 'turn-up':
      openAuction(set, state, context);
      return undefined;
    case 'auction': {
      const bidder = nextBidder(state);
      if (bidder !== undefined) return askOne(state, bidder, seatsWithHelpers(set, state, open));
      closeAuction(set, state, context);
      payIncome(set, state, context);
      state.phase = 'buy';
      return undefined;
    }
    case 'buy': {
      const cutIn = seatsWithHelpers(set, state, open);
      const buyer = nextBuyer(set, state, cutIn, open);
      if (buyer !== undefined) return askOne(state, buyer, cutIn);
      state.phase = 'perform';
      return undefined;
    }
    case 'perform': {
      const choosing = seatsWhere(state, ({ shows, round }) => shows.length > 0 && !round.chosen);
      if (choosing.length > 0) return { kind: 'secret', seats: choosing, cutIn: seatsWithHelpers(set, state, open) };
      const unrevealed = seatsWhere(state, ({ stage, round }) => round.chosen && stage.length === 0);
      if (unrevealed.length > 0) return { kind: 'reveal', seats: unrevealed };
      judge(set, state, context);
      state.phase = 'clear';
      return undefined;
    }
    case 'clear': {
      const clearing = seatsWhere(state, ({ round }) => !round.cleared);
      if (clearing.length > 0) return { kind: 'move', seats: clearing, cutIn: seatsWithHelpers(set, state, open) };
      state.phase = state.round < ROUNDS ? 'new-round' : 'count';
      if (state.phase === 'count')
        state.showings.push({ cards: ([] as Card[]).concat(...players.map(({ shows }) => shows)), to: 'all' });
      return undefined;
    }
    case 'count':
      state.phase = 'over';
      emit({ kind: 'ended' });
      return undefined;
    case 'over':
      return { kind: 'over' };
  }
}

function startRound(set: CardSet, state: State, open: Sight): void {
  state.round++;
  if (state.round > 1) {
    const points = state.players.map((player) => publicPoints(set, player, open));
    const fewest = Math.min(...points);
    [state.first] = clockwise(state.first + 1, points.length).filter((seat) => points[seat] === fewest);
  }
  state.turn = state.first;
  state.verdicts = [];
  for (const player of state.players) player.round = freshMarks();
  [state.block] = takeTop(state.specialDeck, 1);
  state.showings.push({ cards: [state.block], to: 'all' });
  state.phase = 'turn-up';
}

function openAuction(set: CardSet, state: State, { open, emit }: Context<Event>): void {
  if (state.block !== null) emit({ kind: 'round', round: state.round, first: state.first, special: open[state.block] });
  for (const [seat, player] of state.players.entries()) {
    if (hasAbility(set, player, 'helpers', open) && drawCards(state, seat, 'helpers', 1)) {
      emit({ kind: 'drew', seat, deck: 'helpers' });
    }
  }
  state.phase = 'auction';
}
