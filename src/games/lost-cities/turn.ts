import { type Context, HIDDEN, type Input, type Need, type Setup } from '../../engine/game';
import { range, remove, takeTop } from '../../engine/lists';
import { CARD_COUNT, COLOURS, cardValue, colourOf, isWager } from './cards';
import { turnedDown } from './moves';
import { type Event, HAND_SIZE, type Match, type Move, type Phase, type State } from './state';

export const COLOURED_DICE = 3;
const DICE = [6, 6, 6, 6, 6];

export function start({ seats, options }: Setup): State {
  return {
    loneCardNegative: options['lone-card'] === 'negative',
    phase: 'shuffle',
    turn: 0,
    players: range(seats).map(() => ({ hand: [], routes: COLOURS.map(() => []), tokens: COLOURS.map(() => 0) })),
    drawPile: range(CARD_COUNT),
    discardPile: [],
    buried: [],
    offer: [],
    dropped: null,
    supply: COLOURS.map(() => Number(options.tokens)),
    dice: [],
    bonusColours: [],
    end: null,
  };
}

export function resume(state: State, input: Input<Move>, context: Context<Event>): Need {
  if (input.kind === 'move') return play(state, input.move, context);
  if (input.kind === 'random') {
    if (state.phase === 'roll') return settleDice(state, input.values, context);
    state.turn = input.values[0];
    context.emit({ kind: 'started', seat: state.turn });
    return ask(state, 'place');
  }
  switch (state.phase) {
    case 'shuffle':
      state.phase = 'deal';
      return { kind: 'shuffle', piles: [[...state.drawPile]] };
    case 'deal':
      state.phase = 'first-player';
      for (const player of state.players) player.hand = takeTop(state.drawPile, HAND_SIZE);
      return { kind: 'show', showings: state.players.map((player, to) => ({ cards: [...player.hand], to })) };
    case 'first-player':
      return { kind: 'random', sides: [state.players.length] };
    case 'mix-hand':
      state.phase = 'look-again';
      return { kind: 'show', showings: [{ cards: [...state.players[state.turn].hand], to: state.turn }] };
    case 'look-again':
      return ask(state, 'forfeit');
    default:
      return ask(state, 'keep');
  }
}

function ask(state: State, phase: Phase): Need {
  state.phase = phase;
  return { kind: 'move', seats: [state.turn] };
}

function play(state: State, move: Move, context: Context<Event>): Need {
  const { open, emit } = context;
  const seat = state.turn;
  const player = state.players[seat];
  switch (move.kind) {
    case 'place': {
      const bonus = state.phase === 'bonus';
      remove(player.hand, move.card);
      player.routes[colourOf(open[move.card])].push(move.card);
      emit({ kind: 'placed', seat, face: open[move.card], bonus });
      if (player.routes.every((route) => route.length > 0)) return finish(state, 'routes', context);
      return ask(state, bonus ? 'draw' : 'roll');
    }
    case 'stuck':
      emit({ kind: 'stuck', seat, face: open[move.card], hand: player.hand.map((card) => open[card]) });
      remove(player.hand, move.card);
      state.discardPile.push(move.card);
      state.dropped = move.card;
      return ask(state, 'draw');
    case 'roll':
      return { kind: 'random', sides: DICE };
    case 'skip':
      return ask(state, 'draw');
    case 'forfeit':
      remove(player.hand, move.card);
      state.discardPile.push(move.card);
      state.buried.push(move.card);
      emit({ kind: 'forfeited', seat });
      return ask(state, 'draw');
    case 'draw':
      state.offer = takeTop(state.drawPile, 2);
      return { kind: 'show', showings: [{ cards: [...state.offer], to: seat }] };
    case 'keep': {
      const other = turnedDown(state, move.card);
      player.hand.push(move.card);
      state.discardPile.push(other);
      state.offer = [];
      emit({ kind: 'drew', seat, discarded: open[other] });
      if (state.drawPile.length === 0) return finish(state, 'deck', context);
      return player.hand.length < HAND_SIZE ? ask(state, 'draw') : nextTurn(state);
    }
    case 'take': {
      const [card] = takeTop(state.discardPile, 1);
      player.hand.push(card);
      emit({ kind: 'took', seat, face: open[card] });
      return nextTurn(state);
    }
  }
}

function settleDice(state: State, dice: number[], { open, emit }: Context<Event>): Need {
  const seat = state.turn;
  const { hand, routes, tokens } = state.players[seat];
  state.dice = [...dice];
  const matches = dice.flatMap((value, die): Match[] => {
    if (die < COLOURED_DICE)
      return value > 0 && routes[value - 1].length > 0 ? [{ die, colour: value - 1, card: null }] : [];
    const equal = routes.flat().filter((card) => !isWager(open[card]) && cardValue(open[card]) === value);
    return equal.map((card) => ({ die, colour: colourOf(open[card]), card }));
  });
  emit({ kind: 'rolled', seat, dice, matches });

  for (const { colour, card } of matches) {
    if (card !== null || state.supply[colour] === 0) continue;
    state.supply[colour]--;
    tokens[colour]++;
    emit({ kind: 'token', seat, colour });
  }

  const white = matches.filter(({ card }) => card !== null);
  state.bonusColours = range(COLOURS.length).filter((colour) => white.some((match) => match.colour === colour));
  if (state.bonusColours.length > 0) return ask(state, 'bonus');
  if (matches.length > 0) return ask(state, 'draw');
  if (hand.every((card) => open[card] === HIDDEN)) return ask(state, 'forfeit');
  // The opponent has seen some of this hand, and could tell which card goes face down unless it is mixed first.
  state.phase = 'mix-hand';
  return { kind: 'shuffle', piles: [[...hand]] };
}

function nextTurn(state: State): Need {
  state.turn = (state.turn + 1) % state.players.length;
  state.dropped = null;
  state.bonusColours = [];
  return ask(state, 'place');
}

function finish(state: State, end: 'deck' | 'routes', { emit }: Context<Event>): Need {
  state.phase = 'over';
  state.end = end;
  emit({ kind: 'ended', seat: state.turn, end });
  return { kind: 'over' };
}
