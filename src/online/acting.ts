import type { Consent } from '../dealer/proposal';
import type { TableSituation } from './facts';
import type { PersonCommand } from './host';
import { showsLobby } from './life-cycle';
import { type Maker, offerFor } from './offering';

/** Carries out a press that changes our person's record or their game, and leaves the life cycle to follow. */
export async function act(
  command: PersonCommand,
  { self, game, room, notes }: TableSituation,
  seen: Consent,
  maker: () => Maker,
): Promise<void> {
  switch (command.kind) {
    case 'sit':
      await self.sit(command.name, seen);
      if (game?.progress === 'live' && !showsLobby(notes.stage) && !self.isSeated) self.say({ sign: 'wants-seat' });
      return;
    case 'greet':
      self.amend({ name: command.name });
      return self.say({ sign: 'hello' });
    case 'rest':
      return self.rest(command.resting);
    case 'without':
      return self.excuse(command.people);
    case 'stand':
      return self.amend({ sitting: null });
    case 'say':
      return self.say({ text: command.text });
    case 'nudge':
    case 'later':
      return self.say({ sign: command.kind });
    case 'take-seat':
      self.takeOver();
      return game?.obey(command);
    case 'resign':
      if (game?.progress === 'live' && game.plays) self.say({ sign: 'resigns' });
      return game?.obey(command);
    case 'abandon':
    case 'claim':
    case 'move':
    case 'stand-in':
    case 'vote':
      return game?.obey(command);
    default:
      self.takeOver();
      return self.offer(offerFor(command, room, maker()), command.kind === 'settings' ? command.settings : {});
  }
}
