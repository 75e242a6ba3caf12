import type { PersonKey } from '../crypto/signature';
import { findGame } from '../engine/playable';
import { LIMITS } from '../limits';
import type { Chat } from '../room/chat';
import { covers } from '../room/consent';
import type { Span } from '../room/history';
import { playsOf } from '../room/record';
import type { RoomView } from '../room/room';
import { type Chair, removalOf } from '../room/seating';
import { factsOf, type TableSituation } from './facts';
import { type Facts, showsLobby } from './life-cycle';
import type { Here, TableNetwork } from './network';
import { partySnapshot } from './party-snapshot';
import type { ChatLine, Connection, GameInfo, LobbySeat, Prompt, TableSnapshot } from './snapshot';
import { standingsOf } from './standings-snapshot';

type Shown = TableSituation & Pick<TableSnapshot, 'code' | 'trouble' | 'link'> & { network: TableNetwork; span: Span };

function lobbySeats({ room, identity }: Shown, here: Here): LobbySeat[] {
  const { offer, chairs, lineUp, games, names } = room.view;
  const settings = offer?.settings;
  const people = lineUp.filter(({ kind }) => kind !== 'bot').length;
  return chairs.map((chair) => {
    const holder = chair.kind === 'bot' ? chair.runner : chair.id;
    const device = room.records.of(holder)?.device;
    const record = chair.kind === 'person' ? chair.record : undefined;
    const playing = lineUp.includes(chair);
    return {
      id: chair.id,
      name: chair.kind === 'bot' ? null : (names.get(chair.id) ?? chair.name),
      bot: chair.kind === 'bot' ? chair.level : null,
      runner: chair.kind === 'bot' ? (names.get(chair.runner) ?? null) : null,
      me: chair.id === identity.person.key,
      away: !device || !here.has(device),
      playing,
      inGame: games.some((game) => game.playing.some((person) => person === holder)),
      unready: Boolean(record && playing && settings && !covers(record.consent, settings, people)),
      busy: record?.busy ?? null,
      resting: record?.resting ?? false,
      outdated: Boolean(record && settings && !record.plays.includes(playsOf(settings.game, settings.version))),
    };
  });
}

function promptOf(shown: Shown, facts: Facts, info: GameInfo | null, seats: LobbySeat[], waitingFor: string[]): Prompt {
  const { room, self, notes } = shown;
  const { offer, lineUp } = room.view;
  const { stage } = notes;
  const namesOf = (test: (seat: LobbySeat) => unknown): string[] =>
    seats.flatMap((seat) => (test(seat) ? (seat.name ?? []) : []));
  if (!offer) return { kind: 'looking' };
  const removal = self.record && removalOf(offer, self.record);
  if (removal === 'banned') return { kind: removal };
  if (self.isFull) return { kind: 'full' };
  if (!info) return { kind: 'unknown-game' };
  if (!self.isSeated) return { kind: removal ?? 'sit' };
  if (self.writer !== 'here') return { kind: 'elsewhere' };
  const inGame = namesOf((seat) => seat.inGame);
  if (seats.some((seat) => seat.me && seat.inGame)) return { kind: 'game-on', names: inGame };
  const hasSeat = seats.some(({ me, playing }) => me && playing);
  if (self.record?.resting && (!hasSeat || lineUp.length < info.seats.min)) return { kind: 'resting' };
  if (!hasSeat) return { kind: 'no-seat' };
  if (lineUp.length < info.seats.min)
    return inGame.length > 0
      ? { kind: 'game-on', names: inGame }
      : { kind: 'need-players', count: info.seats.min - lineUp.length };
  const isExpected = (seat: LobbySeat): boolean =>
    lineUp.some(({ id, kind }: Chair) => id === seat.id && kind === 'expected');
  const hindrances = [
    ['expected', namesOf(isExpected)],
    ['outdated', namesOf(({ playing, outdated }) => playing && outdated)],
  ] as const;
  for (const [kind, names] of hindrances) if (names.length > 0) return { kind, names };
  if (!facts.next) return { kind: 'bad-seats' };
  if (!facts.next.consents || (stage.kind === 'gathering' && stage.wary)) return { kind: 'needs-ready' };
  const delays = [
    ['learning', namesOf(({ playing, busy, away }) => playing && Boolean(busy) && !away)],
    ['unready', namesOf(({ unready }) => unready)],
    ['starting', stage.kind === 'offered' ? waitingFor : []],
    ['away', namesOf(({ playing, away }) => playing && away)],
  ] as const;
  for (const [kind, names] of delays) if (names.length > 0) return { kind, names };
  return { kind: 'start' };
}

