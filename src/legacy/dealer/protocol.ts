import { choose, reveal } from './choosing';
import { roll, showCards, shufflePiles } from './dealing';
import { endGame } from './ending';
import { publishKeys } from './keying';
import type { Protocol, Sitting, Task } from './task';

/** The sealed dealer: a whole game as a sequence of steps. It gives the last step, which never has to close. */
export function* sealedGame(sitting: Sitting): Protocol<Task> {
  yield* publishKeys(sitting);
  for (;;) {
    const { need } = sitting.position;
    if (need.kind === 'over') return yield* endGame(sitting);
    if (need.kind === 'shuffle') yield* shufflePiles(sitting, need.piles);
    else if (need.kind === 'show') yield* showCards(sitting, need.showings);
    else if (need.kind === 'random') yield* roll(sitting, need.sides);
    else if (need.kind === 'reveal') yield* reveal(sitting);
    else yield* choose(sitting);
  }
}
