import { sameBytes } from '../crypto/encoding';
import type { Identity } from '../crypto/person';
import type { Proposal, Round, Terms } from '../dealer/proposal';
import { defaultOptions } from '../engine/game';
import { same } from '../engine/plain';
import { findGame, type Shelf } from '../engine/playable';
import { covers, NO_CONSENT } from '../room/consent';
import { isTonights, isUnsureOf } from '../room/party';
import type { PersonRecord } from '../room/record';
import type { Room } from '../room/room';
import { isCrowd, termsIn } from '../room/seating';
import { type Facts, gameOf, showsLobby } from './life-cycle';
import { heardAt, type Noted } from './notes';
import type { OpenGame } from './open-game';
import { SealedGame } from './sealed-game';
import type { Self } from './self';

/** One browser at its table at one moment. */
export interface TableSituation {
  shelf: Shelf;
  identity: Identity;
  room: Room;
  self: Self;
  notes: Noted;
  game: OpenGame | undefined;
  learning: boolean;
  /** The round of each game of a party that this page has joined lately. */
  joinedIn: readonly Round[];
  now: number;
  date: number;
}

/** Somebody's word that they accept a game may still be on its way for this long after its first keys. */
const DESERTED = 5000;

/** A round's game that is called off begins again by itself, but not for ever, since a cheat can call off each one. */
const UNASKED_STARTS = 2;
const ARRIVING = 20_000;
/** A round may come before its people's records, so no bot takes the seat of one of them until they have had this long to follow. */
const RECORDS_FOLLOW = 10_000;

/** Only a device that has begun the game itself can tell one that has yet to start from one whose log it has yet to get. */
function isDeserted({ game, room, shelf, now, identity, notes }: TableSituation): boolean {
  if (game?.document.chain(identity.device.key).length === 0 || notes.floor?.step !== 0) return false;
  if (!(game instanceof SealedGame) || !game.plays || now - game.time.clocks.stepAt < DESERTED) return false;
  return game.referee.agreement.wait.people.some((person) => {
    const record = room.records.of(game.terms.proposal.people[person].key);
    return record && record.accepts !== game.id && termsIn(shelf, room.table, record)?.id !== game.id;
  });
}

/** No other player holds the log of a game against bots, so a device that opened it without would play it again from the start. */
function isOverAlone(record: PersonRecord | undefined): boolean {
  return record?.game?.proposal.people.length === 1 && record.game.state !== 'playing';
}

function botsOf({ seats, people }: Proposal): string[] {
  return seats.flatMap(({ bot, person }) => (bot ? `${bot} ${people[person].key}` : [])).sort();
}

/** A series goes on until it has a champion, and with other people it begins again. */
function isSeriesAsExpected({ series, people }: Proposal, last: Proposal, hasChampion: boolean): boolean {
  const keysOf = (some: Proposal['people']): string[] => some.map(({ key }) => key).sort();
  if (!same(keysOf(people), keysOf(last.people))) return !series || series.length === last.series?.length;
  return same(series, last.series) || (!series && hasChampion);
}

/** A result's sheet names the next game and its people. All its other terms must be what anybody would take them for. */
function isAsExpected({ shelf, room }: TableSituation, { game, proposal }: Terms, open: SealedGame): boolean {
  const last = open.terms.proposal;
  const fresh = { game: game.id, version: findGame(shelf, game.id)?.game.version, options: defaultOptions(game) };
  const settings = { ...last.settings, ...(game.id !== last.settings.game && fresh) };
  const bots = botsOf(proposal);
  // Two people have been told nothing of stand-ins, and a watcher nothing of a clock either.
  const borne = open.plays ? { ...last.settings, standIns: last.people.length > 2 } : NO_CONSENT;
  return (
    same(proposal.settings, settings) &&
    covers(borne, proposal.settings, proposal.people.length) &&
    (bots.length === 0 || same(bots, botsOf(last))) &&
    isSeriesAsExpected(proposal, last, Boolean(room.view.series?.champion))
  );
}

