import { toHex } from '../crypto/encoding';
import type { PersonKey } from '../crypto/signature';
import { defaultOptions } from '../engine/game';
import { same } from '../engine/plain';
import { findGame, type Shelf } from '../engine/playable';
import { LIMITS, NIGHT } from '../limits';
import { markOf, nextOffer, type Offer, type OfferChange, offerMark } from '../room/offer';
import { type Attendance, freeForRound, isTonights, nextRound } from '../room/party';
import type { Room, RoomView } from '../room/room';
import type { OfferCommand } from './host';

export function nextRank({ chairs }: RoomView): number {
  return Math.min(Number.MAX_SAFE_INTEGER, (chairs.at(-1)?.rank ?? -1) + 1);
}

function keysOf({ next }: RoomView): PersonKey[] {
  return next?.records.map(({ person }) => person).sort() ?? [];
}

function removing(
  { view, records }: Room,
  offer: Offer,
  { kind, id }: Extract<OfferCommand, { id: string }>,
): OfferChange {
  const chair = view.chairs.find((one) => one.id === id);
  const removed = offer.removed.filter(({ person, sitting }) => person !== id || sitting === null);
  if (kind === 'restore') return { removed };
  const sitting = chair?.kind === 'person' ? chair.record.sitting?.since : undefined;
  const added =
    kind === 'ban' || sitting !== undefined
      ? [{ person: id as PersonKey, sitting: kind === 'ban' ? null : (sitting ?? 0) }]
      : [];
  // When the list is full, a removal whose sitting has ended is forgotten first, and a ban last.
  const weight = (one: Offer['removed'][number]): number =>
    one.sitting === null ? 2 : Number(records.of(one.person)?.sitting?.since === one.sitting);
  removed.sort((a, b) => weight(a) - weight(b));
  return {
    bots: offer.bots.filter((bot) => bot.id !== id),
    expected: offer.expected.filter(({ key }) => key !== id),
    removed: [...removed, ...added].slice(-LIMITS.people),
  };
}

/** Who makes an offer, and what their browser knows beyond the room. */
export interface Maker {
  shelf: Shelf;
  me: PersonKey;
  random: Uint8Array;
  date: number;
  here: Attendance;
}

function changeFor(command: OfferCommand, room: Room, maker: Maker): OfferChange | undefined {
  const { view } = room;
  const { offer, chairs, games, party } = view;
  const { shelf, me, random } = maker;
  if (command.kind === 'settings') return offer && { settings: { ...offer.settings, ...command.settings } };
  if (command.kind === 'choose-game') {
    const game = findGame(shelf, command.game)?.game;
    const { standIns = true, clock = 0 } = offer?.settings ?? {};
    return (
      game && { settings: { game: game.id, version: game.version, options: defaultOptions(game), standIns, clock } }
    );
  }
  if (!offer) return undefined;
  switch (command.kind) {
    case 'add-bot': {
      const bots = offer.bots.filter((bot) => chairs.some(({ id }) => id === bot.id));
      const bot = { id: markOf('bot', random), level: command.level, runner: me, rank: nextRank(view) };
      return bots.length < LIMITS.seats ? { bots: [...bots, bot] } : undefined;
    }
    case 'series':
      return {
        series: command.length === 0 ? null : { id: toHex(random), length: command.length, people: keysOf(view) },
      };
    case 'list':
      return { listed: command.listed };
    case 'rounds':
      return { rounds: command.rounds };
    case 'deal': {
      const last = party && isTonights(party.party, view, me, maker.date) ? party : null;
      const people = freeForRound(view, games, last, maker.here, maker.date).filter(
        (person) => !command.without?.includes(person),
      );
      // Presses that cross must begin the same party. An offer may come back, but not with as few parties behind it,
      // and a press that nobody heard on another evening must not have begun this one.
      const fresh = markOf(
        'party',
        offerMark(offer),
        Math.floor(maker.date / NIGHT),
        new Set(view.finishes.flatMap(({ round }) => round?.party ?? [])).size,
      );
      const next = nextRound(shelf, offer, last, people, { fresh, at: maker.date });
      return next?.round.number === command.after + 1 ? { party: next } : undefined;
    }
    case 'end-party':
      return offer.party ? { party: { ...offer.party, closed: true } } : undefined;
    case 'name':
      return { name: command.name };
    case 'same': {
      const [from, to] = [command.from as PersonKey, command.to as PersonKey | null];
      const others = offer.joined.filter((one) => one.from !== from);
      return { joined: (to ? [...others, { from, to }] : others).slice(-LIMITS.people) };
    }
    default:
      return command.id === me ? undefined : removing(room, offer, command);
  }
}

/** The room's offer with a change made, to go in our own record. */
export function offerWith(room: Room, change: OfferChange): Offer | undefined {
  const { offer, chairs } = room.view;
  const settings = change.settings ?? offer?.settings;
  const sittersFirst = room.records.all.sort((a, b) => Number(!a.sitting) - Number(!b.sitting));
  const known = sittersFirst.flatMap((record) => record.offer ?? []);
  const expected = (change.expected ?? offer?.expected ?? []).filter(({ key }) =>
    chairs.some(({ id, kind }) => id === key && kind === 'expected'),
  );
  // A bot that is as old as those who are expected may name its runner by their device.
  const bots = (change.bots ?? offer?.bots ?? []).map((bot) => {
    const chair = chairs.find(({ id }) => id === bot.id);
    return chair?.kind === 'bot' && !change.bots ? { ...bot, runner: chair.runner } : bot;
  });
  // A party that has its champion stays over, however many rounds the next is set for.
  const party = offer?.party && room.view.party?.isOver ? { party: { ...offer.party, closed: true } } : {};
  return settings && nextOffer(offer, known, { ...party, ...change, settings, expected, bots });
}

export function offerFor(command: OfferCommand, room: Room, maker: Maker): Offer | undefined {
  const change = changeFor(command, room, maker);
  return change && offerWith(room, change);
}

/** What Start changes. With other people a series begins again, and a party that is over is closed, while the records still show that. */
export function offerAtStart(room: Room, random: Uint8Array): Offer | undefined {
  const { view } = room;
  const { offer, series, next, party } = view;
  if (!next) return undefined;
  if (offer?.series && !series?.champion && !same(offer.series.people, keysOf(view)))
    return offerWith(room, { series: { ...offer.series, id: toHex(random), people: keysOf(view) } });
  return party?.isOver && !party.party.closed ? offerWith(room, {}) : undefined;
}
