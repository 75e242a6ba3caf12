import { isAt, type Person } from '../agreement/acts';
import { votersOn } from '../agreement/ballot';
import { mayDrop } from '../agreement/duty';
import { claimOf } from '../agreement/ending';
import { findChoice } from '../dealer/choosing';
import type { Referee } from '../dealer/referee';
import type { Me } from '../dealer/task';
import type { Seat, Tagged } from '../engine/game';
import { type Position, question, seatsOnTurn, sightOf } from '../engine/position';
import type { Reel } from '../engine/reel';
import type { Backstage } from '../view/event-feed';
import type { Awaited, GameSnapshot, Halt, Refereeing, Role } from '../view/game-snapshot';
import { type Clocks, waitingSince } from './clocks';

/** One moment of a game in one browser. `position` and `events` include a move whose step has yet to close. */
export interface GameMoment {
  referee: Referee;
  me: Me | undefined;
  seat: Seat | null;
  role: Role;
  names: readonly string[];
  reel: Reel;
  clocks: Clocks;
  /** Since when each person has been away. */
  away: ReadonlyMap<Person, number>;
  faulty: boolean;
  /** This page wishes that drop with no further tap. */
  wants(target: Person): boolean;
  position: Position;
  events: Tagged[];
  moves: Tagged[];
}

/** The game has been played out, and this person is not among its winners. They have no win to claim. */
export function hasLost({ end, placing, terms }: Referee, loser: Person): boolean {
  const seat = terms.proposal.seats.findIndex(({ person, bot }) => person === loser && !bot);
  return end?.kind === 'played' && !placing?.winners.includes(seat);
}

/** What we could do about somebody who holds the game up, or why there is nothing. */
function remedyFor({ referee, me, away }: GameMoment, person: Person): Awaited['remedy'] {
  const { agreement, steps, terms } = referee;
  const { keyholders, members, wait } = agreement;
  if (steps.phase === 'start') return 'early';
  if (!me || !members[me.person].secret) return 'no-say';
  if (hasLost(referee, me.person)) return null;
  if (keyholders.length === 2 && members[person].secret) return steps.phase === 'keys' ? 'keys' : 'claim';
  if (!steps.escrowed && members[person].secret) return terms.proposal.settings.standIns ? 'spoilt' : 'off';
  if (wait.vote) return 'voting';
  if (!mayDrop(agreement, person)) return 'keys';
  return votersOn(person, keyholders).some((voter) => away.has(voter)) ? 'missing' : 'stand-in';
}

/** The stand-in that somebody has wished for at this step, and what each voter has said to it. */
function voteOf({ referee, me, names, wants }: GameMoment): Refereeing['vote'] {
  const { agreement, notices, end } = referee;
  const said = notices.filter(({ ballot, entry }) => ballot === agreement.ballot && isAt(entry, agreement));
  const wished = said.flatMap(({ notice, person }) =>
    notice.kind === 'wish' &&
    mayDrop(agreement, notice.target) &&
    votersOn(notice.target, agreement.keyholders).includes(person)
      ? notice.target
      : [],
  );
  const target = wished.find((one) => one !== me?.person) ?? wished.at(0);
  if (end || target === undefined) return null;
  const wordOf = (voter: Person): string | undefined =>
    said.findLast(({ person, notice }) => person === voter && 'target' in notice && notice.target === target)?.notice
      .kind;
  const voters = votersOn(target, agreement.keyholders);
  const silent = voters.filter((voter) => !wordOf(voter));
  return {
    person: target,
    name: names[target],
    runner: names[voters[0]],
    onUs: target === me?.person,
    asksUs: silent.includes(me?.person ?? -1) && !wants(target),
    waitingFor: silent.map((voter) => names[voter]),
    refusedBy: voters.flatMap((voter) => (wordOf(voter) === 'demur' ? names[voter] : [])),
  };
}

