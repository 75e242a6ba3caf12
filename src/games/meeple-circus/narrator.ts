import { type Face, HIDDEN, type Seat, type Seen } from '../../engine/game';
import { leaders, range, sum } from '../../engine/lists';
import type { Narrator, Voice } from '../narrator';
import { cardText } from './card-text';
import { type CircusCard, type ShowSymbol, SYMBOLS } from './card-types';
import { type CardSet, priceOf, specialCard } from './cards';
import { facts } from './facts';
import { cardName, cardNames } from './phrases';
import { type Event, type Move, ROUNDS } from './state';
import { CHOICES, judging, named, preview, prizes, WORTH_TELLING } from './summaries';
import type { Key } from './texts.en';
import { type View, winnersOf } from './view';

/** As far down the buy deck as one round usually reaches. */
const PRICES_READ = 6;

function facesOf(cards: readonly Seen[]): Face[] {
  return cards.map(({ face }) => face);
}

function symbolCounts(symbols: readonly ShowSymbol[], { t, list }: Voice<Key>): string {
  return list(
    SYMBOLS.flatMap((symbol) => {
      const count = symbols.filter((other) => other === symbol).length;
      return count > 0 ? t(`symbol.${symbol}`, { count }) : [];
    }),
  );
}

function detail(set: CardSet, face: Face, voice: Voice<Key>): string {
  const { t } = voice;
  const card = set.cards[face];
  if (card.kind === 'show') {
    const { type, symbols, value, price } = card;
    return t('detail.show', { type: t(`type.${type}`), symbols: symbolCounts(symbols, voice), value, price });
  }
  const text = cardText(card, voice);
  return card.kind === 'special' ? t('detail.special', { points: card.points, text }) : text;
}

/** Which message tells of clearing a stage, and the cards that it names. */
function clearing(set: CardSet, kept: Face[], discarded: Face[], voice: Voice<Key>) {
  const withKept = discarded.length === 0 ? 'keep' : 'keep-and-discard';
  return {
    how: kept.length === 0 ? 'discard' : withKept,
    cards: { kept: cardNames(set, kept, voice), discarded: cardNames(set, discarded, voice) },
  } as const;
}

function moveLabel(set: CardSet, move: Move, view: View, seat: Seat, voice: Voice<Key>): string {
  const { t } = voice;
  const { shows, helpers, stage } = view.players[seat];
  switch (move.kind) {
    case 'bid':
      return t('move.bid', { amount: move.amount });
    case 'pass':
    case 'free-card':
    case 'done':
      return t(`move.${move.kind}`);
    case 'buy':
      return t('move.buy', { price: priceOf(set, view.buyDeck[view.buyDeck.length - 1]) });
    case 'perform':
      return t('move.perform', {
        cards: cardNames(set, facesOf(shows.filter(({ card }) => move.cards.includes(card))), voice),
      });
    case 'clear': {
      const kept = stage.filter(({ card }) => move.keep.includes(card));
      const { how, cards } = clearing(set, facesOf(kept), facesOf(stage.filter((act) => !kept.includes(act))), voice);
      return t(stage.length > 1 && how !== 'keep-and-discard' ? `move.${how}-both` : `move.${how}`, cards);
    }
    case 'helper': {
      const card = cardName(set, helpers.find((helper) => helper.card === move.card)?.face ?? HIDDEN, voice);
      if (move.target === undefined) return t('move.helper', { card });
      return t('move.helper-on', { card, name: voice.name(move.target) });
    }
  }
}

function eventLine(set: CardSet, event: Event, voice: Voice<Key>): string {
  const { t } = voice;
  switch (event.kind) {
    case 'round':
      return t('event.round', {
        round: event.round,
        card: cardName(set, event.special, voice),
        name: voice.name(event.first),
      });
    case 'unsold':
      return t('event.unsold', { card: cardName(set, event.face, voice) });
    case 'judged':
      return judging(set, event, voice);
    case 'ended':
      return t('event.ended');
    default:
      return seatLine(set, event, voice);
  }
}