function connectionOf({ network, room, game, notes, identity }: Shown, here: Here): Connection {
  const { chairs, names } = room.view;
  const linked = network.mesh.linked();
  const isShown = game !== undefined && !showsLobby(notes.stage);
  const people = isShown
    ? game.others
    : chairs.flatMap((chair) =>
        chair.kind === 'bot' || chair.id === identity.person.key
          ? []
          : { name: names.get(chair.id) ?? chair.name, device: room.records.of(chair.id)?.device },
      );
  return {
    links: linked.length,
    relays: network.relays.reports,
    held: network.relays.isHeld,
    people: people.map(({ name, device }) => ({
      name,
      route: !device || !here.has(device) ? 'away' : linked.includes(device) ? 'direct' : 'relayed',
    })),
    progress: isShown ? network.journal.progress : null,
  };
}

export function chatOf({ lines }: Chat, { names }: RoomView, me: PersonKey): ChatLine[] {
  return lines.map(({ person, name, line }) => ({
    id: `${person} ${line.at}`,
    name: names.get(person) ?? name,
    person,
    me: person === me,
    ...('text' in line ? { text: line.text } : { text: null, sign: line.sign }),
  }));
}

const STARTABLE: readonly Prompt['kind'][] = ['start', 'away', 'unready', 'learning', 'starting'];

/** The prompts that a party has something better than. */
const IDLE: readonly Prompt['kind'][] = [...STARTABLE, 'no-seat', 'need-players', 'game-on', 'bad-seats'];

function partyPrompt({ party, deal }: Pick<TableSnapshot, 'party' | 'deal'>, seats: LobbySeat[]): Prompt | undefined {
  if (!party || party.isOver)
    return deal ? { kind: 'crowd', count: seats.filter(({ bot, resting }) => !bot && !resting).length } : undefined;
  if (seats.some(({ me, resting }) => me && resting)) return { kind: 'resting' };
  return { kind: party.isRoundOver ? 'round-over' : party.isLast ? 'last-round' : 'round-on' };
}

/** Everything that the page shows of a table, but for its chat. Taking it changes nothing. */
export function tableSnapshot(shown: Shown): TableSnapshot {
  const { code, room, self, network, identity, game, shelf, notes, trouble, link } = shown;
  const { view } = room;
  const { offer, next, names, games } = view;
  const { stage } = notes;
  const { here } = network;
  const me = identity.person.key;
  const facts = factsOf(shown);
  // A round's game is as it was dealt, whatever has been chosen for the next.
  const settings = (facts.next?.dealt ? next?.terms.proposal.settings : offer?.settings) ?? null;
  const chosen = settings && findGame(shelf, settings.game, settings.version)?.game;
  const info = chosen ? { id: chosen.id, version: chosen.version, seats: chosen.seats, options: chosen.options } : null;
  const seats = lobbySeats(shown, here);
  const nameOf = ({ person, name }: { person: string; name: string | null }): string => names.get(person) ?? name ?? '';
  const waitingFor =
    next?.records.filter(({ accepts, person }) => accepts !== next.terms.id && person !== me).map(nameOf) ?? [];
  const start = promptOf(shown, facts, info, seats, waitingFor);
  const party = partySnapshot(view, me, shelf, info?.seats.max ?? LIMITS.people, shown.date, here);
  const isCalled = stage.kind === 'offered' || facts.next?.called === true;
  const prompt = isCalled || !IDLE.includes(start.kind) ? start : (partyPrompt(party, seats) ?? start);
  return {
    code,
    stage: stage.kind,
    inLobby: showsLobby(stage) || !game,
    prompt,
    ...party,
    name: offer?.name ?? null,
    company: STARTABLE.includes(start.kind) && !party.dealt ? (next?.company ?? null) : null,
    offer: isCalled ? { waitingFor, accepted: stage.kind === 'offered' } : null,
    connection: connectionOf(shown, here),
    reach: network.mesh.reach,
    others: here.size - 1,
    otherVersion:
      (network.mesh.metOtherVersion || network.relays.metOtherVersion) &&
      (here.size === 1 || seats.some(({ away }) => away)),
    trouble,
    settings,
    info,
    seats,
    me: { person: me, name: names.get(me) ?? null },
    pictures: Object.fromEntries(
      room.records.all.flatMap(({ person, picture }) => (picture === null ? [] : [[person, picture]])),
    ),
    removed: room.records.all.flatMap((record) =>
      removalOf(offer, record) === 'removed' ? { id: record.person, name: nameOf(record) } : [],
    ),
    standings: standingsOf(view, me, shown.span, shown.date),
    listed: offer?.listed ?? false,
    reactions: network.reactions.latest,
    elsewhere: self.writer === 'elsewhere',
    link,
    games: games.flatMap(({ terms: { id, proposal }, playing, scores }) => {
      return playing.length > 0
        ? {
            id,
            game: proposal.settings.game,
            names: proposal.people.map(({ key, name }) => names.get(key) ?? name),
            scores: scores
              ? proposal.people.map(
                  (_, person) => scores[proposal.seats.findIndex((seat) => seat.person === person && !seat.bot)] ?? 0,
                )
              : null,
          }
        : [];
    }),
    game: game?.snapshot() ?? null,
    isPast: game !== undefined && game.id === notes.past,
  };
}
