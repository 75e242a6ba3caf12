import { type Card, HIDDEN, type Sight } from '../../engine/game';
import { sum } from '../../engine/lists';
import { type CardSet, showCard, specialCard } from './cards';
import type { Player } from './state';

export interface Tally {
  /** Each special's points, with its bonus. */
  specials: number[];
  symbolPoints: number;
  /** The value of each show card in hand that `sight` knows. */
  hand: number[];
  coins: number;
}

export function tally(set: CardSet, player: Player, sight: Sight): Tally {
  const hand = player.shows.filter((card) => sight[card] !== HIDDEN).map((card) => showCard(set, sight[card]));
  const specialPoints = (card: Card): number => {
    const { points, ability } = specialCard(set, sight[card]);
    if (ability?.kind === 'coin-bonus') return points + Math.min(ability.most, player.coins);
    if (ability?.kind !== 'type-bonus') return points;
    return points + ability.points * hand.filter((show) => show.type === ability.type).length;
  };
  return {
    specials: player.specials.map(specialPoints),
    symbolPoints: player.symbolPoints,
    hand: hand.map((show) => show.value),
    coins: player.coins,
  };
}

export function total({ specials, symbolPoints, hand }: Tally): number {
  return sum(specials) + symbolPoints + sum(hand);
}

/** The points that everyone can count before the end: specials as printed, and symbol prizes. */
export function publicPoints(set: CardSet, player: Player, open: Sight): number {
  return sum(player.specials.map((card) => specialCard(set, open[card]).points)) + player.symbolPoints;
}
