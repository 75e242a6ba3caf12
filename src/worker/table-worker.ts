/** Everything but the picture and the WebRTC channels runs here: rules, cryptography, the log and its storage. */

import { HAS_SODIUM } from '../crypto/sodium';
import { gatherOldGames } from './archiving';
import { botsInWorker } from './bots';
import { openSecondTry, review } from './coaching';
import { importFiles } from './importing';
import { openLocal } from './local';
import type { ToWorker } from './messages';
import { move } from './moving';
import { openOnline } from './online';
import { openReplay } from './replay';
import type { Page, Session } from './session';

let pace = 0;
let session: Session | undefined;
let queue = Promise.resolve();
const page: Page = { post: (message) => postMessage(message), ...botsInWorker(() => pace) };

async function handle(message: ToWorker): Promise<void> {
  if (message.kind === 'pace') pace = message.milliseconds;
  else if (message.kind === 'online') session = await openOnline(page, message);
  else if (message.kind === 'local') session = await openLocal(page, message);
  else if (message.kind === 'replay') session = await openReplay(page, message);
  else if (message.kind === 'review') await review(page, message);
  else if (message.kind === 'second-try') session = await openSecondTry(page, message);
  else if (message.kind === 'moving')
    await move(page, message).catch(() =>
      page.post({ kind: 'failure', code: HAS_SODIUM ? 'past.no-room' : 'app.no-wasm' }),
    );
  else if (message.kind === 'archive') await (message.files ? importFiles(page, message.files) : gatherOldGames(page));
  else await session?.(message);
}

addEventListener('message', ({ data }: MessageEvent<ToWorker>) => {
  queue = queue.then(() => handle(data)).catch(reportError);
});
page.post({ kind: 'ready' });
