import { mayStandInFor } from '../dealer/ballot';
import { blockers } from '../dealer/chooser';
import { findChoice } from '../dealer/choosing';
import { outcomeOf } from '../dealer/protocol';
import { botAt, personOf, runnerOf } from '../dealer/roster';
import { range } from '../engine/lists';
import { question, seatsOnTurn, sightOf } from '../engine/position';
import type { OnlineGame } from './online-game';
import type { GameSnapshot, Refereeing } from './snapshot';

function refereeing(game: OnlineGame, here: ReadonlySet<string>): Refereeing {
  const { referee, terms, player } = game;
  const { roster, checks } = referee.sitting;
  const ballot = referee.openBallots.at(0);
  const voters = [...(ballot?.votes ?? [])].flatMap(([author, vote]) =>
    vote === undefined ? (personOf(roster, author) ?? []) : [],
  );
  const people = ballot ? voters : [...new Set(blockers(referee).map((slot) => slot.person))];
  const mayPropose = !ballot && player !== undefined && referee.mayPropose(player.me.author);
  const purpose = ballot ? 'vote' : referee.task.purpose;
  const cheats = [...referee.cheats].map(([person, foul]) => ({ name: game.nameOf(person), foul }));
  if (game.document.fork) cheats.push({ name: game.nameOf(game.forker()), foul: 'fork' });
  return {
    purpose,
    awaited: people.map((person) => ({
      person,
      name: game.nameOf(person),
      me: person === player?.me.person,
      away: !here.has(roster.members[person].author),
      replaceable: mayPropose && person !== player?.me.person && mayStandInFor(roster, person),
    })),
    since: game.since,
    clock: terms.proposal.settings.clock,
    checks: { ...checks, entries: game.document.entries.length },
    cheats,
    ballot:
      ballot?.motion.kind === 'stand-in' && player && voters.includes(player.me.person) && game.standing() === 'playing'
        ? { id: ballot.id, name: game.nameOf(ballot.motion.person), runner: game.nameOf(ballot.motion.runner) }
        : null,
    standing: game.standing(),
    standIns: terms.proposal.settings.standIns && terms.proposal.people.length > 2,
  };
}

export function gameSnapshot(game: OnlineGame, here: ReadonlySet<string>): GameSnapshot {
  const { terms, referee, seat, player } = game;
  const { sitting } = referee;
  const { roster, deck } = sitting;
  const { position, events } = game.preview();
  const { people, seats } = terms.proposal;
  const faceUp = range(seats.length).filter((other) => roster.members[seats[other].person].exposed);
  const sight = sightOf(position, seat === null ? faceUp : [seat, ...faceUp], deck.known);
  const secret =
    seat !== null && player && findChoice(sitting, seat, [player.me.secrets.card.secret, player.me.secrets.seed]);
  return {
    id: terms.id,
    game: terms.game.id,
    version: terms.game.version,
    seats: seats.map(({ person, bot }, index) => {
      const level = botAt(roster, terms.proposal, index);
      const runner = runnerOf(roster, terms.proposal, index);
      return {
        name: bot ? null : people[person].name,
        bot: level,
        runner: level ? people[runner].name : null,
        away: !here.has(roster.members[runner].author),
        faceUp: faceUp.includes(index),
      };
    }),
    seat,
    view: terms.game.view(position.state, sight),
    moves: game.moves(position),
    secret: secret ? secret.move : null,
    onTurn: referee.task.purpose === 'move' ? seatsOnTurn(question(position)) : [],
    eventsFrom: 0,
    events: [...sitting.events, ...events],
    outcome: referee.over && !game.halt ? outcomeOf(sitting) : null,
    halt: game.halt,
    online: refereeing(game, here),
    local: null,
  };
}
