import { type Card, type Context, HIDDEN, type Seat, type Sight } from '../../engine/game';
import { leaders, remove } from '../../engine/lists';
import { type ShowSymbol, SYMBOLS } from './card-types';
import { type CardSet, showCard, specialCard } from './cards';
import {
  abilities,
  type Event,
  HAND_LIMIT,
  type Move,
  type Player,
  payFromBank,
  type State,
  type Verdict,
} from './state';

function subsets(cards: readonly Card[], size: number): Card[][] {
  if (size === 0) return [[]];
  if (size === 1) return cards.map((card) => [card]);
  const found: Card[][] = [];
  for (let i = 0; i < cards.length; i++) {
    for (const rest of subsets(cards.slice(i + 1), size - 1)) found.push([cards[i], ...rest]);
  }
  return found;
}

export function performMoves(player: Player, sight: Sight): Move[] {
  const known = player.shows.filter((card) => sight[card] !== HIDDEN);
  return subsets(known, Math.min(player.round.acts, player.shows.length)).map((cards) => ({ kind: 'perform', cards }));
}

/** Cards come back only if the hand, helpers included, then holds at most seven. */
export function clearMoves(player: Player): Move[] {
  const room = Math.max(0, HAND_LIMIT - player.shows.length - (player.round.encore ? 0 : player.helpers.length));
  const moves: Move[] = [];
  for (let size = Math.min(room, player.stage.length); size >= 0; size--) {
    for (const keep of subsets(player.stage, size)) moves.push({ kind: 'clear', keep });
  }
  return moves;
}

export function perform(state: State, seat: Seat, cards: Card[], { open, emit }: Context<Event>): void {
  const player = state.players[seat];
  for (const card of cards) remove(player.shows, card);
  player.stage = [...cards];
  player.round.performed = [...cards];
  emit({ kind: 'performed', seat, faces: cards.map((card) => open[card]) });
}

/** The symbols that helpers and specials add to whatever a player performs this round. */
export function extraSymbols(set: CardSet, player: Player, open: Sight): ShowSymbol[] {
  const symbols = player.round.symbols.slice();
  for (const ability of abilities(set, player, open)) if (ability.kind === 'symbol') symbols.push(ability.symbol);
  return symbols;
}

export function winsTies(set: CardSet, player: Player, symbol: ShowSymbol, open: Sight): boolean {
  for (const card of player.specials) {
    const { ability } = specialCard(set, open[card]);
    if (ability?.kind === 'wins-ties' && (ability.only ?? symbol) === symbol) return true;
  }
  return false;
}

function symbolsShown(set: CardSet, player: Player, open: Sight): ShowSymbol[] {
  const symbols = extraSymbols(set, player, open);
  for (const card of player.stage) symbols.push(...showCard(set, open[card]).symbols);
  return symbols;
}

function helpsWith(
  set: CardSet,
  { players }: State,
  { symbol, counts, winner }: Verdict,
  open: Sight,
): Extract<Event, { kind: 'judged' }>['helped'] {
  const helped = [];
  for (const [seat, { specials, round }] of players.entries()) {
    for (const card of specials) {
      const { ability } = specialCard(set, open[card]);
      const tied = seat === winner && counts.indexOf(counts[seat]) !== counts.lastIndexOf(counts[seat]);
      const breaksTie = tied && ability?.kind === 'wins-ties' && (ability.only ?? symbol) === symbol;
      if (breaksTie || (ability?.kind === 'symbol' && ability.symbol === symbol))
        helped.push({ seat, face: open[card], breaksTie });
    }
    for (const added of round.symbols) {
      if (added !== symbol) continue;
      const face = set.cards.findIndex(
        (card) => card.kind === 'helper' && card.effect.kind === 'symbol' && card.effect.symbol === symbol,
      );
      helped.push({ seat, face, breaksTie: false });
    }
  }
  return helped;
}

/** Each symbol pays the one player who shows the most of it, at least one. Only a special breaks a tie. */
export function judge(set: CardSet, state: State, { open, emit }: Context<Event>): void {
  const shown = state.players.map((player) => symbolsShown(set, player, open));
  for (const symbol of SYMBOLS) {
    const counts = shown.map((symbols) => symbols.filter((other) => other === symbol).length);
    const best = leaders(
      counts.map((count, seat) => [count, Number(winsTies(set, state.players[seat], symbol, open))]),
    );
    const winner = best.length === 1 && counts[best[0]] > 0 ? best[0] : null;
    state.verdicts.push({ symbol, counts, winner });
    emit({ kind: 'judged', symbol, counts, winner, helped: helpsWith(set, state, { symbol, counts, winner }, open) });
    if (winner === null) continue;
    if (symbol === 'star') emit({ kind: 'coins', seat: winner, amount: payFromBank(state, winner, set.prizes.star) });
    else {
      state.players[winner].symbolPoints += set.prizes[symbol];
      emit({ kind: 'points', seat: winner, amount: set.prizes[symbol] });
    }
  }
}

export function clearStage(state: State, seat: Seat, keep: Card[], { open, emit }: Context<Event>): void {
  const player = state.players[seat];
  const discarded = player.stage.filter((card) => !keep.includes(card));
  player.shows.push(...keep);
  state.discards.push(...discarded);
  player.stage = [];
  player.round.cleared = true;
  emit({ kind: 'cleared', seat, kept: keep.map((card) => open[card]), discarded: discarded.map((card) => open[card]) });
}