function seatLine(set: CardSet, event: Extract<Event, { seat: Seat }>, voice: Voice<Key>): string {
  const { t } = voice;
  const name = voice.name(event.seat);
  switch (event.kind) {
    case 'passed':
    case 'chosen':
      return t(`event.${event.kind}`, { name });
    case 'bid':
    case 'coins':
    case 'points':
      return t(`event.${event.kind}`, { name, amount: event.amount });
    case 'sold':
      return t('event.sold', { name, card: cardName(set, event.face, voice), amount: event.amount });
    case 'bought':
      return t('event.bought', { name, price: event.price });
    case 'helper': {
      const card = cardName(set, event.face, voice);
      if (event.target === undefined) return t('event.helper', { name, card });
      return t('event.helper-on', { name, card, target: voice.name(event.target) });
    }
    case 'drew':
      return t(`event.drew.${event.deck}`, { name });
    case 'stole':
      return t('event.stole', { name, amount: event.amount, from: voice.name(event.from) });
    case 'performed':
      return t('event.performed', { name, cards: cardNames(set, event.faces, voice) });
    case 'cleared': {
      const { how, cards } = clearing(set, event.kept, event.discarded, voice);
      return t(`event.${how}`, { name, ...cards });
    }
  }
}

function prompt(set: CardSet, view: View, seat: Seat, voice: Voice<Key>, moves: readonly Move[]): string {
  const { t } = voice;
  const offered = (kind: Move['kind']): boolean => moves.some((move) => move.kind === kind);
  if (offered('pass')) {
    if (!offered('bid')) return t('prompt.outbid');
    const card = cardName(set, view.block?.face ?? HIDDEN, voice);
    if (view.bid === null) return t('prompt.open', { card });
    return t('prompt.raise', { card, name: voice.name(view.bid.seat), amount: view.bid.amount });
  }
  if (offered('done')) return t(offered('buy') || offered('free-card') ? 'prompt.buy' : 'prompt.done');
  if (offered('perform')) return t('prompt.perform', { count: view.players[seat].round.acts });
  if (!offered('clear')) return t('prompt.helper');
  return t(moves.some((move) => move.kind === 'clear' && move.keep.length > 0) ? 'prompt.clear' : 'prompt.discard');
}

function playerLines(set: CardSet, view: View, seat: Seat, voice: Voice<Key>): string[] {
  const { t } = voice;
  const { points, coins, helpers, shows, specials, stage, extraSymbols, round } = view.players[seat];
  const name = voice.name(seat);
  const held = shows.map(({ card, face }) =>
    face === HIDDEN ? t('back.show', { price: priceOf(set, card) }) : cardNames(set, [face], voice),
  );
  const lines = [t('table.player', { name, points, coins, helpers: helpers.length })];
  if (held.length > 0) lines.push(t('table.shows', { name, cards: voice.list(held) }));
  if (specials.length > 0) lines.push(t('table.specials', { name, cards: cardNames(set, facesOf(specials), voice) }));
  if (view.phase === 'auction' && round.passed) lines.push(t('table.passed', { name }));
  if (view.phase === 'perform' && round.chosen) lines.push(t('event.chosen', { name }));
  if (extraSymbols.length > 0) lines.push(t('table.extra', { name, symbols: symbolCounts(extraSymbols, voice) }));
  if (stage.length > 0) lines.push(t('table.stage', { name, cards: cardNames(set, facesOf(stage), voice) }));
  return lines;
}

function table(set: CardSet, view: View, voice: Voice<Key>): string[] {
  const { t } = voice;
  const { round, block, foreseen, bid, buyDeck } = view;
  const lines = round > 0 ? [t('table.round', { round, rounds: ROUNDS, name: voice.name(view.first) })] : [];
  if (block && block.face !== HIDDEN) {
    lines.push(t('table.block', { card: cardName(set, block.face, voice), detail: detail(set, block.face, voice) }));
  }
  if (foreseen)
    lines.push(
      t('table.foreseen', { card: cardName(set, foreseen.face, voice), detail: detail(set, foreseen.face, voice) }),
    );
  if (bid) lines.push(t('table.bid', { name: voice.name(bid.seat), amount: bid.amount }));
  const prices = buyDeck.slice(-PRICES_READ).map((card) => voice.number(priceOf(set, card)));
  return [
    ...lines,
    ...view.players.flatMap((_, seat) => playerLines(set, view, seat, voice)),
    t(buyDeck.length > 0 ? 'table.deck' : 'table.deck-empty', {
      count: buyDeck.length,
      prices: voice.list(prices.reverse()),
    }),
  ];
}

