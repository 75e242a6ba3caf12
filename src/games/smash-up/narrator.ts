import { type Face, HIDDEN, type Seat, type Seen } from '../../engine/game';
import { leaders, range, sum } from '../../engine/lists';
import type { Narrator, Voice } from '../narrator';
import { places } from './board';
import { type CardSet, cardsOfFaction, factionOf } from './cards';
import { facts } from './facts';
import {
  actionNames,
  baseChanges,
  cardName,
  cardText,
  factionName,
  factionStyle,
  locatedMinion,
  minionPhrase,
  signed,
} from './phrases';
import { type Event, MAX_TURNS_EACH, type Move } from './state';
import { preview, together, WORTH_TELLING } from './summaries';
import type { Key } from './texts.en';
import { type BaseView, leadingSeats, type View } from './view';

const PLACES = ['place.0', 'place.1', 'place.2', 'place.3'] as const;

function typeLine(set: CardSet, face: Face, voice: Voice<Key>): string {
  const printed = set.cards[face];
  if (printed.kind === 'base') return voice.t('detail.base', { points: printed.points, capacity: printed.capacity });
  const faction = factionName(set, factionOf(face), voice);
  if (printed.kind === 'action') return voice.t('detail.action', { faction });
  return voice.t('detail.minion', { faction, power: printed.power });
}

function moveLabel(set: CardSet, move: Move, view: View, seat: Seat, voice: Voice<Key>): string {
  const { t } = voice;
  const { hand, discard } = view.players[seat];
  const { face = HIDDEN, moving = null, effect = null } = view.resolving ?? {};
  const nameIn = (pile: Seen[], card: number): string =>
    cardName(set, pile.find((seen) => seen.card === card)?.face ?? HIDDEN, voice);
  const baseName = (place: number): string => cardName(set, view.bases[place].face, voice);
  switch (move.kind) {
    case 'pick':
      return t('move.pick', { faction: factionName(set, move.faction, voice) });
    case 'play': {
      const card = nameIn(hand, move.card);
      if (move.base !== undefined) return t('move.play-on', { card, target: baseName(move.base) });
      if (move.minion === undefined) return t('move.play', { card });
      return t('move.play-on', { card, target: locatedMinion(set, move.minion, view, voice) });
    }
    case 'end':
      return t('move.end');
    case 'minion': {
      const minion = locatedMinion(set, move.card, view, voice);
      if (effect?.kind !== 'minion') return minion;
      const { deed } = effect;
      return t(`move.${deed.kind}`, { minion, amount: deed.kind === 'power' ? signed(deed.amount, voice) : '' });
    }
    case 'base': {
      const base = baseName(move.base);
      if (effect?.kind === 'base') return t('move.base', { base, changes: baseChanges(effect, voice) });
      return t('move.move-to', { base, card: cardName(set, moving ?? HIDDEN, voice) });
    }
    case 'recover':
      return t('move.recover', { card: nameIn(discard, move.card) });
    case 'skip':
      return t('move.skip', { card: cardName(set, face, voice) });
  }
}

function eventLine(set: CardSet, event: Event, voice: Voice<Key>): string {
  const { t } = voice;
  const name = 'seat' in event ? voice.name(event.seat) : '';
  const card = 'face' in event ? cardName(set, event.face, voice) : '';
  switch (event.kind) {
    case 'picked':
      return t('event.picked', { name, faction: factionName(set, event.faction, voice) });
    case 'drew':
      return t('event.drew', { name, count: event.count });
    case 'played':
      if (event.on === null) return t('event.played', { name, card });
      return t('event.played-on', { name, card, target: cardName(set, event.on, voice) });
    case 'moved':
      return t('event.moved', { name, card, base: cardName(set, event.to, voice) });
    case 'power':
      return t('event.power', { name, card, amount: signed(event.amount, voice) });
    case 'base-changed':
      return t('event.base-changed', { base: card, changes: baseChanges(event, voice) });
    case 'captured': {
      const awards = event.awarded.flatMap((points, seat) =>
        points > 0 ? t('event.award', { name: voice.name(seat), points }) : [],
      );
      const key = awards.length > 0 ? 'event.captured' : 'event.captured-for-nothing';
      return t(key, { base: card, awards: voice.list(awards) });
    }
    case 'new-base':
      return t('event.new-base', { base: card });
    case 'triggered':
      return t('event.triggered', { card, text: cardText(set, event.face, voice) ?? '' });
    case 'turn':
    case 'reshuffled':
    case 'destroyed':
    case 'returned':
    case 'controlled':
    case 'recovered':
    case 'ended':
      return t(`event.${event.kind}`, { name, card });
  }
}