export function factsOf(situation: TableSituation): Facts {
  const { shelf, identity, room, self, notes, game, learning, joinedIn } = situation;
  const { offer, next, games, chairs, party } = room.view;
  const me = identity.person.key;
  const others = next?.records.filter(({ person }) => person !== me) ?? [];
  const ours = next?.terms.proposal.people.find(({ key }) => key === me);
  const known = [self.record && termsIn(shelf, room.table, self.record), ...games.map(({ terms }) => terms)];
  const own = known.find((terms) => terms?.id === notes.floor?.game);
  const { shown = true, state = 'playing' } = (own && own === known[0] && self.record?.game) || {};
  const isClosed =
    own && (gameOf(notes.stage) !== own.id || notes.past === own.id) && state !== 'playing' && state !== 'left';
  const isPlayedOn = (record: PersonRecord): boolean =>
    record.game?.state === 'playing' && termsIn(shelf, room.table, record)?.id === own?.id;
  const isOurs = !(game instanceof SealedGame) || game.id === notes.floor?.game;
  const isNew = (id: string): boolean => !notes.opened.some((other) => other === id);
  const isAmongUs = ({ key }: { key: string }): boolean => key !== me && chairs.some(({ id }) => id === key);
  const dealt = next?.terms.proposal.round !== undefined;
  // Among several games, or a round's, nobody is taken to one unasked.
  const inPlay = games.filter(({ playing }) => playing.length > 0);
  const isPartyOn = party && !party.isOver && isTonights(party.party, room.view, me, situation.date);
  // A round that looks old, and that was there when our person came, may have been left in a relay.
  const heard = heardAt(notes, party?.party.round) ?? situation.date;
  const isLeftOver = !isPartyOn && heard - notes.cameAt < ARRIVING;
  const isEarly = isUnsureOf(party, me) && Math.abs(situation.date - heard) < RECORDS_FOLLOW;
  // A bye waits for nobody's word, so a device that has just been chosen could begin one that is long past.
  const era = self.record?.era ?? 0;
  const isOldBye = others.length === 0 && heard < era && era <= situation.date;
  const lone = inPlay.length === 1 && !inPlay[0].terms.proposal.round && !isPartyOn ? inPlay : [];
  return {
    date: situation.date,
    found: offer !== undefined,
    // Only the device whose nonce is in a proposal may accept it.
    writes: self.writer === 'here' && (!ours || sameBytes(ours.nonce, notes.nonce)),
    learning,
    next:
      next && ours && !isEarly
        ? {
            id: next.terms.id,
            company: next.company,
            consents: covers(notes.consent, next.terms.proposal.settings, next.records.length),
            dealt,
            expected: !(game instanceof SealedGame) || isAsExpected(situation, next.terms, game),
            needsPress: dealt
              ? isLeftOver ||
                isOldBye ||
                joinedIn.filter((round) => same(round, next.terms.proposal.round)).length >= UNASKED_STARTS
              : (next.terms.proposal.at ?? 0) < notes.cameAt || self.record?.resting === true,
            called: dealt || others.some(({ calls }) => calls?.company === next.company),
            accepted: others.every(({ accepts }) => accepts === next.terms.id),
          }
        : null,
    begun: games.map(({ terms }) => terms.id),
    joined:
      own && isNew(own.id) && (shown || state === 'playing') && !isOverAlone(self.record)
        ? { id: own.id, shown }
        : null,
    resumed: isClosed && room.records.all.some(isPlayedOn) ? own.id : null,
    unwatched: lone.find(({ terms }) => isNew(terms.id) && terms.proposal.people.every(isAmongUs))?.terms.id ?? null,
    game: game ? { progress: game.progress, plays: game.plays && isOurs, deserted: isDeserted(situation) } : null,
  };
}

/** What our record says of the life cycle. */
export function recordFor(
  { shelf, notes: { stage, floor, opened }, game, room, self: { record } }: TableSituation,
  scores?: number[],
): Partial<PersonRecord> {
  const offered = stage.kind === 'offered' ? stage : undefined;
  const calling = {
    calls: offered && offered.called !== null ? { company: offered.company, at: offered.called } : null,
    accepts: offered?.accepts ?? null,
    watching: stage.kind === 'watching' && !game?.plays && (isCrowd(room.view) || room.view.party) ? stage.game : null,
  };
  if (!(game instanceof SealedGame) || !game.plays || floor?.game !== game.id) {
    // A new device must not say that its person has gone on from a game that it has yet to open.
    const hasGoneOn =
      record?.game && (isOverAlone(record) || opened.some((id) => id === termsIn(shelf, room.table, record)?.id));
    return record?.game && hasGoneOn ? { ...calling, game: { ...record.game, shown: false } } : calling;
  }
  const states = {
    starting: 'playing',
    live: 'playing',
    left: 'left',
    'called-off': 'called-off',
    over: 'over',
  } as const;
  return {
    ...calling,
    game: {
      proposal: game.terms.proposal,
      joined: floor.joined,
      state: states[game.progress],
      shown: !showsLobby(stage),
      ...(scores && { scores }),
    },
  };
}
