import { HIDDEN } from '../../../src/engine/game';
import { range, sum } from '../../../src/engine/lists';
import { OpenDealer } from '../../../src/engine/open-dealer';
import { firstPosition, legalMoves } from '../../../src/engine/position';
import { meepleCircusOf } from '../../../src/games/meeple-circus/game';
import { COINS } from '../../../src/games/meeple-circus/round';
import { VERSION_1 } from '../../../src/games/meeple-circus/version-1';

const words = (text) => text.split(' ').filter(Boolean);

/** Acts that tie with each other on every symbol: one star each. */
const TIED_ACTS = ['bells', 'top-spinner', 'parrot', 'gong', 'pahlavan'];

/**
 * Lays out the start of an auction that seat 0 opens, with cards named by id and decks given from the top. A player
 * has three coins and one star to perform unless told otherwise. Moves are written as `'0 bid 2'` or `'1 magpie 0'`.
 */
export function layOut(
  players,
  {
    deck = 'daf dohol ney sorna',
    helperDeck = '',
    specials = 'golden-cup',
    round = 1,
    bank = undefined,
    set = VERSION_1,
  } = {},
) {
  const [meepleCircus, CARDS] = [meepleCircusOf(set), set.cards];
  const position = firstPosition(meepleCircus, { seats: players.length, options: {} });
  const { state, open, seenBy } = position;
  const spare = range(CARDS.length);
  const take = (text = '') =>
    words(text).map((id) => {
      const index = spare.findIndex((card) => CARDS[card].id === id);
      if (index < 0) throw new Error(`There is no ${id} left`);
      return spare.splice(index, 1)[0];
    });

  open.fill(HIDDEN);
  for (const [seat, { shows = TIED_ACTS[seat], helpers, owns, coins = 3, points = 0 }] of players.entries()) {
    const player = state.players[seat];
    Object.assign(player, { shows: take(shows), helpers: take(helpers), specials: take(owns), coins });
    player.symbolPoints = points;
    for (const card of [...player.shows, ...player.helpers]) seenBy[card] = 1 << seat;
    for (const card of player.specials) open[card] = card;
  }
  const coming = take(specials);
  Object.assign(state, {
    phase: 'new-round',
    round: round - 1,
    first: round === 1 ? 0 : players.length - 1,
    bank: bank ?? COINS - sum(state.players.map(({ coins }) => coins)),
    buyDeck: take(deck).reverse(),
    helperDeck: take(helperDeck).reverse(),
    specialDeck: [...spare.filter((card) => CARDS[card].kind === 'special'), ...coming.reverse()],
  });
  position.need = { kind: 'show', showings: [] };

  const events = [];
  const dealer = new OpenDealer(meepleCircus, position, range(CARDS.length), undefined);
  dealer.onEvent = (event) => events.push(event);
  dealer.deal();

  const ids = (cards) => cards.map((card) => CARDS[card].id);
  const write = (move) => {
    if (move.kind === 'helper') return [CARDS[move.card].id, move.target ?? []].flat().join(' ');
    return [move.kind, move.amount ?? ids(move.cards ?? move.keep ?? [])].flat().join(' ');
  };
  const listed = (seat) => legalMoves(meepleCircus, position, seat, dealer.sight(seat));
  const view = (seat) => meepleCircus.view(state, dealer.sight(seat));
  const game = {
    dealer,
    state,
    events,
    view,
    moves: (seat) => listed(seat).map(write),
    coins: () => state.players.map((player) => player.coins),
    points: () => view(0).players.map((player) => player.points),
    outcome: () => meepleCircus.outcome(state, open),
    /** What one seat sees of another's show cards or helpers, with `?` for a hidden one. */
    sees: (seat, owner, pile = 'shows') =>
      view(seat)
        .players[owner][pile].map(({ face }) => CARDS[face]?.id ?? '?')
        .join(' '),
    play(...moves) {
      for (const text of moves) {
        const seat = Number(text[0]);
        const move = listed(seat).find((legal) => write(legal) === text.slice(2));
        if (!dealer.play(seat, move)) throw new Error(`"${text}" is not among: ${game.moves(seat).join(', ')}`);
      }
      return game;
    },
    /** Plays on to the next such phase: all pass, buy nothing, perform their first cards and keep what they can. */
    skipTo(phase) {
      do {
        const [seat] = dealer.onTurn;
        const moves = listed(seat);
        dealer.play(seat, moves.find(({ kind }) => kind === 'pass' || kind === 'done') ?? moves[0]);
      } while (state.phase !== phase);
      return game;
    },
  };
  return game;
}
