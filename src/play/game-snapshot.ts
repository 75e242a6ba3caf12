import { findChoice } from '../dealer/choosing';
import { Referee } from '../dealer/referee';
import { botAt, mayStandInFor, type Person, present, runnerOf } from '../dealer/roster';
import type { Seat } from '../engine/game';
import { range } from '../engine/lists';
import { question, seatsOnTurn, sightOf } from '../engine/position';
import type { Backstage } from './event-feed';
import type { OnlineGame } from './online-game';
import type { Awaited, GameSnapshot, Refereeing } from './snapshot';

function obstacleTo({ terms, referee }: OnlineGame, person: Person, here: ReadonlySet<string>): Awaited['obstacle'] {
  const { roster } = referee.sitting;
  const others = present(roster).filter((other) => other !== person);
  if (others.length < 2) return 'two';
  if (!mayStandInFor(roster, person)) return terms.proposal.settings.standIns ? 'early' : 'off';
  return others.some((other) => !here.has(roster.members[other].author)) ? 'missing' : null;
}

/** The votes on stand-ins since the last move that somebody has backed. */
function votes({ referee }: OnlineGame): { person: Person; open: boolean; refused: boolean }[] {
  if (!(referee instanceof Referee)) return [];
  const { box, sitting } = referee;
  return [...box.all.values()].flatMap((ballot) => {
    const { motion, station, voters } = ballot;
    if (motion.kind !== 'stand-in' || station.moves !== sitting.position.moves || box.backers(ballot).length === 0)
      return [];
    const refused = voters.some((voter) => box.voteOf(ballot, voter)?.yes === false);
    return { person: motion.person, open: !station.closed && box.standing(ballot) === 'open', refused };
  });
}

function refereeing(game: OnlineGame, here: ReadonlySet<string>): Refereeing {
  const { referee, terms, player } = game;
  const { roster, checks } = referee.sitting;
  const { purpose, people } = referee.wait;
  const standing = game.standing();
  const mayPropose = player !== undefined && referee.mayPropose(player.me.author);
  const question = standing === 'playing' && !game.ended ? player?.question(referee) : undefined;
  const cheats = new Map(referee.cheats);
  const forker = game.forker();
  if (forker !== undefined && !cheats.has(forker)) cheats.set(forker, 'fork');
  const lately = votes(game);
  const last = lately.at(-1);
  return {
    purpose,
    awaited: people.map((person) => ({
      person,
      name: game.nameOf(person),
      me: person === player?.me.person,
      away: !here.has(roster.members[person].author),
      replaceable: mayPropose && person !== player?.me.person && mayStandInFor(roster, person),
      obstacle: obstacleTo(game, person, here),
    })),
    accused: lately.some(({ person, open }) => open && person === player?.me.person),
    turnedDown: last?.refused ? game.nameOf(last.person) : null,
    changes: referee.changes.map(({ at, kind, person }) => ({ at, kind, name: game.nameOf(person) })),
    since: game.waiting.since,
    clock: terms.proposal.settings.clock,
    checks: { ...checks, entries: game.document.entries.length },
    cheats: [...cheats].map(([person, foul]) => ({ person, name: game.nameOf(person), foul })),
    ballot: question
      ? { id: question.id, name: game.nameOf(question.person), runner: game.nameOf(question.runner) }
      : null,
    standing,
    standIns: terms.proposal.settings.standIns && roster.members.length > 2,
  };
}

function faceUpSeats({ terms, referee }: OnlineGame): Seat[] {
  const { seats } = terms.proposal;
  return range(seats.length).filter((seat) => referee.sitting.roster.members[seats[seat].person].exposed);
}

export function backstageOf(game: OnlineGame): Backstage {
  const { terms, seat, reel, referee } = game;
  const { position } = game.preview();
  const seen = seat === null ? faceUpSeats(game) : [seat, ...faceUpSeats(game)];
  const sight = sightOf(position, seen, referee.sitting.deck.known);
  return { game: terms.game, reel, seat, seen, position, sight, alone: terms.proposal.people.length === 1 };
}

export function gameSnapshot(game: OnlineGame, here: ReadonlySet<string>): GameSnapshot {
  const { terms, referee, seat, player } = game;
  const { sitting } = referee;
  const { roster } = sitting;
  const { position, events } = game.preview();
  const { seats } = terms.proposal;
  const faceUp = faceUpSeats(game);
  const { sight } = backstageOf(game);
  const secret =
    seat !== null && player && findChoice(sitting, seat, [player.me.secrets.card.secret, player.me.secrets.seed]);
  return {
    id: terms.id,
    game: terms.game.id,
    version: terms.game.version,
    seats: seats.map(({ person, bot }, index) => {
      // Nobody plays on for the resigner who ended the game.
      const level = sitting.resigned && roster.members[person].resigned ? bot : botAt(roster, terms.proposal, index);
      const runner = runnerOf(roster, terms.proposal, index);
      return {
        name: bot ? null : game.nameOf(person),
        bot: level,
        runner: level ? game.nameOf(runner) : null,
        away: !here.has(roster.members[runner].author),
        faceUp: faceUp.includes(index),
        person: bot ? undefined : terms.proposal.people[person].key,
        resigned: !bot && referee.hasResigned(person),
      };
    }),
    seat,
    view: terms.game.view(position.state, sight),
    moves: game.moves(position),
    secret: secret ? secret.move : null,
    onTurn: referee.task.purpose === 'move' ? seatsOnTurn(question(position)) : [],
    eventsFrom: 0,
    events: [...sitting.events, ...events],
    outcome: game.outcome,
    forfeited: sitting.resigned,
    resigners: range(roster.members.length)
      .filter((person) => referee.hasResigned(person))
      .map((person) => game.nameOf(person)),
    halt: game.halt,
    online: refereeing(game, here),
    local: null,
  };
}
