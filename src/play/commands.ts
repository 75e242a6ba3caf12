import { defaultOptions } from '../engine/game';
import { findGame } from '../games';
import { NO_CONSENT } from '../lobby/consent';
import type { OnlineTable } from './online-table';
import type { TableCommand } from './table-host';

/** Does what a person has asked for at an online table. */
export async function obey(table: OnlineTable, command: TableCommand): Promise<void> {
  const { talk, agreeing, programme, desk, handOver, game } = table;
  const player = game?.player;
  switch (command.kind) {
    case 'sit':
      await agreeing.arrive();
      await agreeing.sit(command.name, command.seen ?? table.shownSettings ?? NO_CONSENT);
      return game && !game.ended && !programme.inLobby ? talk.say({ kind: 'wants-seat' }) : undefined;
    case 'greet':
      await talk.post(command);
      return talk.say({ kind: 'hello' });
    case 'manner':
      agreeing.manner = command;
      return;
    case 'react':
      return table.react(command.reaction);
    case 'ready':
      return agreeing.ready(command.seen ?? table.shownSettings ?? NO_CONSENT);
    case 'stand':
      return agreeing.stand();
    case 'add-bot':
      return talk.post({ kind: 'add-bot', level: command.level });
    case 'remove':
    case 'restore':
    case 'ban':
    case 'series':
    case 'list':
      return talk.post(command);
    case 'settings':
      return agreeing.change(command.settings);
    case 'choose-game': {
      const chosen = findGame(table.host.shelf, command.game)?.game;
      const { standIns = true, clock = 0 } = talk.lobby.settings ?? {};
      if (!chosen) return;
      return agreeing.change({
        game: chosen.id,
        version: chosen.version,
        options: defaultOptions(chosen),
        standIns,
        clock,
      });
    }
    case 'start':
    case 'rematch':
      if (programme.playing) return;
      if (handOver.elsewhere) await handOver.claim().then(() => handOver.follow(game, true));
      if (agreeing.lacksConsent || !agreeing.draft) return table.goToLobby();
      if (!programme.inLobby) await desk.note({ rematch: agreeing.company });
      return agreeing.propose();
    case 'lobby':
      return table.goToLobby();
    case 'say':
      return talk.say({ kind: 'say', text: command.text });
    case 'nudge':
    case 'later':
      return talk.say({ kind: command.kind });
    case 'move':
      return game?.play(command.move);
    case 'stand-in':
      return game && player?.proposeStandIn(command.person, game.referee);
    case 'vote':
      return game && player?.decide(command.ballot, command.yes, game.referee);
    case 'abandon':
      if (!game || !player) return;
      if (game.standing() === 'playing' || game.terms.format === 1) return player.abandon();
      return programme.decline(game, player.me.person);
    case 'resign':
      if (!game || !player || game.endedForUs) return;
      player.resign();
      return talk.say({ kind: 'resigns' });
    case 'take-seat':
      return handOver.claim().then(() => handOver.follow(game, true));
    case 'use-link':
    case 'keep-link':
    case 'own-seat':
      return table.answerLink(command.kind);
  }
}