function choicePrompt(
  set: CardSet,
  { face, moving, effect }: NonNullable<View['resolving']>,
  voice: Voice<Key>,
): string {
  const { t } = voice;
  const card = cardName(set, face, voice);
  if (moving !== null) return t('prompt.move-to', { card, minion: cardName(set, moving, voice) });
  if (effect?.kind === 'base') return t('prompt.base', { card, changes: baseChanges(effect, voice) });
  if (effect?.kind !== 'minion') return t('prompt.recover', { card });
  const { deed } = effect;
  return t(`prompt.${deed.kind}`, { card, amount: deed.kind === 'power' ? signed(deed.amount, voice) : '' });
}

function draftLines(set: CardSet, { players }: View, voice: Voice<Key>): string[] {
  const names = (factions: number[]): string => voice.list(factions.map((faction) => factionName(set, faction, voice)));
  const free = range(set.factions.length).filter(
    (faction) => !players.some(({ factions }) => factions.includes(faction)),
  );
  const picked = players.flatMap(({ factions }, seat) =>
    factions.length > 0 ? voice.t('table.picked', { name: voice.name(seat), factions: names(factions) }) : [],
  );
  return free.length > 0 ? [...picked, voice.t('table.free', { factions: names(free) })] : picked;
}

function baseLines(
  set: CardSet,
  { face, points, capacity, minions, actions, standings }: BaseView,
  voice: Voice<Key>,
): string[] {
  const { t } = voice;
  const base = cardName(set, face, voice);
  const text = cardText(set, face, voice);
  const heading = t('table.base', { base, points, capacity, count: minions.length });
  return [
    text ? `${heading} ${text}` : heading,
    ...(actions.length > 0 ? [t('table.actions', { base, actions: actionNames(set, actions, voice) })] : []),
    ...standings.flatMap(({ power, award }, seat) => {
      const own = minions
        .filter(({ controller }) => controller === seat)
        .map((minion) => minionPhrase(set, minion, voice));
      const params = { name: voice.name(seat), base, power, award, minions: voice.list(own) };
      return own.length > 0 ? t('table.standing', params) : [];
    }),
  ];
}

function tableLines(set: CardSet, view: View, voice: Voice<Key>): string[] {
  if (view.bases.length === 0) return draftLines(set, view, voice);
  const { t, list } = voice;
  const names = (cards: Seen[]): string => list(cards.map(({ face }) => cardName(set, face, voice)));
  return [
    t('table.captures', { count: view.captures.length, total: view.capturesToEnd }),
    ...view.bases.flatMap((base) => baseLines(set, base, voice)),
    ...view.players.flatMap(({ factions, points, hand, deck, discard }, seat) => {
      const name = voice.name(seat);
      const picked = list(factions.map((faction) => factionName(set, faction, voice)));
      const line = t('table.player', { name, factions: picked, points, hand: hand.length, deck });
      return discard.length > 0 ? [line, t('table.discard', { name, cards: names(discard) })] : line;
    }),
    ...(view.used.length > 0 ? [t('table.used', { cards: names(view.used) })] : []),
  ];
}

