import { describe, expect, test } from 'vitest';
import { choiceCommitment } from '../../src/crypto/commit';
import { reencrypt } from '../../src/crypto/elgamal';
import { splitKey } from '../../src/crypto/escrow';
import { hashToScalar, minus, ONE, plus, timesBase } from '../../src/crypto/group';
import { keyPair } from '../../src/crypto/keys';
import { makeShares } from '../../src/crypto/shares';
import { proveShuffle } from '../../src/crypto/shuffle';
import { makePlayed } from '../../src/dealer/choosing';
import { bodiesOf, chainOf, hush, sign, tamper, whisper, write } from '../simulation/kit';
import {
  cheatsOf,
  click,
  dealOf,
  finish,
  hasFinished,
  lobbyOf,
  pass,
  play,
  reach,
  shown,
  tableOf,
  voteOut,
} from '../simulation/tables';

const G = timesBase(ONE);
const keysOf = (game) => game.referee.deal.keys;

/** Shuffles as `psi` says, lets `alter` at the output, and proves the result as well as it can be proven. */
function crookedShuffle(psi, alter) {
  return (body, game) => {
    const { deal: sitting } = game.referee;
    const key = plus(...keysOf(game).map(({ card }) => card));
    const input = bodiesOf(game.document.entries, 'shuffles')[0].shuffles[0].output;
    const rPrime = psi.map((_, i) => hashToScalar('test', i));
    const output = alter(
      psi.map((j, i) => reencrypt(input[j], key, rPrime[i])),
      sitting,
    );
    const statement = { key, input, output, binding: sitting.bind(1, 0) };
    return { ...body, shuffles: [proveShuffle(statement, { secret: new Uint8Array(32), psi, rPrime })] };
  };
}

const otherCard = ({ referee }, { card }) => referee.deal.position.state.hands[1].find((other) => other !== card);
const played = (game, card) => makePlayed(game.referee.deal, game.player.me, 1, 1, { kind: 'play', card });
const shifted = (shares) => ({ ...shares, points: shares.points.with(0, plus(shares.points[0], G)) });

