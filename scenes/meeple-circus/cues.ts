import type { CardSet } from '../../src/games/meeple-circus/cards';
import { cardName } from '../../src/games/meeple-circus/phrases';
import type { Event } from '../../src/games/meeple-circus/state';
import type { View } from '../../src/games/meeple-circus/view';
import type { Cue, CueContext, Plaque } from '../common/cue';
import type { Key } from './texts.en';

type Context = CueContext<View, Event, Key>;

/** A symbol is counted, with whatever added to a count, and only then is its prize given. */
function judging(set: CardSet, event: Extract<Event, { kind: 'judged' }>, { after, voice }: Context): Cue[] {
  const { symbol, counts, helped, winner } = event;
  const plaque = (decided: boolean): Plaque => ({
    title: voice.t(`count.${symbol}`),
    rows: counts.map((count, seat) => {
      const cards = helped.flatMap((help) => (help.seat === seat ? cardName(set, help.face, voice) : []));
      const params = {
        name: voice.name(seat),
        count: voice.t(`symbol.${symbol}`, { count }),
        cards: voice.list(cards),
      };
      return {
        seat,
        won: decided && seat === winner,
        text: voice.t(cards.length > 0 ? 'scene.counted-with' : 'scene.counted', params),
      };
    }),
  });
  const acts = after.players.flatMap(({ performed }, seat) =>
    counts[seat] > 0 ? performed.map((_, i) => `act ${seat} ${i}`) : [],
  );
  const spots = [`verdict ${symbol}`, ...acts];
  const keepClear = after.players.flatMap((_, seat) => [`act ${seat} 0`, `drum ${seat}`]);
  return [
    { beats: 3.5 + helped.length, early: true, spots, keepClear, plaque: plaque(false) },
    { beats: 2, spots, keepClear, plaque: plaque(true) },
    { beats: 0 },
  ];
}

export function cues(set: CardSet, event: Event, context: Context): Cue[] {
  const { seat, next } = context;
  const ours = 'seat' in event && event.seat === seat;
  const booth = 'seat' in event ? [`player ${event.seat}`] : [];
  switch (event.kind) {
    case 'round':
      return [{ beats: 3 }];
    case 'bid':
    case 'passed':
    case 'bought':
    case 'drew':
      return [ours ? { beats: 1.3 } : { beats: 2.2, spots: booth }];
    case 'sold':
      return [{ beats: 3.5, spots: booth }];
    case 'unsold':
      return [{ beats: 2.5 }];
    case 'helper': {
      if (ours) return [{ beats: 1.3 }];
      const aimed = event.target === undefined ? [] : [`player ${event.target}`];
      const shown: Cue = { beats: aimed.length > 0 ? 4 : 5.5, card: event.face, spots: booth, keepClear: aimed };
      return [
        shown,
        ...aimed.map((key): Cue => ({ ...shown, beats: 2.5, spots: [...booth, key], arrows: [['cue card', key]] })),
      ];
    }
    case 'coins':
    case 'stole':
      return [{ beats: 2.5, spots: [`coins ${event.seat}`] }];
    case 'points':
      return [{ beats: 2.5, spots: [`points ${event.seat}`] }];
    case 'chosen':
    case 'cleared':
      return [{ beats: 1.2 }];
    case 'performed':
      return [{ beats: next?.kind === 'performed' ? 0 : 4 }];
    case 'judged':
      return judging(set, event, context);
    case 'ended':
      return [{ beats: 6 }];
  }
}
