import { HAS_SODIUM } from '../crypto/sodium';
import { GAMES } from '../games';
import { Replay } from '../play/replay';
import { parseSavedGame } from '../records/saved-game';
import type { Page, Session } from './session';

export function openReplay(page: Page, data: Uint8Array): Session | undefined {
  const file = parseSavedGame(data);
  if (!HAS_SODIUM && typeof file !== 'string' && file.dealer === 'sealed') {
    page.post({ kind: 'failure', code: 'app.no-wasm' });
    return undefined;
  }
  const replay = typeof file === 'string' ? undefined : Replay.open(GAMES, file);
  if (!(replay instanceof Replay)) {
    page.post({ kind: 'failure', code: typeof file === 'string' ? file : 'file/invalid' });
    return undefined;
  }
  page.post({ kind: 'replay', length: replay.length, showsHands: replay.showsHands });
  return (message) => {
    if (message.kind === 'seek')
      page.post({ kind: 'game', snapshot: replay.snapshot(message.index, message.seat, message.everyHand) });
  };
}
