import type { Knowledge } from '../../engine/knowledge';
import type { CardSet } from './cards';
import { cutInWorth } from './cutting-in';
import { habitsOf } from './habits';
import { rate } from './newcomer';
import { practisedPlayer } from './practised';
import { tally, total } from './score';
import type { Move, State } from './state';
import { coinsWorth } from './worth';

/** Nearly all that a long search finds, it finds in the auction, so that is where the levels differ. */
const PLAY_OUTS = {
  normal: { auction: 0, other: 200 },
  hard: { auction: 1500, other: 400 },
};

export function knowledgeOf(set: CardSet): Knowledge<State, Move> {
  const { practised, margin } = habitsOf(set);
  const basics: Knowledge<State, Move> = {
    rate: (state, seat, move, sight) => rate(set, state, seat, move, sight),
    estimate: (state, faces) =>
      state.players.map(
        (player) => total(tally(set, player, faces)) + coinsWorth(set, state, player, player.coins, faces),
      ),
    horizon: 200,
    margin,
    playOuts: 200,
  };
  if (!practised) return basics;
  return {
    ...basics,
    practised: practisedPlayer(set),
    rateCutIn: (state, seat, move, sight) => cutInWorth(set, state, seat, move, sight),
    playOutsAt: (state, level) => PLAY_OUTS[level][state.phase === 'auction' ? 'auction' : 'other'],
  };
}