describe('a cheat is refused and named', () => {
  test.each([
    [
      'swaps a card in a shuffle',
      'shuffles',
      'shuffle',
      crookedShuffle([0, 1, 2, 3, 4], (output, { deck }) => output.with(0, deck.cipher(8))),
    ],
    ['duplicates a card in a shuffle', 'shuffles', 'shuffle', crookedShuffle([0, 0, 2, 3, 4], (output) => output)],
    ['skips a pile', 'shuffles', 'shuffle', (body) => ({ ...body, shuffles: [] })],
    ['sends a false share', 'shares', 'share', (body) => ({ ...body, shares: shifted(body.shares) })],
    ['opens its card with a false share', 'move', 'share', (body) => ({ ...body, shares: shifted(body.shares) })],
    [
      'plays a card from the other hand',
      'move',
      'move',
      (body, game) => ({ ...body, ...played(game, game.referee.deal.position.state.hands[0][0]) }),
    ],
    ['plays a card from the draw pile', 'move', 'move', (body, game) => ({ ...body, ...played(game, 0) })],
    [
      'names one card and opens another',
      'move',
      'move',
      (body, game) => ({ ...body, ...played(game, otherCard(game, body.move)), move: body.move }),
    ],
    [
      'moves out of turn',
      'wait',
      'out-of-turn',
      (_, game) => ({ kind: 'move', ...played(game, game.referee.deal.position.state.hands[1][0]) }),
    ],
    ['reveals another dice value', 'roll', 'reveal', (body) => ({ ...body, value: new Uint8Array(32) })],
    ['reveals under another salt', 'reveal', 'reveal', (body) => ({ ...body, salt: new Uint8Array(32) })],
    [
      'plays in the open where it must commit',
      'commit',
      'move',
      (_, game) => ({ kind: 'move', ...played(game, game.referee.deal.position.state.hands[1][0]) }),
    ],
    [
      "offers a key that cancels the other's",
      'keys',
      'key',
      (body, game) => {
        const theirs = bodiesOf(game.document.entries, 'keys').at(0)?.card.key ?? G;
        return { ...body, card: { ...body.card, key: minus(body.card.key, theirs) } };
      },
    ],
    [
      'offers an escrow key that it does not know',
      'keys',
      'key',
      (body) => ({ ...body, escrow: { ...body.escrow, key: G } }),
    ],
    ['answers with nonsense', 'roll', 'malformed', () => ({ kind: 'roll', value: 'six' })],
  ])('when it %s', async (_, kind, foul, forge) => {
    const room = await lobbyOf(2);
    const [ava, bijan] = room.guests;
    tamper(bijan, kind, forge);
    ava.table.command({ kind: 'start' });
    await play(room, room.guests, () => shown(ava) && cheatsOf(ava).length > 0);
    await pass(room, 1500);
    expect(cheatsOf(ava)).toEqual([{ name: 'Bijan', foul }]);
    expect(dealOf(ava).step).toBe(ava.table.game.document.chain(bijan.table.identity.device.key).at(-1).step);
    expect(shown(ava).halt).toBeNull();
  });

  test("when it answers for another's seat", async () => {
    const room = await tableOf(2);
    await write(room.guests[1], { kind: 'wait', seat: 0 });
    expect(await finish(room)).toMatchObject({
      cheats: [{ name: 'Bijan', foul: 'out-of-turn' }],
      checks: { moves: 6 },
    });
  });

  test('and the crooked shuffler above is accepted when it changes nothing', async () => {
    const room = await lobbyOf(2);
    tamper(
      room.guests[1],
      'shuffles',
      crookedShuffle([4, 3, 2, 1, 0], (output) => output),
    );
    await room.start();
    expect(await finish(room)).toMatchObject({ valid: true, cheats: [] });
  });

  test('when it reveals another legal card than it committed to', async () => {
    const room = await tableOf(2, 'meeple-circus');
    const [ava, bijan] = room.guests;
    tamper(bijan, 'reveal', (body, game) => {
      const { deal: sitting } = game.referee;
      const card = sitting.position.state.players[1].shows.find((other) => other !== body.move.cards[0]);
      return { ...body, ...makePlayed(sitting, game.player.me, 1, 1, { kind: 'perform', cards: [card] }) };
    });
    await play(room, room.guests, () => cheatsOf(ava).length > 0);
    expect(cheatsOf(ava)).toEqual([{ name: 'Bijan', foul: 'reveal' }]);
  });

  test("when it copies another's commitment, and later the salt and choice that open it", async () => {
    const room = await tableOf(2);
    const [ava, bijan] = room.guests;
    await play(room, room.guests, () => room.guests.every((guest) => shown(guest).onTurn.length === 2));
    const avas = (kind) => bodiesOf(bijan.table.game.document.entries, kind).find(({ seat }) => seat === 0);
    tamper(bijan, 'wait', () => ({ ...avas('commit'), seat: 1 }));
    hush(bijan, ({ steps }) => steps.task.purpose === 'reveal');
    click(ava);
    await reach(room, () => avas('reveal'));
    const body = avas('reveal');
    const { binding, digest } = dealOf(ava).commitments.get(0);
    expect(choiceCommitment(body.move, body.salt, binding)).toEqual(digest);
    await write(bijan, { ...body, seat: 1 });
    await pass(room, 100);
    expect(cheatsOf(ava)).toEqual([{ name: 'Bijan', foul: 'reveal' }]);
  });

  test('when it signs a false result, and the true one stands', async () => {
    const room = await tableOf(2);
    const [ava, bijan] = room.guests;
    tamper(bijan, 'result', (body) => ({ ...body, placing: { scores: [0, 99], winners: [1] } }));
    await play(room, room.guests, () => cheatsOf(ava).length > 0);
    expect(cheatsOf(ava)).toEqual([{ name: 'Bijan', foul: 'result' }]);
    expect(shown(ava).outcome.scores).not.toContain(99);
  });

  test('and stays refused after the honest player reloads, though it has sent a sound answer since', async () => {
    const room = await lobbyOf(2);
    const [ava, bijan] = room.guests;
    let sound = null;
    tamper(bijan, 'shares', (body) => {
      sound = body;
      return { ...body, shares: shifted(body.shares) };
    });
    await room.start();
    await reach(room, () => cheatsOf(ava).length > 0);
    whisper(bijan, ava, sign(bijan, sound));
    await pass(room, 100);
    await room.open(0);
    expect(shown(ava).online).toMatchObject({ purpose: 'cards', cheats: [{ name: 'Bijan' }] });
  });
});

