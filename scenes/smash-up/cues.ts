import type { Seat } from '../../src/engine/game';
import { sum } from '../../src/engine/lists';
import { places } from '../../src/games/smash-up/board';
import type { CardSet } from '../../src/games/smash-up/cards';
import { cardName, cardText } from '../../src/games/smash-up/phrases';
import type { Event } from '../../src/games/smash-up/state';
import type { View } from '../../src/games/smash-up/view';
import { signed } from '../common/art';
import type { Cue, CueContext, Plaque } from '../common/cue';
import type { Key } from './texts.en';

type Context = CueContext<View, Event, Key>;

/** Beats to read a card's text. */
const READING = 5;

/** The base is ranked, the points fly and are counted, and only with the next event do its minions leave. */
function capture(set: CardSet, event: Extract<Event, { kind: 'captured' }>, { after, voice }: Context): Cue[] {
  const { powers } = after.captures[after.captures.length - 1];
  const ranking = places(powers);
  const ranked = ranking
    .flatMap((place, seat) => (place === null ? [] : { place, seat }))
    .sort((a, b) => a.place - b.place);
  const plaque = (paid: boolean): Plaque => ({
    title: voice.t('scene.captured', { base: cardName(set, event.face, voice) }),
    rows: ranked.map(({ seat, place }) => {
      const points = signed(voice.number(event.awarded[seat]), event.awarded[seat]);
      const params = { name: voice.name(seat), power: sum(powers[seat]), points };
      return { seat, won: place === 0, text: voice.t(paid ? 'scene.paid' : 'scene.ranked', params) };
    }),
  });
  const base = `base ${event.place}`;
  const scores = ranked.flatMap(({ seat }) => (event.awarded[seat] > 0 ? `score ${seat}` : []));
  return [
    { beats: 4, early: true, spots: [base], plaque: plaque(false) },
    { beats: 2 + scores.length * 0.5, early: true, fires: true, spots: [base], plaque: plaque(true) },
    { beats: 2.5, spots: [base, ...scores], plaque: plaque(true) },
    { beats: 0, spots: scores },
  ];
}

/** An effect shows its card, then its target, then what happens. Further targets of one effect follow at once. */
function effect(target: string, seat: Seat | null, kind: Event['kind'], { after, previous }: Context): Cue[] {
  const card = after.resolving?.face;
  const done = [{ beats: 1.4 }, { beats: 0.8, spots: [target] }];
  if (previous?.kind === kind) return [{ beats: 0.8, early: true, spots: [target] }, ...done];
  const aim: Cue = {
    beats: after.turn === seat ? 1.5 : 3,
    early: true,
    card,
    spots: [target],
    arrows: [['cue card', target]],
  };
  return [aim, ...done];
}

export function cues(set: CardSet, event: Event, context: Context): Cue[] {
  const { after, seat, voice, next } = context;
  const ours = 'seat' in event && event.seat === seat;
  const baseWith = (face: number): string => `base ${after.bases.findIndex((base) => base.face === face)}`;
  switch (event.kind) {
    case 'picked':
      return [{ beats: ours ? 1.3 : 2.5, spots: [`faction ${event.faction}`] }];
    case 'turn':
      return [{ beats: ours ? 0 : 1.5, spots: [`player ${event.seat}`] }, { beats: 0 }];
    case 'drew':
    case 'reshuffled':
      return [{ beats: 0 }];
    case 'played': {
      const spots = [`card ${event.card}`];
      if (ours) return [{ beats: 1.3 }];
      if (cardText(set, event.face, voice) === null) return [{ beats: 1.3 }, { beats: 1.5, spots }];
      return [
        { beats: 1.3 },
        { beats: READING, spots: [...spots, `player ${event.seat}`], card: event.face },
        { beats: 0, spots },
      ];
    }
    case 'triggered':
      return [
        { beats: READING - 1, card: event.face, spots: [`card ${event.card}`, `header ${event.card}`] },
        { beats: 0 },
      ];
    case 'destroyed':
    case 'returned':
    case 'moved':
    case 'power':
    case 'controlled':
      return effect(`card ${event.card}`, seat, event.kind, context);
    case 'base-changed':
      return effect(baseWith(event.face), seat, event.kind, context);
    case 'recovered':
      return [
        { beats: ours ? 1.3 : 3, card: ours ? undefined : event.face, spots: [`player ${event.seat}`] },
        { beats: 0 },
      ];
    case 'captured':
      return capture(set, event, context);
    case 'new-base':
      return after.captures.length > 0
        ? [{ beats: 3, spots: [baseWith(event.face)] }]
        : [{ beats: next?.kind === 'new-base' ? 0 : 2 }];
    case 'ended':
      return [{ beats: 6 }];
  }
}
