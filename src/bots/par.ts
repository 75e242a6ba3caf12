import type { Options } from '../engine/game';
import { OpenDealer } from '../engine/open-dealer';
import { findGame, type Shelf } from '../engine/playable';
import type { Level } from './levels';
import { cutIn, think } from './thinker';

export interface OpenDeal {
  game: string;
  version: number;
  options: Options;
  seats: readonly { bot: Level | null }[];
  seed: number;
  botSeed: number;
}

const MOST_MOVES = 20_000;

/** Each seat's score when the normal bot plays a deal in every person's place. */
export function par(shelf: Shelf, { game, version, options, seats, seed, botSeed }: OpenDeal): number[] {
  const playable = findGame(shelf, game, version);
  if (!playable) throw new Error(`There is no game ${game}`);
  const dealer = OpenDealer.start(playable.game, { seats: seats.length, options }, seed);
  const { position } = dealer;
  const thought = (seat: number) => ({
    position,
    seat,
    sight: dealer.sight(seat),
    level: seats[seat].bot ?? 'normal',
    seed: botSeed,
  });
  const cutsIn = (_: unknown, seat: number): boolean => {
    const move = cutIn(playable, thought(seat));
    return move !== undefined && dealer.play(seat, move);
  };
  for (let made = 0; made < MOST_MOVES && !dealer.over; made++) {
    const [seat] = dealer.onTurn;
    if (!seats.some(cutsIn)) dealer.play(seat, think(shelf, { game, version, ...thought(seat) }));
  }
  return playable.game.outcome(position.state, position.open).scores;
}
