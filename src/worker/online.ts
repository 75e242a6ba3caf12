import { HAS_SODIUM } from '../crypto/sodium';
import { GAMES } from '../games';
import { ForgetfulVault, MemoryVault, type Vault, VaultError } from '../log/vault';
import { steadyNow } from '../net/clock';
import { throwawaySigner } from '../net/event-signer';
import { dialWith } from '../net/sockets';
import type { Transport, TransportEvents } from '../net/transport';
import type { TableSnapshot } from '../online/snapshot';
import { OnlineTable } from '../online/table';
import { makeSeatPass, parseSeatPass, type SeatPass } from '../records/seat-pass';
import { archive } from './archiving';
import type { LinkEvent, Opening } from './messages';
import { older } from './older';
import type { Page, Session } from './session';
import { groupOf, progressOf, takeStorage } from './storage';

const TICK = 1000;
const world = {
  now: steadyNow,
  date: () => Date.now(),
  randomBytes: (length: number) => crypto.getRandomValues(new Uint8Array(length)),
};

function deliver(events: TransportEvents, event: LinkEvent): void {
  if (event.kind === 'reach') events.reach(event.reach);
  else if (event.kind === 'received') events.received(event.link, event.data);
  else if (event.kind === 'opened') events.opened(event.link, event.ends);
  else if (event.kind === 'relays') events.relays?.(event.list);
  else if (event.kind === 'woke') events.woke?.();
  else events.closed(event.link);
}

export async function openOnline(
  page: Page,
  { code, seat, create, screen, profile }: Extract<Opening, { kind: 'online' }>,
): Promise<Session | undefined> {
  const pass = seat === undefined ? undefined : await parseSeatPass(seat, older);
  if (pass === 'pass/malformed' || !HAS_SODIUM) {
    page.post({ kind: 'failure', code: HAS_SODIUM ? 'pass/malformed' : 'app.no-wasm' });
    return undefined;
  }
  let table: OnlineTable | undefined;
  const signEvent = throwawaySigner();
  let links: TransportEvents | undefined;
  const storage = screen
    ? undefined
    : await takeStorage(
        code,
        () => table?.stop('taken'),
        () => page.post({ kind: 'rewritten' }),
      );
  const transport: Transport = {
    start(slots, events) {
      links = events;
      page.post({ kind: 'link', order: { kind: 'start', slots } });
    },
    aim: (ids) => page.post({ kind: 'link', order: { kind: 'aim', ids } }),
    send: (link, data) => page.post({ kind: 'link', order: { kind: 'send', link, data } }),
    close: (link) => page.post({ kind: 'link', order: { kind: 'close', link } }),
    stop: () => page.post({ kind: 'link', order: { kind: 'stop' } }),
  };
  let kept = '';
  const show = (snapshot: TableSnapshot): void => {
    page.post({ kind: 'table', snapshot });
    const { settings, seats, game, isPast } = snapshot;
    if (screen) return;
    // A stand-in may be needed at any time, and by then the site may have been deployed anew without this version's Worker.
    const mayNeedBot = game?.online?.standIns && game.online.checks.moves > 0 && game.seat !== null;
    if (seats.some(({ bot }) => bot) || mayNeedBot || (snapshot.party && game?.online?.checks.moves)) page.wakeBots();
    // The file is kept again as the last signatures and keys come in. A watcher's holds only once it is final.
    const edition = `${game?.id} ${game?.online?.checks.entries}`;
    const holds = game?.outcome && (game.seat !== null || game.online?.final);
    const text = holds && edition !== kept ? table?.game?.savedGame() : undefined;
    if (text) {
      kept = edition;
      void archive(text, code, { forfeited: game?.forfeited === true });
    }
    if (!settings || !(seats.some(({ me }) => me) || typeof game?.seat === 'number')) return;
    const finished = !snapshot.inLobby && !isPast && (game?.outcome ?? game?.halt ?? null) !== null;
    const names = seats.flatMap(({ name }) => name ?? []);
    const progress = game && !snapshot.inLobby && !finished && !isPast ? progressOf(game) : {};
    storage?.note({
      online: true,
      game: settings.game,
      names,
      finished,
      ...progress,
      ...groupOf(snapshot),
      archived: table?.keyring.isInherited === false,
    });
  };
  const open = (vault: Vault, seatPass: SeatPass | undefined): Promise<OnlineTable> =>
    OnlineTable.open(
      code,
      {
        shelf: GAMES,
        world,
        vault,
        transport,
        dial: dialWith(WebSocket),
        signEvent,
        older,
        think: page.think,
        staged: true,
        screen,
        profile,
        show,
        reopen: (next) =>
          void open(vault, next).then((opened) => {
            table = opened;
          }, reportError),
      },
      seatPass,
    );

  /**
   * The stored key must never sign what isn't stored, or a reload could make it tell two stories. So playing on
   * without saving moves the seat to a new key that lives in memory, as it would to another device.
   */
  const openUnsaved = (seatPass: SeatPass | undefined): Promise<OnlineTable> => {
    page.post({ kind: 'unsaved' });
    return open(new MemoryVault(), seatPass);
  };

  try {
    table = await (storage
      ? open(storage.vault, pass)
      : screen
        ? open(new ForgetfulVault(), undefined)
        : openUnsaved(pass));
  } catch (error) {
    if (!(error instanceof VaultError)) throw error;
    if (error.code === 'taken') {
      page.post({ kind: 'failure', code: 'trouble.taken' });
      return undefined;
    }
    table = await openUnsaved(pass);
  }
  setInterval(() => table?.tick(), TICK);
  if (create && !table.room.view.offer) {
    table.command({ kind: 'sit', name: create.name });
    table.command({ kind: 'choose-game', game: create.game });
  }

  return async (message) => {
    if (!table) return;
    if (message.kind === 'link' && links) deliver(links, message.event);
    else if (message.kind === 'table') table.command(message.command);
    else if (message.kind === 'request' && !screen) {
      const text = message.what === 'seat-pass' ? makeSeatPass(table.seatPass()) : table.game?.savedGame();
      if (text) page.post({ kind: 'answer', what: message.what, text });
    } else if (message.kind === 'play-unsaved') {
      table.stop();
      const { unconfirmed } = table.keyring;
      table = await openUnsaved(table.seatPass());
      if (!unconfirmed) table.command({ kind: 'keep-link' });
    }
  };
}