function refereeing(scene: GameMoment): Refereeing {
  const { referee, me, names, clocks, away } = scene;
  const { agreement, deal, steps, terms, ledger, end, diverged } = referee;
  const { vote, people } = agreement.wait;
  const claim = claimOf(agreement);
  const isOpen = !end || end.kind === 'played';
  return {
    step: agreement.step,
    purpose: vote && !agreement.final ? 'vote' : steps.task.purpose,
    awaited: (isOpen ? people : []).map((person) => ({
      person,
      name: names[person],
      me: person === me?.person,
      since: waitingSince(clocks, person),
      awaySince: away.get(person) ?? null,
      hasLeft: ledger.parting(person) !== undefined,
      diverged: person === diverged,
      remedy: remedyFor(scene, person),
    })),
    clock: terms.proposal.settings.clock,
    checks: { ...deal.checks, entries: referee.said.size },
    cheats: [...referee.cheats].map(([person, foul]) => ({ person, name: names[person], foul })),
    vote: voteOf(scene),
    changes: deal.changes.map(({ at, kind, person }) => ({
      at,
      kind: kind === 'stand-in' && ledger.parting(person) === 'concede' ? 'resigned' : kind,
      name: names[person],
    })),
    role: scene.role,
    inRound: terms.proposal.round !== undefined,
    standIns: terms.proposal.settings.standIns && deal.members.length > 2,
    resigning: !me
      ? null
      : deal.members[me.person].out
        ? 'already-out'
        : agreement.canDrop(me.person) && steps.phase === 'play'
          ? 'stand-in'
          : 'ends',
    final: agreement.final,
    claim:
      claim && !agreement.final
        ? {
            by: names[claim.by],
            against: names[claim.against],
            disputed: claim.disputed,
            onUs: claim.against === me?.person,
          }
        : null,
  };
}

function haltOf({ referee, names, faulty }: GameMoment): Halt | null {
  const { end, agreement } = referee;
  if (end?.kind === 'conflict')
    return { kind: end.cheated ? 'fork' : end.acts.length > 0 ? 'split' : 'full', name: names[end.person] };
  if (end?.kind === 'claimed' && end.disputed) return { kind: 'disputed', name: names[end.against] };
  if (end?.kind !== 'abandoned') return faulty && !referee.placing ? { kind: 'fault' } : null;
  const missing = agreement.wait.people.filter((person) => !end.by.includes(person));
  return {
    kind: 'abandoned',
    names: end.by.map((person) => names[person]),
    missing: missing.map((person) => names[person]),
  };
}

function faceUpSeats({ terms, deal }: Referee): Seat[] {
  return terms.proposal.seats.flatMap(({ person }, seat) => (deal.members[person].secret ? [] : seat));
}

export function backstageOf({ referee, seat, reel, position }: GameMoment): Backstage {
  const { terms, deal } = referee;
  const seen = seat === null ? faceUpSeats(referee) : [seat, ...faceUpSeats(referee)];
  const sight = sightOf(position, seen, deal.deck.known);
  return { game: terms.game, reel, seat, seen, position, sight, alone: terms.proposal.people.length === 1 };
}

export function gameSnapshot(scene: GameMoment): GameSnapshot {
  const { referee, me, seat, names, position, events, moves, away } = scene;
  const { terms, deal, steps, ledger, placing, end } = referee;
  const secret = seat !== null && me && findChoice(deal, seat, [me.card.secret, me.seed]);
  const hasResigned = (person: Person): boolean =>
    ledger.parting(person) === 'concede' && (end?.kind !== 'played' || deal.members[person].out);
  return {
    id: terms.id,
    game: terms.game.id,
    version: terms.game.version,
    seats: terms.proposal.seats.map(({ person, bot }, index) => ({
      name: bot ? null : names[person],
      bot: deal.botAt(index),
      runner: deal.botAt(index) ? names[deal.runnerOf(index)] : null,
      away: away.has(deal.runnerOf(index)),
      faceUp: !deal.members[person].secret,
      person: bot ? undefined : terms.proposal.people[person].key,
      resigned: !bot && hasResigned(person),
    })),
    seat,
    view: terms.game.view(position.state, backstageOf(scene).sight),
    moves,
    secret: secret ? secret.move : null,
    onTurn: steps.task.purpose === 'move' && !end ? seatsOnTurn(question(position)) : [],
    eventsFrom: 0,
    events: [...deal.events, ...events],
    outcome: placing ? { scores: placing.scores, winners: placing.winners } : null,
    places: placing?.places,
    forfeited: placing !== undefined && end?.kind !== 'played',
    resigners: names.filter((_, person) => hasResigned(person)),
    halt: haltOf(scene),
    online: refereeing(scene),
    local: null,
  };
}
