import { decode, encode } from '../crypto/encoding';
import { defaultOptions, type Outcome } from '../engine/game';
import { findGame, GAMES } from '../games';
import { LocalTable } from '../local/local-table';
import { VaultError } from '../log/vault';
import { circumstancesSchema, type LocalRecord, localRecordSchema, rerun } from '../records/local-record';
import { makeOpenFile } from '../records/saved-game';
import { archive } from './archiving';
import type { LocalSetup, Opening } from './messages';
import type { Page, Session } from './session';
import { progressOf, takeStorage } from './storage';

function newRecord({
  game: id,
  seats,
  options,
  seed: fixed,
  version,
  moves = [],
}: LocalSetup): LocalRecord | undefined {
  const game = findGame(GAMES, id, version)?.game;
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
    page.post({
      kind: 'failure',
      code: stored ? 'file/damaged' : create ? 'challenge.unplayable' : 'local/missing',
      field: 'record',
    });
    return undefined;
  }
  if (!storage && !isTutorial) page.post({ kind: 'unsaved' });

  const kept = await storage?.vault.get('circumstances').catch(() => undefined);
  const known = kept && decode(circumstancesSchema, kept);
  const circumstances = {
    format: 1,
    challenge: create?.challenge ?? known?.challenge ?? null,
    unaided: known?.unaided ?? (!stored && record.moves.length === 0),
  };
  const keepCircumstances = (): void => void storage?.vault.put('circumstances', encode(circumstances)).catch(() => {});
  keepCircumstances();

  let outcome: Outcome | null | undefined;
  const finish = (ended: Outcome): void => {
    // A game that has just been played is new, even if one with the same moves was once deleted.
    const how = outcome === null ? 'imported' : 'played';
    if (storage) void archive(makeOpenFile(record, ended), id, { unaided: circumstances.unaided }, how);
    if (table && (circumstances.challenge || id.startsWith('daily-')))
      void page.work('par', { ...record, botSeed: table.botSeed }).then((scores) => page.post({ kind: 'par', scores }));
  };
  table = new LocalTable(id, record, {
    shelf: GAMES,
    think: page.think,
    advise: (thought) => page.work('advise', thought),
    aided() {
      circumstances.unaided = false;
      keepCircumstances();
    },
    async save() {
      try {
        await storage?.vault.put('record', encode(record));
      } catch (error) {
        if (error instanceof VaultError && error.code === 'taken') giveWay();
        else page.post({ kind: 'unsaved' });
      }
    },
    show(snapshot) {
      if (snapshot.outcome && !outcome) finish(snapshot.outcome);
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
      const { game, seats, options, seed, moves } = record;
      const sidelines = { ...circumstances, seed, made: isTutorial ? moves : undefined };
      page.post({ kind: 'game', snapshot, setup: { game, seats, options }, sidelines });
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
