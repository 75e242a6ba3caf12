import { HIDDEN, type Seat, type Seen, type Sight, seen } from '../../engine/game';
import { sum } from '../../engine/lists';
import type { Colour } from './cards';
import { routeScore, routeValues, tokenScore, totalScore } from './score';
import type { Phase, State } from './state';

export interface PlayerView {
  hand: Seen[];
  routes: { cards: Seen[]; score: number; tokens: number }[];
  tokenPoints: number;
  score: number;
}

export interface View {
  phase: Phase;
  turn: Seat;
  players: PlayerView[];
  drawPile: number;
  discardPile: Seen[];
  offer: Seen[];
  supply: number[];
  dice: number[];
  bonusColours: Colour[];
}

export function view(state: State, sight: Sight): View {
  const { phase, turn, supply, dice, bonusColours } = state;
  return {
    phase,
    turn,
    supply: [...supply],
    dice: [...dice],
    bonusColours: [...bonusColours],
    drawPile: state.drawPile.length,
    discardPile: state.discardPile.map((card) => ({ card, face: state.buried.includes(card) ? HIDDEN : sight[card] })),
    offer: seen(state.offer, sight),
    players: state.players.map((player) => ({
      hand: seen(player.hand, sight).sort((a, b) => a.face - b.face),
      routes: routeValues(player, sight).map((values, colour) => ({
        cards: seen(player.routes[colour], sight),
        score: routeScore(values, state.loneCardNegative),
        tokens: player.tokens[colour],
      })),
      tokenPoints: sum(player.tokens.map(tokenScore)),
      score: totalScore(state, player, sight),
    })),
  };
}
