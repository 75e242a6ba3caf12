import type { Tagged } from '../engine/game';
import { same } from '../engine/plain';
import { stepMoves } from '../engine/position';
import { GAMES } from '../games';
import { LocalTable } from '../local/local-table';
import { Replay } from '../local/replay';
import { choicesIn, reviewOf } from '../local/review';
import { secondTry } from '../local/second-try';
import { parseSavedGame } from '../records/saved-game';
import { parseSeatPass } from '../records/seat-pass';
import type { Opening, Reviewing } from './messages';
import { older } from './older';
import type { Page, Session } from './session';

async function replayFor(page: Page, { data, seat, pass }: Reviewing): Promise<Replay | undefined> {
  const file = parseSavedGame(data);
  const held = pass === undefined ? undefined : await parseSeatPass(pass, older);
  const replay =
    typeof file === 'string'
      ? file
      : await Replay.open(GAMES, file, older, typeof held === 'string' ? undefined : held?.secret);
  if (typeof replay !== 'string' && replay.knows(seat)) return replay;
  page.post({ kind: 'failure', code: typeof replay === 'string' ? 'file/invalid' : 'review.sealed' });
  return undefined;
}

/** It runs to its end without a pause. The page stops it by ending the Worker. */
export async function review(page: Page, opening: Extract<Opening, { kind: 'review' }>): Promise<void> {
  const replay = await replayFor(page, opening);
  if (!replay) return;
  const { total, moves } = reviewOf(replay, opening.seat, opening.part, opening.parts);
  page.post({ kind: 'review', total });
  for (const move of moves) page.post({ kind: 'review', total, move });
}

export async function openSecondTry(
  page: Page,
  opening: Extract<Opening, { kind: 'second-try' }>,
): Promise<Session | undefined> {
  const replay = await replayFor(page, opening);
  if (!replay) return undefined;
  const choice = choicesIn(replay, opening.seat)[opening.choice];
  const { game, position, seat, sight } = choice.moment;
  const { record, outset } = secondTry(replay, choice, crypto.getRandomValues(new Uint32Array(1))[0]);
  let judged: Tagged | undefined;
  const judge = async (): Promise<void> => {
    const move = stepMoves(game, position, seat, sight).find((legal) => same(legal, record.moves.at(0)?.[1]));
    if (same(move, judged)) return;
    judged = move;
    page.post({ kind: 'verdict', verdict: move ? { move } : null });
    if (!move) return;
    const task = { game: game.id, version: game.version, position, seat, sight, played: choice.move, rival: move };
    const comparison = await page.work('judge', task);
    if (same(move, judged)) page.post({ kind: 'verdict', verdict: { move, comparison } });
  };
  const table = new LocalTable(
    'second-try',
    record,
    {
      shelf: GAMES,
      think: page.think,
      advise: (thought) => page.work('advise', thought),
      save: async () => void judge(),
      show: (snapshot) => page.post({ kind: 'game', snapshot, setup: record }),
    },
    outset,
  );
  return (message) => {
    if (message.kind === 'play') table.command(message.command);
  };
}
