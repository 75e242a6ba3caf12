import { useEffect, useMemo } from 'preact/hooks';
import type { Tagged } from '../engine/game';
import { FILMED } from '../limits';
import type { Reviewed } from '../local/review';
import { restartClock } from '../net/clock';
import type { ChatLine, TableSnapshot } from '../online/snapshot';
import type { GameSnapshot } from '../view/game-snapshot';
import type {
  Failure,
  FromWorker,
  ImportTally,
  LocalSetup,
  Moved,
  Moving,
  Opening,
  Reappraisal,
  Request,
  Sidelines,
  ToWorker,
} from '../worker/messages';
import { Carrier } from './carrier';
import { profileSecret } from './profile';
import { settings, speedOf } from './settings';
import { Store, useStore } from './store';
import { onWaking } from './waking';

const BOT_PACE = 750;

export interface ClientState {
  table?: TableSnapshot;
  game?: GameSnapshot;
  /** The current game's whole history. */
  events: readonly Tagged[];
  /** By event, the view at that moment, for the latest ones. */
  views: readonly unknown[];
  chat: readonly ChatLine[];
  setup?: LocalSetup;
  sidelines?: Sidelines;
  /** By seat, what the normal bot scores on this deal. */
  par?: number[];
  verdict?: Reappraisal | null;
  replay?: { length: number; showsHands: boolean; names: (string | null)[] };
  /** How an import stands, or null once old games have been brought in. */
  archive?: ImportTally | null;
  review?: { total: number; moves: Reviewed[] };
  unsaved: boolean;
  failure?: Failure | 'app.failed';
  /** The field at fault, if the failure names one. */
  field?: string;
  moved?: Moved;
  configFault?: string;
}

/** The page's end of the Worker that runs one table, local game or replay. */
export class Client {
  readonly state = new Store<ClientState>({ events: [], views: [], chat: [], unsaved: false });
  private readonly worker = new Worker(new URL('../worker/table-worker.ts', import.meta.url), { type: 'module' });
  private readonly carrier = new Carrier(
    (event) => this.send({ kind: 'link', event }),
    (configFault) => this.state.update({ configFault }),
  );
  /** The Worker hears nothing until it has loaded its cryptography. */
  private held: ToWorker[] | undefined = [];
  private readonly answers = new Map<Request, (text: string) => void>();
  private readonly unfollow = settings.follow(() => this.sendPace());

  private readonly unwatch = onWaking(() => this.carrier.wake());

  private readonly isOnline: boolean;

  constructor(opening: Opening) {
    this.isOnline = opening.kind === 'online';
    this.worker.addEventListener('message', ({ data }: MessageEvent<FromWorker>) => this.receive(data));
    this.worker.addEventListener('error', () => this.state.update({ failure: 'app.failed' }));
    this.sendPace();
    this.send(opening.kind === 'online' && !opening.screen ? { ...opening, profile: profileSecret() } : opening);
  }

  send(message: ToWorker): void {
    if (this.held) this.held.push(message);
    else this.worker.postMessage(message);
  }

  request(what: Request): Promise<string> {
    this.send({ kind: 'request', what });
    return new Promise((resolve) => this.answers.set(what, resolve));
  }

  close(): void {
    this.unfollow();
    this.unwatch();
    this.carrier.obey({ kind: 'stop' });
    this.worker.terminate();
  }

  private sendPace(): void {
    const speed = speedOf(settings.value);
    // Reduced motion stills the picture, but only a chosen "no animation" hurries the bots.
    this.send({ kind: 'pace', milliseconds: settings.value.speed === 0 ? 0 : BOT_PACE / (speed || 1) });
  }

  private withGame(game: GameSnapshot | null): Partial<ClientState> {
    const { events: known, views: kept } = this.state.value;
    if (!game) return { game: undefined, events: [], views: [] };
    const unchanged = game.eventsFrom === known.length && game.events.length === 0;
    const events = unchanged ? known : [...known.slice(0, game.eventsFrom), ...game.events];
    const fresh = game.footage?.views ?? [];
    if (unchanged && fresh.length === 0) return { game };
    const first = events.length - fresh.length;
    const isKept = (index: number): boolean => index < game.eventsFrom && index >= events.length - FILMED;
    const views = events.map(
      (_, index) => fresh[index - first] ?? (isKept(index) && index < first ? kept[index] : undefined),
    );
    return { game, events, views };
  }

  private receive(message: FromWorker): void {
    const { state } = this;
    switch (message.kind) {
      case 'ready':
        if (this.isOnline) restartClock();
        for (const held of this.held ?? []) this.worker.postMessage(held);
        this.held = undefined;
        break;
      case 'link':
        this.carrier.obey(message.order);
        break;
      case 'table':
        state.update({
          table: message.snapshot,
          chat: message.snapshot.chat ?? state.value.chat,
          ...this.withGame(message.snapshot.game),
        });
        break;
      case 'game':
        state.update({ setup: message.setup, sidelines: message.sidelines, ...this.withGame(message.snapshot) });
        break;
      case 'par':
        state.update({ par: message.scores });
        break;
      case 'verdict':
        state.update({ verdict: message.verdict });
        break;
      case 'replay':
        state.update({ replay: message });
        break;
      case 'answer':
        this.answers.get(message.what)?.(message.text);
        break;
      case 'archive':
        state.update({ archive: message.tally });
        break;
      case 'review':
        state.update({
          review: { total: message.total, moves: [state.value.review?.moves ?? [], message.move ?? []].flat() },
        });
        break;
      case 'moved':
        state.update({ moved: message });
        break;
      case 'rewritten':
        profileSecret();
        settings.update({});
        break;
      case 'unsaved':
        state.update({ unsaved: true });
        break;
      case 'failure':
        state.update({ failure: message.code, field: message.field });
        break;
    }
  }
}

/** Has a Worker do one piece of work on the profile. */
export function moving(task: Moving): Promise<Moved | NonNullable<ClientState['failure']>> {
  const client = new Client(task);
  return new Promise((resolve) =>
    client.state.follow(({ moved, failure }) => {
      const answer = moved ?? failure;
      if (answer) client.close();
      if (answer) resolve(answer);
    }),
  );
}

export function useClient(opening: Opening): [Client, ClientState] {
  const client = useMemo(() => new Client(opening), [opening]);
  useEffect(() => {
    // Closing at once frees our broker id and tells the others; a page restored from the history starts afresh.
    const leave = (): void => {
      client.close();
      addEventListener('pageshow', () => location.reload());
    };
    addEventListener('pagehide', leave);
    return () => {
      removeEventListener('pagehide', leave);
      client.close();
    };
  }, [client]);
  return [client, useStore(client.state)];
}
