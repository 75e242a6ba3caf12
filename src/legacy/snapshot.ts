import type { Seat, Tagged } from '../engine/game';
import { question, seatsOnTurn, sightOf } from '../engine/position';
import type { Reel } from '../engine/reel';
import type { Backstage } from '../view/event-feed';
import type { GameSnapshot, Halt, Refereeing, Role } from '../view/game-snapshot';
import { findChoice } from './dealer/choosing';
import { outcomeOf } from './dealer/ending';
import { botAt, runnerOf } from './dealer/roster';
import type { Steps } from './dealer/steps';
import type { Me } from './dealer/task';

export interface OlderScene {
  referee: Steps;
  me: Me | undefined;
  seat: Seat | null;
  role: Role;
  names: readonly string[];
  reel: Reel;
  halt: Halt | null;
  moves: Tagged[];
  /** When the last move was made. */
  since: number;
  entries: number;
  isHere(device: string): boolean;
}

export function backstageOf({ referee, seat, reel }: OlderScene): Backstage {
  const { terms, roster, position, deck } = referee.sitting;
  const faceUp = terms.proposal.seats.flatMap(({ person }, index) => (roster.members[person].exposed ? index : []));
  const seen = seat === null ? faceUp : [seat, ...faceUp];
  return {
    game: terms.game,
    reel,
    seat,
    seen,
    position,
    sight: sightOf(position, seen, deck.known),
    alone: roster.members.length === 1,
  };
}

function refereeing({ referee, me, names, role, since, entries, isHere }: OlderScene): Refereeing {
  const { roster, checks } = referee.sitting;
  const { purpose, people } = referee.wait;
  return {
    purpose: purpose === 'confirm' ? 'vote' : purpose,
    awaited: people.map((person) => ({
      person,
      name: names[person],
      me: person === me?.person,
      since,
      awaySince: isHere(roster.members[person].author) ? null : since,
      hasLeft: false,
      diverged: false,
      remedy: 'older',
    })),
    clock: 0,
    checks: { ...checks, entries },
    cheats: [...referee.cheats].map(([person, foul]) => ({ person, name: names[person], foul })),
    vote: null,
    changes: referee.changes.map(({ at, kind, person }) => ({ at, kind, name: names[person] })),
    role,
    standIns: false,
    resigning: null,
    final: referee.final,
    claim: null,
  };
}

export function snapshotOf(scene: OlderScene): GameSnapshot {
  const { referee, me, seat, names, moves, halt, isHere } = scene;
  const { sitting } = referee;
  const { terms, roster, position } = sitting;
  const secret = seat !== null && me && findChoice(sitting, seat, [me.secrets.card.secret, me.secrets.seed]);
  return {
    id: terms.id,
    game: terms.game.id,
    version: terms.game.version,
    seats: terms.proposal.seats.map(({ person, bot }, index) => {
      // Nobody plays on for the resigner who ended the game.
      const level = sitting.resigned && roster.members[person].resigned ? bot : botAt(roster, terms.proposal, index);
      const runner = runnerOf(roster, terms.proposal, index);
      return {
        name: bot ? null : names[person],
        bot: level,
        runner: level ? names[runner] : null,
        away: !isHere(roster.members[runner].author),
        faceUp: roster.members[person].exposed !== undefined,
        person: bot ? undefined : terms.proposal.people[person].key,
        resigned: !bot && referee.hasResigned(person),
      };
    }),
    seat,
    view: terms.game.view(position.state, backstageOf(scene).sight),
    moves,
    secret: secret ? secret.move : null,
    onTurn: referee.task.purpose === 'move' ? seatsOnTurn(question(position)) : [],
    eventsFrom: 0,
    events: [...sitting.events],
    outcome: referee.final ? outcomeOf(sitting) : null,
    forfeited: sitting.resigned,
    resigners: names.filter((_, person) => referee.hasResigned(person)),
    halt,
    online: refereeing(scene),
    local: null,
  };
}
