import type { CardSet } from './cards';

/** A newcomer's rules of thumb for one version's cards and prizes. All but the chances are in points. */
export interface Habits {
  /** By a count of one symbol, the chance that one rival shows fewer. */
  outshows: readonly number[];
  /** By price, what an unseen show card adds to a hand. */
  unseenShow: readonly number[];
  /** What a new card costs a full hand, which then can't take its act back. */
  crowding: number;
  /** A coin that will buy a card, and one that is kept for a later auction. */
  spentCoin: number;
  spareCoin: number;
  /** The prize for stars, before the last round. */
  starPrize: number;
  /** What these abilities bring in each round that is left. */
  eachRound: { freeCard: number; income: number; helpers: number; symbol: number; winsTies: number };
  /** A second act, with room to take both back and without. */
  doubleAct: readonly [number, number];
  encore: number;
  /** Whether the stronger bots know a practised player's ways with these cards. */
  practised: boolean;
  /** As in `Knowledge`. */
  margin: number;
}

/** By version. Seeded games among bots depend on these, so those of a released version stay as they are. */
const HABITS: Readonly<Record<number, Habits>> = {
  1: {
    outshows: [0, 0.35, 0.68, 0.92, 0.99],
    unseenShow: [0, 1.7, 2.4],
    crowding: 1.1,
    spentCoin: 1.2,
    spareCoin: 0.6,
    starPrize: 2,
    eachRound: { freeCard: 1.6, income: 0.7, helpers: 0.5, symbol: 0.5, winsTies: 0.9 },
    doubleAct: [1.8, 0.8],
    encore: 1.5,
    practised: false,
    margin: 3,
  },
  2: {
    outshows: [0, 0.3, 0.55, 0.78, 0.97],
    unseenShow: [0, 1.8, 2.8],
    crowding: 1.5,
    spentCoin: 1.6,
    spareCoin: 1.5,
    starPrize: 4,
    eachRound: { freeCard: 1.6, income: 1.1, helpers: 1.2, symbol: 2.2, winsTies: 2.5 },
    doubleAct: [5, 4],
    encore: 1.5,
    practised: true,
    margin: 8,
  },
};

export function habitsOf({ version }: CardSet): Habits {
  return HABITS[version];
}
