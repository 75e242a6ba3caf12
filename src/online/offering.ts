import { toHex } from '../crypto/encoding';
import type { PersonKey } from '../crypto/signature';
import { defaultOptions } from '../engine/game';
import { same } from '../engine/plain';
import { findGame, type Shelf } from '../engine/playable';
import { LIMITS } from '../limits';
import { markOf, nextOffer, type Offer, type OfferChange } from '../room/offer';
import type { Room, RoomView } from '../room/room';
import type { OfferCommand } from './host';

export function nextRank({ chairs }: RoomView): number {
  return Math.min(Number.MAX_SAFE_INTEGER, (chairs.at(-1)?.rank ?? -1) + 1);
}

function keysOf({ next }: RoomView): PersonKey[] {
  return next?.records.map(({ person }) => person).sort() ?? [];
}

function removing(view: RoomView, offer: Offer, { kind, id }: Extract<OfferCommand, { id: string }>): OfferChange {
  const chair = view.chairs.find((one) => one.id === id);
  const removed = offer.removed.filter(({ person, sitting }) => person !== id || sitting === null);
  if (kind === 'restore') return { removed };
  const sitting = chair?.kind === 'person' ? chair.record.sitting?.since : undefined;
  if (kind === 'ban' || sitting !== undefined)
    removed.push({ person: id as PersonKey, sitting: kind === 'ban' ? null : (sitting ?? 0) });
  return {
    bots: offer.bots.filter((bot) => bot.id !== id),
    expected: offer.expected.filter(({ key }) => key !== id),
    // When the list is full, removals are forgotten before bans.
    removed: removed.sort((a, b) => Number(a.sitting === null) - Number(b.sitting === null)).slice(-LIMITS.people),
  };
}

function changeFor(
  command: OfferCommand,
  view: RoomView,
  shelf: Shelf,
  me: PersonKey,
  random: Uint8Array,
): OfferChange | undefined {
  const { offer, chairs } = view;
  if (command.kind === 'settings') return { settings: command.settings };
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
    default:
      return command.id === me ? undefined : removing(view, offer, command);
  }
}

/** The room's offer with a change made, to go in our own record. */
export function offerWith(room: Room, change: OfferChange): Offer | undefined {
  const { offer, chairs } = room.view;
  const settings = change.settings ?? offer?.settings;
  const known = room.records.all.flatMap((record) => record.offer ?? []);
  const expected = (change.expected ?? offer?.expected ?? []).filter(({ key }) =>
    chairs.some(({ id, kind }) => id === key && kind === 'expected'),
  );
  // A bot that is as old as those who are expected may name its runner by their device.
  const bots = (change.bots ?? offer?.bots ?? []).map((bot) => {
    const chair = chairs.find(({ id }) => id === bot.id);
    return chair?.kind === 'bot' && !change.bots ? { ...bot, runner: chair.runner } : bot;
  });
  return settings && nextOffer(offer, known, { ...change, settings, expected, bots });
}

export function offerFor(
  command: OfferCommand,
  room: Room,
  shelf: Shelf,
  me: PersonKey,
  random: Uint8Array,
): Offer | undefined {
  const change = changeFor(command, room.view, shelf, me, random);
  return change && offerWith(room, change);
}

/** A series is between the same people. With others it begins again. */
export function seriesForNext(room: Room, random: Uint8Array): Offer | undefined {
  const { view } = room;
  const { offer, series, next } = view;
  if (!offer?.series || !next || series?.champion || same(offer.series.people, keysOf(view))) return undefined;
  return offerWith(room, { series: { ...offer.series, id: toHex(random), people: keysOf(view) } });
}