function tieRemark(view: View, voice: Voice<Key>): string | null {
  const { players } = view;
  if (leaders(players.map(({ points }) => [points])).length === 1) return null;
  const winners = leadingSeats(view);
  if (winners.length > 1) return voice.t('verdict.shared', { names: voice.list(winners.map(voice.name)) });
  return voice.t('verdict.tie-break', { name: voice.name(winners[0]), count: players[winners[0]].minionsOnTable });
}

export function narratorOf(set: CardSet): Narrator<Move, Event, View, Key> {
  return {
    card(face, voice) {
      const title = cardName(set, face, voice);
      if (face === HIDDEN) return { title, detail: '' };
      const text = cardText(set, face, voice);
      return { title, detail: text ? `${typeLine(set, face, voice)} ${text}` : typeLine(set, face, voice) };
    },

    hand: (view, seat) => view.players[seat].hand,
    move: (move, view, seat, voice) => moveLabel(set, move, view, seat, voice),
    event: (event, voice) => eventLine(set, event, voice),
    together: (events, voice) => together(set, events, voice),
    named: (event) =>
      ['face' in event && event.face, 'on' in event && event.on, 'to' in event && event.to].filter(
        (face) => typeof face === 'number',
      ),
    actor: (event) => (event.kind === 'played' || event.kind === 'picked' ? event.seat : null),
    matters: ({ kind }) => WORTH_TELLING.includes(kind),
    opensTurn: ({ kind }) => kind === 'turn',
    preview: (move, view, forecast, seat, voice) => preview(set, move, view, forecast, seat, voice),
    facts: (move, view, forecast, seat, voice) => facts(set, move, view, forecast, seat, voice),
    moment(_view, before, seat, { t }) {
      const turn = before.filter((event) => event.kind === 'turn' && event.seat === seat).length;
      return turn > 0 ? t('moment.turn', { turn }) : t('moment.draft');
    },
    table: (view, voice) => tableLines(set, view, voice),

    prompt(view, seat, voice, moves) {
      const { t } = voice;
      const { made, minions, actions } = view.plays;
      if (view.phase === 'draft') {
        return t(view.players[seat].factions.length === 0 ? 'prompt.first-faction' : 'prompt.second-faction');
      }
      if (view.resolving) return choicePrompt(set, view.resolving, voice);
      if (made === 0) return t('prompt.play');
      if (moves.length === 1) return t('prompt.end');
      if (minions > 0 && actions > 0) return t('prompt.extra-either');
      return t(minions > 0 ? 'prompt.extra-minion' : 'prompt.extra-action');
    },

    score(view, seat, voice) {
      const rows = view.captures.flatMap(({ face, powers, awarded }, order) => {
        const place = places(powers)[seat];
        if (place === null) return [];
        const params = { place: voice.t(PLACES[place]), power: sum(powers[seat]) };
        return {
          label: cardName(set, face, voice),
          note: voice.t('score.capture', params),
          points: awarded[seat],
          order,
        };
      });
      return rows;
    },

    ending: ({ captures: { length: count }, capturesToEnd }, { t }) =>
      count < capturesToEnd ? t('verdict.turns', { count: MAX_TURNS_EACH }) : t('ending.captures', { count }),

    verdict: tieRemark,

    rules: ({ t }) =>
      (['aim', 'setup', 'turn', 'capture', 'full', 'cards', 'triggers', 'end', 'options'] as const).map((part) => ({
        heading: t(`rules.${part}`),
        body: t(`rules.${part}.body`),
      })),

    gallery: (voice) => [
      ...set.factions.map(({ cards }, faction) => {
        const faces = cardsOfFaction(faction).filter((face) => set.cards[face].id !== set.cards[face - 1]?.id);
        const copies = (face: Face): number => cards.filter(({ id }) => id === set.cards[face].id).length;
        return {
          heading: factionName(set, faction, voice),
          note: factionStyle(set, faction, voice),
          faces,
          captions: faces.map((face) => voice.t('gallery.copies', { count: copies(face) })),
        };
      }),
      { heading: voice.t('gallery.bases'), note: voice.t('gallery.bases.note'), faces: [...set.baseCards] },
    ],
  };
}