/** One face for each different card of a sort, captioned with its price, if it has one, and its copies. */
function exhibit(
  set: CardSet,
  { t }: Voice<Key>,
  wanted: (card: CircusCard) => boolean,
): { faces: Face[]; captions: string[] } {
  const faces = range(set.cards.length).filter(
    (face) => wanted(set.cards[face]) && set.cards[face].id !== set.cards[face - 1]?.id,
  );
  const captions = faces.map((face) => {
    const card = set.cards[face];
    const copies = set.cards.filter(({ id }) => id === card.id).length;
    return card.kind === 'show' ? t('gallery.show', { price: card.price, copies }) : t('gallery.copies', { copies });
  });
  return { faces, captions };
}

export function narratorOf(set: CardSet): Narrator<Move, Event, View, Key> {
  return {
    card: (face, voice) => ({
      title: cardName(set, face, voice),
      detail: face === HIDDEN ? '' : detail(set, face, voice),
    }),
    hand: (view, seat) => [...view.players[seat].shows, ...view.players[seat].helpers],
    move: (move, view, seat, voice) => moveLabel(set, move, view, seat, voice),
    event: (event, voice) => eventLine(set, event, voice),
    together: (events, voice) => (events[0].kind === 'bid' ? eventLine(set, events[events.length - 1], voice) : null),
    briefly: (events, voice) => (events[0].kind === 'judged' ? prizes(events, voice) : null),
    named,
    actor: (event) => (CHOICES.includes(event.kind) && 'seat' in event ? event.seat : null),
    matters: ({ kind }) => WORTH_TELLING.includes(kind),
    opensTurn: ({ kind }) => kind === 'round',
    preview: (move, view, forecast, seat, voice) => preview(set, move, view, forecast, seat, voice),
    facts: (move, view, forecast, seat, voice) => facts(set, move, view, forecast, seat, voice),
    moment: ({ round, phase }, _events, _seat, { t }) =>
      t(phase === 'auction' || phase === 'buy' || phase === 'perform' ? `moment.${phase}` : 'moment.clear', { round }),
    prompt: (view, seat, voice, moves) => prompt(set, view, seat, voice, moves),
    table: (view, voice) => table(set, view, voice),

    score(view, seat, voice) {
      const { t } = voice;
      const { specials, tally } = view.players[seat];
      const rows = specials.map(({ face }, index) => {
        const card = cardName(set, face, voice);
        const { points } = specialCard(set, face);
        const bonus = tally.specials[index] - points;
        return {
          label: t('gallery.specials'),
          note: bonus > 0 ? t('score.bonus', { card, points, bonus }) : card,
          points: points + bonus,
        };
      });
      return [
        ...rows,
        { label: t('score.symbols'), points: tally.symbolPoints, order: 1 },
        {
          label: t('score.held'),
          note: t('score.hand', { count: tally.hand.length }),
          points: sum(tally.hand),
          order: 2,
        },
      ];
    },

    ending: (_view, { t }) => t('event.ended'),

    verdict(view, { t, list, name }) {
      const { players } = view;
      const level = leaders(players.map(({ points }) => [points]));
      if (level.length === 1) return null;
      const winners = winnersOf(view);
      if (winners.length === level.length) return t('verdict.shared');
      return t('verdict.coins', {
        names: list(winners.map(name)),
        winners: winners.length,
        coins: players[winners[0]].coins,
      });
    },

    rules: ({ t }) =>
      (['aim', 'cards', 'auction', 'buy', 'perform', 'clear', 'helpers', 'end'] as const).map((part) => ({
        heading: t(`rules.${part}`),
        body: t(`rules.${part}.body`, set.prizes),
      })),

    gallery: (voice) => [
      ...(['music', 'acrobat', 'animals'] as const).map((type) => ({
        heading: voice.t(`type.${type}`),
        ...exhibit(set, voice, (card) => card.kind === 'show' && card.type === type),
      })),
      ...(['helper', 'special'] as const).map((kind) => ({
        heading: voice.t(`gallery.${kind}s`),
        note: voice.t(`gallery.${kind}s.note`),
        ...exhibit(set, voice, (card) => card.kind === kind),
      })),
    ],
  };
}
