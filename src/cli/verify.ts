import { createReadStream } from 'node:fs';
import { resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { GAMES } from '../games';
import { LIMITS } from '../limits';
import { damagedField, parseSavedGame, type Unreadable } from '../records/saved-game';
import { type Verdict, verifySavedGame } from '../records/verify';
import { systemReason, UsageError, userDirectory } from './failure';

const UNREADABLE: Record<Unreadable, string> = {
  'file/too-large': 'it is over the limit of 32 MB',
  'file/too-deep': 'it is nested more than 32 deep',
  'file/too-many': 'it holds more than 300,000 values',
  'file/not-json': 'it is not JSON, or it is cut short',
  'file/not-a-game': 'it is not in the dorehami-game format',
  'file/newer': 'it was saved by a newer version of Dorehami',
};

function describe(verdict: Verdict): string[] {
  if (!verdict.valid) return [`Not valid: ${verdict.reason}.`];
  const { game, dealer, players, scores, winners, checks, unsigned, cheats, people, ending } = verdict;
  const counted = (what: keyof typeof checks): string =>
    `${checks[what]} ${checks[what] === 1 ? what.slice(0, -1) : what}`;
  return [
    dealer === 'sealed'
      ? `A valid game of ${game}: ${counted('moves')}, ${counted('shuffles')}, ${counted('cards')} and ${counted('rolls')} checked.`
      : `A valid game of ${game}: ${counted('moves')} checked. It was played on one device, so nothing in it is signed: anyone could have made it, under any names.`,
    ...scores.map(
      (score, seat) =>
        `  ${players[seat] ?? `Bot in seat ${seat}`}${ending === 'played' ? `: ${score}` : ''}${winners.includes(seat) ? ' (winner)' : ''}`,
    ),
    ...people.flatMap(({ name, resigned }) => (resigned ? `${name} resigned.` : [])),
    ...(ending === 'claimed'
      ? ['The win was claimed. It stands unless the other player disputes it, which a file cannot rule out.']
      : []),
    ...people.flatMap(({ name, standIn }) => (standIn ? `A bot played for ${name} for some of the game.` : [])),
    ...(dealer === 'sealed' ? unsigned.map((name) => `${name} did not sign the result.`) : []),
    ...cheats.map(({ name, foul }) => `${name} tried to cheat (${foul}), and was refused.`),
    ...(dealer === 'sealed' ? ['A name proves nothing about who played. The result rests on these keys:'] : []),
    ...people.flatMap(({ name, key }) => (key ? `  ${key}  ${name}` : [])),
  ];
}

export async function verify(file: string, { json }: { json?: boolean }): Promise<void> {
  const data = await buffer(createReadStream(resolve(userDirectory(), file), { end: LIMITS.savedGame })).catch(
    (error: unknown) => {
      throw new UsageError(`cannot read ${file}: ${systemReason(error)}`);
    },
  );
  const saved = parseSavedGame(data);
  if (typeof saved === 'string' && saved !== 'file/damaged')
    throw new UsageError(`${file} is not a saved game: ${UNREADABLE[saved]}`);
  const verdict: Verdict =
    saved === 'file/damaged'
      ? { valid: false, reason: `the field ${JSON.stringify(damagedField(data))} is missing or damaged` }
      : await verifySavedGame(GAMES, saved, () => import('../legacy'));
  console.log(json ? JSON.stringify(verdict) : describe(verdict).join('\n'));
  process.exitCode = verdict.valid ? 0 : 1;
}
