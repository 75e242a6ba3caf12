import { colourOf } from '../../src/games/lost-cities/cards';
import type { Event } from '../../src/games/lost-cities/state';
import type { Key } from '../../src/games/lost-cities/texts.en';
import type { View } from '../../src/games/lost-cities/view';
import type { Cue, CueContext } from '../common/cue';

/** Beats until the dice lie still. */
const THROW = 2.5;

export function cues(event: Event, { after, seat }: CueContext<View, Event, Key>): Cue[] {
  const ours = event.seat === seat;
  const top = after.discardPile.slice(-1).map(({ card }) => `card ${card}`);
  switch (event.kind) {
    case 'started':
      return [{ beats: 2 }];
    case 'placed': {
      const { card } = after.players[event.seat].routes[colourOf(event.face)].cards.slice(-1)[0];
      return ours ? [{ beats: 1.3 }] : [{ beats: 1.3 }, { beats: 2, spots: [`card ${card}`] }];
    }
    case 'rolled': {
      const arrows = event.matches.map(({ die, colour, card }): [string, string] => [
        `die ${die}`,
        card === null ? `route ${event.seat} ${colour}` : `card ${card}`,
      ]);
      return [
        { beats: THROW },
        { beats: arrows.length > 0 ? 3.5 : 2.5, tells: true, arrows, spots: arrows.flat() },
        { beats: 0 },
      ];
    }
    case 'token':
      return [
        { beats: 2, early: true, fires: true },
        { beats: 1, spots: [`route ${event.seat} ${event.colour}`] },
      ];
    case 'stuck':
      return [{ beats: ours ? 1 : 8, spots: [`player ${event.seat}`] }];
    case 'drew':
    case 'forfeited':
      return ours ? [{ beats: 1.3 }] : [{ beats: 1.3 }, { beats: 1.2, spots: top }];
    case 'took':
      return ours ? [{ beats: 1.3 }] : [{ beats: 1.2, early: true, spots: ['discard'] }, { beats: 1.8 }];
    case 'ended':
      return [{ beats: 5 }];
  }
}
