import type { Forecast } from '../../engine/forecast';
import type { Seat, Seen } from '../../engine/game';
import { sum } from '../../engine/lists';
import type { Fact, Voice } from '../narrator';
import { cardText } from './card-text';
import { SYMBOLS } from './card-types';
import { type CardSet, helperCard, priceOf, showCard, specialCard } from './cards';
import { cardNames } from './phrases';
import { type Event, HAND_LIMIT, type Move, ROUNDS } from './state';
import type { Key } from './texts.en';
import type { View } from './view';

function worth(set: CardSet, cards: readonly Seen[]): number {
  return sum(cards.map(({ face }) => showCard(set, face).value));
}

function purse(coins: number, { t }: Voice<Key>): Fact {
  return { topic: 'coins', merit: coins, text: t('fact.coins', { coins }) };
}

function auction(set: CardSet, amount: number | null, view: View, seat: Seat, voice: Voice<Key>): Fact[] {
  const { t } = voice;
  const { coins } = view.players[seat];
  const face = view.block?.face ?? 0;
  const special = { card: cardNames(set, [face], voice), points: specialCard(set, face).points };
  if (amount === null)
    return [
      { ...purse(coins, voice), text: t('fact.spends-nothing', { coins }) },
      { topic: 'special', merit: -1, text: t('fact.gives-up', special) },
    ];
  const names = view.players.flatMap((rival, other) =>
    other !== seat && !rival.round.passed && rival.coins > amount ? voice.name(other) : [],
  );
  const rivals = { names: voice.list(names), count: names.length };
  return [
    { topic: 'special', merit: special.points, text: t('fact.bid', special) },
    { topic: 'coins', merit: coins - amount, text: t('fact.bid-leaves', { coins: coins - amount }) },
    names.length > 0
      ? { topic: 'rivals', merit: -names.length / 2, text: t('fact.beatable', rivals) }
      : { topic: 'rivals', merit: 1, text: t('fact.unbeatable') },
  ];
}

function act(set: CardSet, cards: readonly number[], view: View, seat: Seat, { t }: Voice<Key>): Fact[] {
  const { shows, helpers, round } = view.players[seat];
  const acts = shows.filter(({ card }) => cards.includes(card));
  const shown = SYMBOLS.flatMap((symbol) => {
    const count = acts.flatMap(({ face }) => showCard(set, face).symbols).filter((one) => one === symbol).length;
    const params = { symbols: t(`symbol.${symbol}`, { count }), prize: set.prizes[symbol] };
    const text = t(symbol === 'star' ? 'fact.shows-stars' : 'fact.shows', params);
    return count > 0 ? { topic: symbol, merit: (count * params.prize) / (symbol === 'star' ? 6 : 3), text } : [];
  });
  const points = worth(set, acts);
  const isFull = shows.length + helpers.length > HAND_LIMIT && !round.encore;
  return isFull ? [...shown, { topic: 'hand', merit: -points, text: t('fact.at-stake', { points }) }] : shown;
}

export function facts(
  set: CardSet,
  move: Move,
  view: View,
  forecast: Forecast<View, Event> | null,
  seat: Seat,
  voice: Voice<Key>,
): Fact[] {
  const { t } = voice;
  const { coins, shows, helpers, stage } = view.players[seat];
  const newCard = { topic: 'card', merit: 3, text: t('fact.card') };
  switch (move.kind) {
    case 'bid':
    case 'pass':
      return auction(set, move.kind === 'bid' ? move.amount : null, view, seat, voice);
    case 'buy':
      return [newCard, purse(coins - priceOf(set, view.buyDeck[view.buyDeck.length - 1]), voice)];
    case 'free-card':
      return [newCard, purse(coins, voice)];
    case 'done':
      return [purse(coins, voice)];
    case 'perform':
      return act(set, move.cards, view, seat, voice);
    case 'clear': {
      const held = [...shows, ...stage.filter(({ card }) => move.keep.includes(card))];
      const points = worth(set, held);
      const hand = { topic: 'hand', merit: points, text: t('fact.hand', { points }) };
      const hasRoom = view.round < ROUNDS && held.length < HAND_LIMIT;
      return hasRoom ? [hand, { topic: 'room', merit: 1, text: t('fact.room') }] : [hand];
    }
    case 'helper': {
      const card = helperCard(set, helpers.find((helper) => helper.card === move.card)?.face ?? 0);
      const does = { topic: card.id, merit: 4, text: cardText(card, voice) };
      return [does, purse(forecast?.after.players[seat].coins ?? coins, voice)];
    }
  }
}