describe('key parts', () => {
  const withPart = (change) => (body) => {
    const { parts } = body.split;
    return { ...body, split: { ...body.split, parts: parts.with(0, { ...parts[0], ...change }) } };
  };
  const splitOfAnotherKey = (body, game) => {
    const holders = keysOf(game)
      .toSpliced(1, 1)
      .map(({ escrow }) => escrow);
    const secrets = { ...game.player.me, card: keyPair(ONE) };
    return { ...body, split: splitKey(secrets, holders, game.referee.deal.bind(1)) };
  };
  const falseComplaint = (body, { referee, player }) => {
    const dealt = [...referee.said.values()].find((said) => said.person === 0 && said.body.kind === 'split');
    const { seed, escrow } = player.me;
    const complaint = makeShares(seed, escrow, [dealt.body.split.ephemeral], referee.deal.bind(1));
    return { ...body, complaints: [complaint, null] };
  };

  test.each([
    ['deals a part that does not open', 'split', withPart({ box: new Uint8Array(72) })],
    ['deals parts that do not add up to its key', 'split', splitOfAnotherKey],
    ['complains of a sound part', 'receipt', falseComplaint],
    [
      'complains with a made-up point',
      'receipt',
      (body, game) => {
        const [complaint] = falseComplaint(body, game).complaints;
        return { ...body, complaints: [shifted(complaint), null] };
      },
    ],
  ])('whoever %s is named, and nobody else', async (_, kind, forge) => {
    const room = await lobbyOf(3);
    const [ava, bijan, cyrus] = room.guests;
    tamper(bijan, kind, forge);
    await room.start();
    await pass(room, 500);
    for (const guest of [ava, cyrus]) {
      expect(cheatsOf(guest)).toEqual([{ name: 'Bijan', foul: 'escrow' }]);
      expect(dealOf(guest).keyholders).toHaveLength(3);
    }
  });

  test("a false part of a leaver's key is refused", async () => {
    const room = await tableOf(3);
    const [ava, bijan, cyrus] = room.guests;
    tamper(bijan, 'part', (body) => ({ ...body, part: ONE }));
    cyrus.table.stop();
    await expect(voteOut(room, 2, [ava, bijan])).rejects.toThrow('stalled');
    expect(cheatsOf(ava)).toEqual([{ name: 'Bijan', foul: 'escrow' }]);
  });

  test('a cheat can be voted out, and the game finished without it', async () => {
    const room = await tableOf(3);
    const [ava, bijan, cyrus] = room.guests;
    tamper(bijan, 'move', (body) => ({ ...body, move: { kind: 'win' } }));
    await play(room, room.guests, () => cheatsOf(ava).length > 0 && cheatsOf(cyrus).length > 0);
    await voteOut(room, 1, [ava, cyrus]);
    expect(await finish(room, [ava, cyrus])).toMatchObject({ valid: true, cheats: [{ name: 'Bijan', foul: 'move' }] });
  });
});

describe('two stories', () => {
  test('telling two peers different moves ends the game for both, names the teller, and outlasts a reload', async () => {
    const room = await tableOf(3);
    const [ava, bijan, cyrus] = room.guests;
    const secrets = ava.table.game.player.me;
    room.network.reaches = (a, b) => a === 0 || b === 0;
    ava.table.network.journal.receive = () => {};
    for (const [index, to] of [bijan, cyrus].entries()) {
      const move = shown(ava).moves[index];
      whisper(ava, to, sign(ava, { kind: 'move', ...makePlayed(dealOf(ava), secrets, 0, 0, move) }));
    }
    await pass(room, 100);
    const told = [bijan, cyrus].map(({ table }) => table.game.preview().events);
    expect(told).toEqual([0, 1].map((index) => [{ ...shown(ava).moves[index], seat: 0 }]));
    room.network.reaches = () => true;
    await pass(room, 3000);
    ava.table.stop();
    cyrus.table.stop();
    await room.open(1);
    for (const guest of [bijan, cyrus]) {
      expect(shown(guest)).toMatchObject({ halt: { kind: 'fork', name: 'Ava' }, moves: [], outcome: null });
      expect(cheatsOf(guest)).toEqual([{ name: 'Ava', foul: 'fork' }]);
    }
  });

  test('a loser who forks after the end does not take the result away at the next reload', async () => {
    const room = await tableOf(2);
    const [ava, bijan] = room.guests;
    const { scores } = await finish(room);
    whisper(bijan, ava, sign(bijan, 'another past', { head: chainOf(bijan)[0] }));
    await pass(room, 100);
    await room.open(0);
    expect(shown(ava)).toMatchObject({ halt: null, outcome: { scores } });
    expect(cheatsOf(ava)).toEqual([{ name: 'Bijan', foul: 'fork' }]);
  });

  test('a fork takes no result away from somebody who has been shown it, whoever has yet to sign', async () => {
    const room = await tableOf(3);
    const [ava, bijan, cyrus] = room.guests;
    hush(bijan, ({ steps }) => steps.phase === 'result');
    await play(room, room.guests, () => shown(ava).outcome);
    const { outcome } = shown(ava);
    whisper(cyrus, ava, sign(cyrus, 'another end', { head: chainOf(cyrus)[0] }));
    await pass(room, 100);
    await room.open(0);
    expect(shown(ava)).toMatchObject({ halt: null, outcome });
    expect(cheatsOf(ava)).toEqual([{ name: 'Cyrus', foul: 'fork' }]);
    expect(ava.table.game.savedGame()).toBeDefined();
  });
});

test('entries replayed from an earlier game blame nobody and change nothing', async () => {
  const room = await tableOf(3);
  const [ava, bijan, cyrus] = room.guests;
  await finish(room);
  const earlier = ava.table.game.document.chain(ava.table.identity.device.key);
  for (const { table } of room.guests) table.command({ kind: 'rematch' });
  await reach(room, () => room.guests.every((guest) => !hasFinished(guest) && shown(guest).onTurn.length > 0));
  for (const entry of earlier.slice(0, 8)) for (const to of [ava, cyrus]) whisper(bijan, to, entry);
  expect(await finish(room)).toMatchObject({ valid: true, cheats: [] });
  expect(room.guests.flatMap(cheatsOf)).toEqual([]);
});
