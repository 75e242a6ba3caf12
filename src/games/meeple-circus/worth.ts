/** What things look worth to a sensible newcomer, in points. All of it reads only a seat's own cards and public ones. */
import type { Card, Face, Seat, Sight } from '../../engine/game';
import { type HelperEffect, type ShowSymbol, SYMBOLS } from './card-types';
import { type CardSet, priceOf, showCard, specialCard } from './cards';
import { habitsOf } from './habits';
import { extraSymbols, winsTies } from './stage';
import { HAND_LIMIT, hasAbility, type Player, ROUNDS, type State } from './state';

/** Coins are worth most while there are cards to buy with them. Spare ones may still win a later auction. */
export function coinsWorth(set: CardSet, state: State, player: Player, coins: number, sight: Sight): number {
  const roundsAhead = ROUNDS - state.round;
  const turns = roundsAhead + (player.round.shopped ? 0 : player.round.purchasesLeft);
  const wanted = hasAbility(set, player, 'free-card', sight)
    ? 0
    : HAND_LIMIT - player.shows.length - player.stage.length;
  const spent = Math.min(coins, 1.6 * Math.min(turns, wanted));
  const scoring = hasAbility(set, player, 'coin-bonus', sight) ? 0.8 : 0;
  const { spentCoin, spareCoin } = habitsOf(set);
  return spentCoin * spent + Math.max(scoring, roundsAhead > 0 ? spareCoin : 0.01) * (coins - spent);
}

/** What gaining coins is worth, or, with a negative change, what paying them costs. */
export function changeWorth(set: CardSet, state: State, player: Player, change: number, sight: Sight): number {
  return (
    coinsWorth(set, state, player, player.coins + change, sight) - coinsWorth(set, state, player, player.coins, sight)
  );
}

/** What winning the auction at this price gains. */
export function bidWorth(set: CardSet, state: State, player: Player, amount: number, sight: Sight): number {
  if (state.block === null) return 0;
  return specialWorth(set, state, player, sight[state.block], sight) + changeWorth(set, state, player, -amount, sight);
}

/** How many more show cards a player could end the round with, if they play a helper as they mean to. */
export function slack(player: Player): number {
  const helpers = player.round.encore ? 0 : player.helpers.length - (player.round.helpersPlayed === 0 ? 1 : 0);
  return HAND_LIMIT - player.shows.length - Math.max(0, helpers);
}

/** In a full hand a new card only replaces the performer, which is usually a cheap one. */
export function topCardWorth(set: CardSet, state: State, player: Player): number {
  const { unseenShow, crowding } = habitsOf(set);
  return unseenShow[priceOf(set, state.buyDeck[state.buyDeck.length - 1])] - (slack(player) > 0 ? 0 : crowding);
}

export function prizeWorth(set: CardSet, state: State, symbol: ShowSymbol): number {
  if (symbol !== 'star') return set.prizes[symbol];
  return state.round < ROUNDS ? habitsOf(set).starPrize : 0.1;
}

/** The prizes that an act may expect. */
export function actWorth(
  set: CardSet,
  state: State,
  player: Player,
  cards: readonly Card[],
  sight: Sight,
  added?: ShowSymbol,
): number {
  const counts = { star: 0, heart: 0, circle: 0 };
  for (const card of cards) for (const symbol of showCard(set, sight[card]).symbols) counts[symbol]++;
  for (const symbol of extraSymbols(set, player, sight)) counts[symbol]++;
  if (added) counts[added]++;
  const { outshows } = habitsOf(set);
  let worth = 0;
  for (const symbol of SYMBOLS) {
    if (counts[symbol] === 0) continue;
    const edge = winsTies(set, player, symbol, sight) ? 1 : 0;
    const prize = prizeWorth(set, state, symbol);
    worth += prize * outshows[Math.min(counts[symbol] + edge, outshows.length - 1)] ** (state.players.length - 1);
  }
  return worth;
}

/** What a show card scores in this player's hand. */
export function showWorth(set: CardSet, player: Player, face: Face, sight: Sight): number {
  const show = showCard(set, face);
  let worth = show.value;
  for (const card of player.specials) {
    const { ability } = specialCard(set, sight[card]);
    if (ability?.kind === 'type-bonus' && ability.type === show.type) worth += ability.points;
  }
  return worth;
}

export function specialWorth(set: CardSet, state: State, player: Player, face: Face, sight: Sight): number {
  const { points, ability } = specialCard(set, face);
  const rounds = ROUNDS - state.round + 1;
  const { eachRound } = habitsOf(set);
  switch (ability?.kind) {
    case undefined:
      return points;
    case 'type-bonus': {
      const held = player.shows.filter((card) => showCard(set, sight[card]).type === ability.type).length;
      return points + ability.points * (held + 0.15 * rounds);
    }
    case 'free-card':
      return points + eachRound.freeCard * Math.min(rounds, HAND_LIMIT - player.shows.length);
    case 'coin-bonus':
      return points + 0.3 * rounds;
    case 'income':
      return points + eachRound.income * ability.amount * rounds;
    case 'helpers':
    case 'symbol':
      return points + eachRound[ability.kind] * rounds;
    case 'wins-ties':
      return points + eachRound.winsTies * rounds;
  }
}

function bestAct(set: CardSet, state: State, player: Player, sight: Sight, added?: ShowSymbol): number {
  let best = 0;
  for (const card of player.shows) best = Math.max(best, actWorth(set, state, player, [card], sight, added));
  return best;
}

/** What a helper would bring if it were played now, beside the place that it frees in the hand. */
export function helperWorth(set: CardSet, state: State, seat: Seat, effect: HelperEffect, sight: Sight): number {
  const player = state.players[seat];
  switch (effect.kind) {
    case 'coins':
      return changeWorth(set, state, player, effect.amount, sight);
    case 'peek':
      return changeWorth(set, state, player, effect.coins, sight);
    case 'steal':
      return changeWorth(set, state, player, effect.amount, sight) + 1 / state.players.length;
    case 'match-bid':
      return 0;
    case 'extra-purchase':
      return slack(player) > player.round.purchasesLeft ? 1 : 0.1;
    case 'double-act':
      return habitsOf(set).doubleAct[slack(player) >= 0 ? 0 : 1];
    case 'encore':
      return slack(player) < 0 ? habitsOf(set).encore : 0;
    case 'symbol':
      return bestAct(set, state, player, sight, effect.symbol) - bestAct(set, state, player, sight);
  }
}
