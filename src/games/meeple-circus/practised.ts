/** How a practised player differs from a newcomer. The amounts, in points, were chosen by playing the two against each other. */
import type { Seat, Sight } from '../../engine/game';
import type { Knowledge } from '../../engine/knowledge';
import type { HelperEffect } from './card-types';
import { type CardSet, helperCard } from './cards';
import { performingCost, rate } from './newcomer';
import { type Reading, reader } from './reading';
import { hasRoom, type Move, ROUNDS, type State } from './state';
import { bidWorth } from './worth';

/** A special that a seat wins is also one that no rival does. */
const DENIAL = 2;
/** A bid that a rival can beat gains only this share of one that none can. */
const OPEN_BID = 0.4;
/** A helper that brings coins goes ahead of the same bid without them. */
const HELPER_FIRST = 1;
/** Coins are worth taking early, while there are auctions left to spend them on. */
const EARLY_COINS = 3;

/** The most that any rival who is still in could bid. */
function richestRival({ players }: State, seat: Seat, robbed?: Seat, stolen = 0): number {
  let most = 0;
  for (let other = 0; other < players.length; other++) {
    if (other === seat || players[other].round.passed) continue;
    most = Math.max(most, players[other].coins - (other === robbed ? stolen : 0));
  }
  return most;
}

function rateBid(state: State, seat: Seat, amount: number, plain: number): number {
  const worth = plain + DENIAL;
  return worth > 0 && amount < richestRival(state, seat) ? worth * OPEN_BID : worth;
}

function coinsBrought(effect: HelperEffect): number {
  if (effect.kind === 'peek') return effect.coins;
  return effect.kind === 'coins' || effect.kind === 'steal' ? effect.amount : 0;
}

function rateHelper(
  set: CardSet,
  state: State,
  seat: Seat,
  move: Extract<Move, { kind: 'helper' }>,
  sight: Sight,
  plain: number,
): number {
  const { effect } = helperCard(set, sight[move.card]);
  const brought = coinsBrought(effect);
  if (state.phase !== 'auction') return brought > 0 && state.round < ROUNDS ? plain + EARLY_COINS : plain;
  const player = state.players[seat];
  const standing = state.bid?.amount ?? 0;
  if (effect.kind === 'match-bid') return rateBid(state, seat, standing, plain);
  if (brought === 0 || !hasRoom(player)) return plain;
  // Coins are fetched for a bid that no rival can beat.
  const price = Math.max(standing + 1, richestRival(state, seat, move.target, brought));
  const richer = { ...player, coins: player.coins + brought };
  if (price > richer.coins) return plain;
  return bidWorth(set, state, richer, price, sight) + DENIAL + HELPER_FIRST;
}

export function practisedPlayer(set: CardSet): Knowledge<State, Move>['practised'] {
  const readingOf = reader(set);
  return (state, seat, sight, open) => {
    let read: Reading | undefined;
    return {
      rate(move) {
        if (move.kind === 'perform') {
          read ??= readingOf(state, seat, open);
          return (
            read(move.cards.map((card) => sight[card])) - performingCost(set, state.players[seat], move.cards, sight)
          );
        }
        const plain = rate(set, state, seat, move, sight);
        if (move.kind === 'bid') return rateBid(state, seat, move.amount, plain);
        return move.kind === 'helper' ? rateHelper(set, state, seat, move, sight, plain) : plain;
      },
    };
  };
}
