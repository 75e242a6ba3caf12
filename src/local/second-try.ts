import { guesser } from '../bots/guess';
import { bestRated } from '../bots/policy';
import { defaultOptions } from '../engine/game';
import { chanceFrom, OpenDealer } from '../engine/open-dealer';
import { copy } from '../engine/plain';
import { seededRandom } from '../engine/random';
import type { LocalRecord, Outset } from '../records/local-record';
import type { Replay } from './replay';
import type { Crossroads } from './review';

/**
 * A game that goes on from one choice of a finished one, against bots. Its player has since seen what came, so every card
 * that was hidden from them is dealt anew.
 */
export function secondTry(
  replay: Replay,
  { moment, before }: Crossroads,
  seed: number,
): { record: LocalRecord; outset: Outset } {
  const { game, knowledge, position, seat, sight } = moment;
  const seats = replay.seats.map(({ name, bot }, other) => ({ name, bot: other === seat ? null : (bot ?? 'normal') }));
  const deal = (): OpenDealer => {
    const random = seededRandom(seed);
    const dealer = new OpenDealer(game, copy(position), guesser(position, sight)(random), chanceFrom(random));
    dealer.unknownSecret = (other) => {
      const [{ state }, seen] = [dealer.position, dealer.sight(other)];
      return bestRated(knowledge, state, other, game.moves(state, other, seen), seen, random);
    };
    return dealer;
  };
  const options = defaultOptions(game);
  return {
    record: { format: 1, game: game.id, version: game.version, options, seats, seed, moves: [] },
    outset: { deal, before },
  };
}
