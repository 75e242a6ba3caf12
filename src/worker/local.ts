import { decode, encode } from '../crypto/encoding';
import { defaultOptions, type Outcome } from '../engine/game';
import { findGame, GAMES } from '../games';
import { LocalTable } from '../local/local-table';
import { VaultError } from '../log/vault';
import { type LocalRecord, localRecordSchema, rerun } from '../records/local-record';
import { makeOpenFile } from '../records/saved-game';
import { archive } from './archiving';
import type { LocalSetup, Opening } from './messages';
import type { Page, Session } from './session';
import { progressOf, takeStorage } from './storage';

function newRecord({ game: id, seats, options, seed: fixed, moves = [] }: LocalSetup): LocalRecord | undefined {
  const game = findGame(GAMES, id)?.game;
  const [high, low] = crypto.getRandomValues(new Uint32Array(2));
  const seed = fixed ?? (high >>> 12) * 2 ** 32 + low;
  return (
    game && {
      format: 1,
      game: id,
      version: game.version,
      options: { ...defaultOptions(game), ...options },
      seats,
      seed,
      moves,
    }
  );
}

export async function openLocal(
  page: Page,
  { id, create }: Extract<Opening, { kind: 'local' }>,
): Promise<Session | undefined> {
  let table: LocalTable | undefined;
  const giveWay = (): void => {
    table?.stop();
    page.post({ kind: 'failure', code: 'trouble.taken' });
  };
  const isTutorial = create?.unsaved === true;
  const storage = isTutorial ? undefined : await takeStorage(id, giveWay);
  const stored = await storage?.vault.get('record').catch(() => undefined);
  const record = stored ? decode(localRecordSchema, stored) : create && newRecord(create);
  if (!record || typeof rerun(GAMES, record) === 'string') {
    page.post({ kind: 'failure', code: stored ? 'file/damaged' : 'local/missing', field: 'record' });
    return undefined;
  }
  if (!storage && !isTutorial) page.post({ kind: 'unsaved' });

  let outcome: Outcome | null = null;
  table = new LocalTable(id, record, {
    shelf: GAMES,
    think: page.think,
    async save() {
      try {
        await storage?.vault.put('record', encode(record));
      } catch (error) {
        if (error instanceof VaultError && error.code === 'taken') giveWay();
        else page.post({ kind: 'unsaved' });
      }
    },
    show(snapshot) {
      if (snapshot.outcome && !outcome && storage) void archive(makeOpenFile(record, snapshot.outcome), id, false);
      ({ outcome } = snapshot);
      const names = record.seats.flatMap(({ name }) => name ?? []);
      storage?.note({
        online: false,
        game: record.game,
        names,
        finished: outcome !== null,
        ...progressOf(snapshot),
        archived: true,
      });
      page.post({ kind: 'game', snapshot, setup: { game: record.game, seats: record.seats, options: record.options } });
    },
  });

  return (message) => {
    if (message.kind === 'play') table?.command(message.command);
    else if (message.kind === 'request' && message.what === 'setup')
      page.post({ kind: 'answer', what: 'setup', text: JSON.stringify(record) });
    else if (message.kind === 'request' && outcome)
      page.post({ kind: 'answer', what: 'saved-game', text: makeOpenFile(record, outcome) });
  };
}
