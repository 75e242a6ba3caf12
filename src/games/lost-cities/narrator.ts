import { HIDDEN } from '../../engine/game';
import { range, sum } from '../../engine/lists';
import type { Narrator } from '../narrator';
import { CARDS_PER_COLOUR, COLOURS, cardValue, colourOf, isWager } from './cards';
import { facts } from './facts';
import { cardName, colourName, counted } from './phrases';
import { ROUTE_COST, TOKENS_THAT_PAY, tokenScore } from './score';
import type { Event, Move } from './state';
import type { Key } from './texts.en';
import { COLOURED_DICE } from './turn';
import type { View } from './view';

export const narrator: Narrator<Move, Event, View, Key> = {
  card(face, voice) {
    const params = { value: cardValue(face), route: voice.t(`route.${COLOURS[colourOf(face)]}`) };
    return {
      title: cardName(face, voice),
      detail: voice.t(isWager(face) ? 'card.wager.detail' : 'card.number.detail', params),
    };
  },

  hand: (view, seat) => view.players[seat].hand,

  move(move, view, seat, voice) {
    const { t } = voice;
    if (move.kind === 'roll' || move.kind === 'draw') return t(`move.${move.kind}`);
    if (move.kind === 'skip') return t(view.phase === 'roll' ? 'move.no-roll' : 'move.no-bonus');
    const about =
      move.kind === 'take'
        ? view.discardPile.at(-1)
        : [...view.players[seat].hand, ...view.offer].find(({ card }) => card === move.card);
    return t(`move.${move.kind}`, { card: cardName(about?.face ?? HIDDEN, voice) });
  },

  event(event, voice) {
    const { t } = voice;
    const list = (items: string[]): string => counted(items, voice);
    const name = voice.name(event.seat);
    switch (event.kind) {
      case 'ended':
        return t(`event.ended.${event.end}`, { name });
      case 'started':
      case 'forfeited':
        return t(`event.${event.kind}`, { name });
      case 'placed':
        return t(event.bonus ? 'event.placed-bonus' : 'event.placed', { name, card: cardName(event.face, voice) });
      case 'stuck': {
        const hand = list(event.hand.map((face) => cardName(face, voice)));
        return t('event.stuck', { name, hand, card: cardName(event.face, voice) });
      }
      case 'rolled': {
        const faces = event.dice.map((die, index) => {
          if (die === 0) return t('die.blank');
          return index < COLOURED_DICE ? colourName(die - 1, voice) : voice.number(die);
        });
        const [coloured, white] = [list(faces.slice(0, COLOURED_DICE)), list(faces.slice(COLOURED_DICE))];
        return t('event.rolled', { name, coloured, white });
      }
      case 'token':
        return t('event.token', { name, colour: colourName(event.colour, voice) });
      case 'drew':
        return t('event.drew', { name, card: cardName(event.discarded, voice) });
      case 'took':
        return t('event.took', { name, card: cardName(event.face, voice) });
    }
  },

  together(events, voice) {
    const name = voice.name(events[0].seat);
    const cards = events.flatMap((event) => (event.kind === 'placed' ? cardName(event.face, voice) : []));
    const colours = events.flatMap((event) => (event.kind === 'token' ? colourName(event.colour, voice) : []));
    if (cards.length > 0) return voice.t('event.placed', { name, card: counted(cards, voice) });
    return colours.length > 0
      ? voice.t('event.tokens', { name, count: colours.length, colours: counted(colours, voice) })
      : null;
  },
  named: (event) =>
    'hand' in event ? event.hand : 'face' in event ? [event.face] : 'discarded' in event ? [event.discarded] : [],
  actor: ({ kind, seat }) => (kind === 'started' || kind === 'token' || kind === 'ended' ? null : seat),
  matters: ({ kind }) => kind !== 'rolled' && kind !== 'drew' && kind !== 'started',

  preview(move, view, { after, events, ahead, ends }, seat, voice) {
    const { t } = voice;
    const lines = events.flatMap((event) => {
      if (event.kind !== 'placed') return [];
      const colour = colourOf(event.face);
      const [from, to] = [view, after].map(({ players }) => players[seat].routes[colour].score);
      return from === to ? [] : t('preview.route', { route: t(`route.${COLOURS[colour]}`), from, to });
    });
    if (ends || move.kind !== 'draw' || after.drawPile > 0) return lines;
    return [ahead.length > 1 ? t('preview.last-level') : t('preview.last', { name: voice.name(ahead[0]) })];
  },

  facts,
  moment(view, before, seat, { t }) {
    const begun = before.filter(
      (event) => event.seat === seat && (event.kind === 'stuck' || (event.kind === 'placed' && !event.bonus)),
    );
    return t('moment.turn', { turn: begun.length + Number(view.phase === 'place') });
  },
  habit: { move: 'roll', event: 'rolled' },

  prompt(view, _seat, voice, moves) {
    const { phase } = view;
    if (moves[0]?.kind === 'stuck') return voice.t('prompt.stuck');
    if (phase === 'bonus') {
      return voice.t('prompt.bonus', { colours: voice.either(view.bonusColours.map((c) => colourName(c, voice))) });
    }
    const asked = phase === 'roll' || phase === 'forfeit' || phase === 'draw' || phase === 'keep' ? phase : 'place';
    return voice.t(`prompt.${asked}`);
  },

  table(view, voice) {
    const { t, list } = voice;
    const lines = view.players.flatMap((player, seat) => {
      const name = voice.name(seat);
      const routes = player.routes.flatMap(({ cards, score, tokens }, colour) => {
        const placed = list(cards.map(({ face }) => cardName(face, voice)));
        const params = { name, colour: colourName(colour, voice), cards: placed, score, tokens };
        return cards.length > 0 ? t('table.route', params) : [];
      });
      return [t('table.player', { name, score: player.score, cards: player.hand.length }), ...routes];
    });
    const top = view.discardPile.at(-1);
    const supply = view.supply.map((count, colour) => t('table.tokens', { count, colour: colourName(colour, voice) }));
    return [
      ...lines,
      t('table.draw', { count: view.drawPile }),
      ...(top ? [t('table.discard', { card: cardName(top.face, voice) })] : []),
      t('table.supply', { tokens: list(supply) }),
    ];
  },

  score(view, seat, { t }) {
    const { routes, tokenPoints } = view.players[seat];
    const rows = routes.flatMap(({ cards, score }, colour) => {
      if (cards.length === 0) return [];
      const total = sum(cards.map(({ face }) => cardValue(face)));
      const plain = score === total - ROUTE_COST ? 'score.route' : 'score.route-lone';
      const key = isWager(cards[0].face) ? 'score.route-wagered' : plain;
      return { label: t(`route.${COLOURS[colour]}`), note: t(key, { sum: total }), points: score, order: colour };
    });
    const paying = routes.map(({ tokens }) => Math.min(tokens, TOKENS_THAT_PAY));
    const [count, paid] = [sum(paying), sum(paying.map(tokenScore))];
    const extra = sum(routes.map(({ tokens }) => tokens)) - count;
    const penalty = {
      label: t('score.too-many'),
      note: t('score.count', { count: extra }),
      points: tokenPoints - paid,
      order: 9,
    };
    return [
      ...rows,
      { label: t('score.tokens'), note: t('score.count', { count }), points: paid, order: 8 },
      ...(extra > 0 ? [penalty] : []),
    ];
  },

  ending: (view, { t, name }) =>
    view.drawPile === 0 ? t('ending.deck') : t('ending.routes', { name: name(view.turn) }),

  rules: ({ t }) =>
    (['aim', 'place', 'roll', 'draw', 'end', 'options'] as const).map((part) => ({
      heading: t(`rules.${part}`),
      body: t(`rules.${part}.body`),
    })),

  gallery: ({ t }) =>
    COLOURS.map((name, colour) => {
      const all = range(CARDS_PER_COLOUR, colour * CARDS_PER_COLOUR);
      const faces = all.filter((face, i) => i === 0 || !isWager(face));
      const copies = faces.map((face) => all.filter((other) => cardValue(other) === cardValue(face)).length);
      return { heading: t(`route.${name}`), faces, captions: copies.map((count) => t('gallery.copies', { count })) };
    }),
};
