import { choose, reveal } from './choosing';
import type { Deal } from './deal';
import { roll, showCards, shufflePiles } from './dealing';
import { endGame } from './ending';
import { publishKeys } from './keying';
import type { Protocol, Task } from './task';

/** The sealed dealer: a whole game as a sequence of steps. It gives the last step, which never has to close. */
export function* sealedGame(deal: Deal): Protocol<Task> {
  yield* publishKeys(deal);
  for (;;) {
    const { need } = deal.position;
    if (need.kind === 'over') return yield* endGame(deal);
    if (need.kind === 'shuffle') yield* shufflePiles(deal, need.piles);
    else if (need.kind === 'show') yield* showCards(deal, need.showings);
    else if (need.kind === 'random') yield* roll(deal, need.sides);
    else if (need.kind === 'reveal') yield* reveal(deal);
    else yield* choose(deal);
  }
}
