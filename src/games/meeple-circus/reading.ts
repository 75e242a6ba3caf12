/** How a practised player weighs an act: against what each rival is likely to show, given the cards that they took back. */
import { type Face, HIDDEN, type Seat, type Sight } from '../../engine/game';
import { range } from '../../engine/lists';
import { type ShowSymbol, SYMBOLS } from './card-types';
import { type CardSet, showCard } from './cards';
import { extraSymbols, winsTies } from './stage';
import { freshMarks, type Player, ROUNDS, type State } from './state';
import { actWorth, prizeWorth } from './worth';

/** By symbol and then by count, the chance that an act shows exactly so many. */
type Odds = number[][];

/** How many cards that nobody has seen a rival usually has to choose from. */
const UNSEEN = 4;
const NOBODY: Player = {
  shows: [],
  helpers: [],
  stage: [],
  specials: [],
  coins: 0,
  symbolPoints: 0,
  round: freshMarks(),
};

/** What a newcomer performs: the most promising card in hand. */
interface Forecast {
  /** By face, how promising it is, from 1 up. */
  ranks: number[];
  /** By the rank of the best card that the hand is known to hold, or 0 for none. */
  odds: Odds[];
  /** Likewise, with a second act beside it. */
  doubled: Odds[];
}

function count(symbols: readonly ShowSymbol[], symbol: ShowSymbol): number {
  let found = 0;
  for (const other of symbols) if (other === symbol) found++;
  return found;
}

function forecast(set: CardSet, state: State): Forecast {
  const faces = range(set.cards.length);
  const promise = (face: Face): number => actWorth(set, state, NOBODY, [face], faces);
  const shows = faces.filter((face) => set.cards[face].kind === 'show').sort((a, b) => promise(a) - promise(b));
  const noneAbove = (rank: number): number => (rank / shows.length) ** UNSEEN;
  const odds = range(shows.length + 1).map((known) =>
    SYMBOLS.map((symbol) => {
      const chances = [0, 0, 0, 0];
      for (let rank = Math.max(1, known); rank <= shows.length; rank++) {
        const chance = noneAbove(rank) - (rank === known ? 0 : noneAbove(rank - 1));
        chances[count(showCard(set, shows[rank - 1]).symbols, symbol)] += chance;
      }
      return chances;
    }),
  );
  const doubled = odds.map((first) => first.map((chances, index) => both(chances, odds[0][index])));
  return { ranks: faces.map((face) => shows.indexOf(face) + 1), odds, doubled };
}

/** The odds for two acts together. */
function both(first: readonly number[], second: readonly number[]): number[] {
  const chances = Array<number>(first.length + second.length - 1).fill(0);
  for (let i = 0; i < first.length; i++) for (let j = 0; j < second.length; j++) chances[i + j] += first[i] * second[j];
  return chances;
}

/** What an act that shows these cards is worth to one seat at one moment. */
export type Reading = (faces: readonly Face[]) => number;

/** More of a symbol than this is taken to win no oftener. */
const MOST = 6;

/** By a seat's own count of one symbol: its chance of the prize, less a share of the chance that a rival takes it. */
function chancesOf(set: CardSet, { players }: State, seat: Seat, rivals: Odds[], index: number, open: Sight): number[] {
  const symbol = SYMBOLS[index];
  const wins = [0, 1, 1, 1, 1, 1, 1];
  const holds = [1, 1, 1, 1, 1, 1, 1];
  for (let other = 0; other < players.length; other++) {
    if (other === seat) continue;
    const rival = players[other];
    const chances = rivals[other][index];
    const edge = Number(winsTies(set, players[seat], symbol, open)) - Number(winsTies(set, rival, symbol, open));
    const extra = count(extraSymbols(set, rival, open), symbol);
    let fewer = 0;
    for (let own = 0; own <= MOST; own++) {
      const level = own >= extra && own - extra < chances.length ? chances[own - extra] : 0;
      wins[own] *= edge > 0 ? fewer + level : fewer;
      holds[own] *= edge < 0 && own > 0 ? fewer : fewer + level;
      fewer += level;
    }
  }
  return wins.map((win, own) => win - (1 - holds[own]) / (players.length - 1));
}

/** Gives a maker of readings. It looks only at what is open to all. */
export function reader(set: CardSet): (state: State, seat: Seat, open: Sight) => Reading {
  // A forecast depends only on the number of players, and on whether coins can still be spent.
  const forecasts: Forecast[] = [];
  const counts = set.cards.map((card) =>
    SYMBOLS.map((symbol) => (card.kind === 'show' ? count(card.symbols, symbol) : 0)),
  );
  return (state, seat, open) => {
    const key = 2 * state.players.length + Number(state.round === ROUNDS);
    forecasts[key] ??= forecast(set, state);
    const { ranks, odds, doubled } = forecasts[key];
    const rivals = state.players.map(({ shows, round }) => {
      let known = 0;
      for (const card of shows) if (open[card] !== HIDDEN) known = Math.max(known, ranks[open[card]]);
      return (round.acts > 1 ? doubled : odds)[known];
    });
    const extras = extraSymbols(set, state.players[seat], open);
    const symbols = SYMBOLS.map((symbol, index) => ({
      prize: prizeWorth(set, state, symbol),
      extra: count(extras, symbol),
      chances: chancesOf(set, state, seat, rivals, index, open),
    }));
    return (faces) => {
      let worth = 0;
      for (let index = 0; index < symbols.length; index++) {
        const { prize, extra, chances } = symbols[index];
        let shown = extra;
        for (const face of faces) shown += counts[face][index];
        worth += prize * chances[Math.min(shown, MOST)];
      }
      return worth;
    };
  };
}
