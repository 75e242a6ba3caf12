/** How a practised player weighs an act: against what each rival is likely to show, given the cards that they took back. */
import { type Card, type Face, HIDDEN, type Seat, type Sight } from '../../engine/game';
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
  return { ranks: faces.map((face) => shows.indexOf(face) + 1), odds };
}

/** The odds for two acts together. */
function both(first: readonly number[], second: readonly number[]): number[] {
  const chances = Array<number>(first.length + second.length - 1).fill(0);
  for (let i = 0; i < first.length; i++) for (let j = 0; j < second.length; j++) chances[i + j] += first[i] * second[j];
  return chances;
}

export type ActReader = (state: State, seat: Seat, cards: readonly Card[], sight: Sight, open: Sight) => number;

/** Gives the worth of an act: the prizes that it may win, less a share of those that it lets rivals win. */
export function actReader(set: CardSet): ActReader {
  // A forecast depends only on the number of players, and on whether coins can still be spent.
  const forecasts: Forecast[] = [];
  return (state, seat, cards, sight, open) => {
    const { players } = state;
    const key = 2 * players.length + Number(state.round === ROUNDS);
    forecasts[key] ??= forecast(set, state);
    const { ranks, odds } = forecasts[key];
    const own = extraSymbols(set, players[seat], open);
    for (const card of cards) own.push(...showCard(set, sight[card]).symbols);
    const [wins, holds] = [
      [1, 1, 1],
      [1, 1, 1],
    ];
    for (let other = 0; other < players.length; other++) {
      if (other === seat) continue;
      const rival = players[other];
      let known = 0;
      for (const card of rival.shows) if (open[card] !== HIDDEN) known = Math.max(known, ranks[open[card]]);
      const extras = extraSymbols(set, rival, open);
      for (let i = 0; i < SYMBOLS.length; i++) {
        const symbol = SYMBOLS[i];
        const chances = rival.round.acts > 1 ? both(odds[known][i], odds[0][i]) : odds[known][i];
        const edge = Number(winsTies(set, players[seat], symbol, open)) - Number(winsTies(set, rival, symbol, open));
        const ahead = count(own, symbol) - count(extras, symbol) + edge / 2;
        let [fewer, level] = [0, 0];
        for (let shown = 0; shown < chances.length; shown++) {
          if (shown < ahead) fewer += chances[shown];
          else if (shown === ahead) level += chances[shown];
        }
        wins[i] *= own.includes(symbol) ? fewer : 0;
        holds[i] *= fewer + level;
      }
    }
    let worth = 0;
    for (let i = 0; i < SYMBOLS.length; i++) {
      worth += prizeWorth(set, state, SYMBOLS[i]) * (wins[i] - (1 - holds[i]) / (players.length - 1));
    }
    return worth;
  };
}
