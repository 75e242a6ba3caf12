import { HAS_SODIUM } from '../crypto/sodium';
import { GAMES } from '../games';
import { Replay } from '../local/replay';
import { LAST_OPENED, withArchive } from '../log/archive';
import { damagedField, encodingOf, parseSavedGame } from '../records/saved-game';
import type { Opening } from './messages';
import { older } from './older';
import type { Page, Session } from './session';

async function storedFile(id: string): Promise<Uint8Array | undefined> {
  const text = await withArchive((archive) => archive.get('files', id)).catch(() => undefined);
  return text === undefined ? undefined : new TextEncoder().encode(text);
}

export async function openReplay(
  page: Page,
  opening: Extract<Opening, { kind: 'replay' }>,
): Promise<Session | undefined> {
  const data = opening.data ?? (await storedFile(opening.id ?? LAST_OPENED));
  if (!data) {
    page.post({ kind: 'failure', code: 'local/missing' });
    return undefined;
  }
  const file = parseSavedGame(data);
  if (!HAS_SODIUM && typeof file !== 'string' && file.dealer === 'sealed') {
    page.post({ kind: 'failure', code: 'app.no-wasm' });
    return undefined;
  }
  const replay = typeof file === 'string' ? undefined : await Replay.open(GAMES, file, older);
  if (!(replay instanceof Replay)) {
    page.post({
      kind: 'failure',
      code: typeof file === 'string' ? file : 'file/invalid',
      field: file === 'file/damaged' ? damagedField(data) : undefined,
    });
    return undefined;
  }
  const text = new TextDecoder(encodingOf(data)).decode(data);
  if (opening.data) await withArchive((archive) => archive.put('files', text, LAST_OPENED)).catch(() => {});
  page.post({ kind: 'replay', length: replay.length, showsHands: replay.showsHands, names: replay.verdict.players });
  return (message) => {
    if (message.kind === 'request') page.post({ kind: 'answer', what: 'saved-game', text });
    else if (message.kind === 'seek')
      page.post({ kind: 'game', snapshot: replay.snapshot(message.index, message.seat, message.everyHand) });
  };
}
