import { base64 } from '@scure/base';
import { beforeAll, describe, expect, test } from 'vitest';
import { signerFrom } from '../../src/crypto/signature';
import { defaultOptions, HIDDEN } from '../../src/engine/game';
import { range } from '../../src/engine/lists';
import { OpenDealer } from '../../src/engine/open-dealer';
import { firstPosition } from '../../src/engine/position';
import { findGame } from '../../src/games';
import { Replay } from '../../src/local/replay';
import { parseSavedGame } from '../../src/records/saved-game';
import { GAME_POLICY, readSealedLog, sealDigest } from '../../src/records/sealed-log';
import { playSealedMatch } from '../../src/simulation/sealed-match';
import { hush } from '../simulation/kit';
import { finish, older, play, refereeOf, SHELF, shown, tableOf, verdictOf } from '../simulation/tables';

const parse = (text) => parseSavedGame(new TextEncoder().encode(text));

describe('a saved game', () => {
  let text = '';
  let file = null;
  let saver = null;
  let id = '';
  const verdictWith = (change) => verdictOf(JSON.stringify({ ...file, ...change }));
  const passing = async (changes) => (await Promise.all(changes.map(verdictWith))).filter(({ valid }) => valid);
  const sealedBy = (signer, heads) => ({
    heads,
    saver: signer.key,
    owner: signer.owner && file.owner,
    seal: base64.encode(signer.sign(sealDigest(id, heads))),
  });

  beforeAll(async () => {
    const room = await tableOf(2);
    await finish(room);
    saver = room.guests[0].table.identity.device;
    id = shown(room.guests[0]).id;
    text = room.guests[0].table.game.savedGame();
    file = JSON.parse(text);
  });

  test.each([
    [
      'changed',
      (entries, index) => {
        const data = base64.decode(entries[index]);
        data[(index * 37) % data.length] ^= 1;
        return entries.with(index, base64.encode(data));
      },
    ],
    ['dropped', (entries, index) => entries.toSpliced(index, 1)],
    ['cut off', (entries, index) => entries.slice(0, index)],
    ['repeated', (entries, index) => [...entries, entries[index]]],
  ])('fails with any entry %s', async (_, damage) => {
    expect(file.entries.length).toBeGreaterThan(20);
    expect(await passing(range(file.entries.length).map((i) => ({ entries: damage(file.entries, i) })))).toEqual([]);
  });

  test('fails with a result, a game, a table or a signature that is not its own', async () => {
    const changes = [
      { scores: file.scores.with(0, file.scores[0] + 1) },
      { winners: [] },
      { game: 'lost-cities' },
      { table: '0'.repeat(64) },
      { signatures: file.signatures.toReversed() },
      { signatures: file.signatures.slice(1) },
      { seal: file.signatures[0] },
    ];
    expect(await passing(changes)).toEqual([]);
  });

  test('fails when it is cut short and sealed again, by a stranger or before the end by a player', async () => {
    const { entries } = readSealedLog(parse(text), id, GAME_POLICY);
    const without = (count, signer) => {
      const { author, seq, hash } = entries.at(-1 - count);
      const heads = file.heads.with(-1, [author, seq, hash]);
      return verdictWith({ entries: file.entries.slice(0, -count), ...sealedBy(signer, heads) });
    };
    expect((await without(2, signerFrom(new Uint8Array(32)))).reason).toMatch('the saver did not play');
    expect((await without(3, saver)).reason).toBe('the game is not finished');
  });

  test('still opens after an editor re-indents it or adds a BOM or CRLF', async () => {
    const indented = JSON.stringify(file, null, '\t');
    for (const edited of [indented, `\ufeff${text}`, text.replaceAll('\n', '\r\n')])
      expect(await verdictOf(edited)).toMatchObject({ valid: true, scores: file.scores, unsigned: [] });
  });

  test('stands when the loser leaves without signing, and says who that was', async () => {
    const room = await tableOf(2);
    const [ava, bijan] = room.guests;
    hush(bijan, ({ steps }) => steps.phase === 'result');
    await play(room, room.guests, () => shown(ava).outcome);
    expect(await verdictOf(ava.table.game.savedGame())).toMatchObject({ valid: true, unsigned: ['Bijan'] });
    expect((await Replay.open(SHELF, parse(ava.table.game.savedGame()), older)).showsHands).toBe(false);
  });
});

describe.each([
  ['lost-cities', 2],
  ['meeple-circus', 5],
  ['smash-up', 4],
])('sealed %s for %i', (id, seats) => {
  const playable = findGame(SHELF, id);
  const frames = [];
  let file = null;
  let replay = null;
  let outcome = null;

  beforeAll(async () => {
    const room = await playSealedMatch(
      playable,
      range(seats).map(() => 'easy'),
      {},
      7,
    );
    const [guest] = room.guests;
    outcome = shown(guest).outcome;
    file = parse(guest.table.game.savedGame());
    replay = await Replay.open(SHELF, file, older);
    refereeOf(guest).again({ jointSecret: refereeOf(guest).jointSecret, onStep: (frame) => frames.push(frame) });
  });

  test('passes verification with the scores that its players saw', () => {
    expect(replay.verdict).toMatchObject({ valid: true, game: id, ...outcome, unsigned: [], cheats: [] });
  });

  test('ends as it does under the open dealer, given the same faces and rolls', () => {
    const piles = frames.flatMap(({ step, known }, index) => {
      if (step.kind !== 'shuffled') return [];
      const need = frames[index - 1]?.position.need ?? firstPosition(playable.game, setup()).need;
      return need.piles.map((pile) => pile.map((card) => known[card]));
    });
    const rolls = frames.flatMap(({ step }) => (step.kind === 'random' ? [step.values] : []));
    const dealer = OpenDealer.start(playable.game, setup(), {
      shuffle: () => piles.shift(),
      roll: () => rolls.shift(),
    });
    const moves = frames.flatMap(({ step }) => step.answers ?? []).filter(({ kind }) => kind === 'move');
    expect(moves.filter(({ seat, move }) => !dealer.play(seat, move))).toEqual([]);
    expect(dealer.position).toEqual(frames.at(-1).position);
    expect(playable.game.outcome(dealer.position.state, dealer.position.open)).toEqual(outcome);
  });

  test('replays to the recorded scores, and shows every hand only when asked', () => {
    expect(replay.snapshot(replay.length - 1, 0, false).outcome).toEqual(outcome);
    const middle = replay.length >> 1;
    const hidden = (seat, everyHand) =>
      JSON.stringify(replay.snapshot(middle, seat, everyHand).view).split(`"face":${HIDDEN}`).length - 1;
    const inHands = range(seats).map((seat) => hidden(seat, false) - hidden(seat, true));
    expect(replay.showsHands).toBe(true);
    expect(Math.min(...inHands)).toBeGreaterThan(0);
    expect(frames.at(-1).known).not.toContain(HIDDEN);
  });

  function setup() {
    return { seats, options: defaultOptions(playable.game) };
  }
});
