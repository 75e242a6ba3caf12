import { expect, test } from 'vitest';
import { choiceCommitment, choiceSalt } from '../../src/crypto/commit';
import { faceOf } from '../../src/crypto/elgamal';
import { toHex } from '../../src/crypto/encoding';
import { minus, times } from '../../src/crypto/group';
import { secretsFrom } from '../../src/crypto/keys';
import { gameSeed } from '../../src/crypto/person';
import { Referee } from '../../src/dealer/referee';
import { HIDDEN } from '../../src/engine/game';
import { range } from '../../src/engine/lists';
import { parseEntry } from '../../src/log/entry';
import { Keyring } from '../../src/online/keyring';
import { click, dealOf, pass, play, reach, shown, tableOf } from '../simulation/tables';

/** All that can be had from one browser's storage: its secrets, every share in the log, and the sealed cards. */
async function loot({ vault, table }) {
  const { terms, document } = table.game;
  const entries = (await vault.entries(terms.id)).map((data) => parseEntry(document.place, data));
  const { card, escrow } = secretsFrom(
    gameSeed((await Keyring.load(terms.table, vault, (length) => new Uint8Array(length))).identity.secret, terms.id),
  );
  const { deck } = Referee.resume(terms, entries).deal;
  const shares = entries.flatMap(({ body: [, body] }) => body.shares?.points ?? []);
  return { deck, shares, key: card.secret, escrowKey: escrow.secret, cards: terms.game.cards };
}

/** Takes these keys' shares off a card, alone and with each published share, and gives any face that comes out. */
function pry({ deck, shares, cards }, card, keys) {
  const [a, b] = deck.firstCopy(card).cipher;
  const rest = keys.reduce((point, key) => minus(point, times(key, a)), b);
  const tries = [rest, ...shares.map((share) => minus(rest, share))];
  return tries.map((point) => faceOf(point, cards)).find((face) => face !== undefined);
}

const hiddenCards = ({ position }) => range(position.open.length).filter((card) => position.open[card] === HIDDEN);

test("one browser's seed, vault and log open neither the other hand nor the draw pile of Lost Cities", async () => {
  const room = await tableOf(2, 'lost-cities');
  const [ava, bijan] = room.guests;
  await play(room, room.guests, () => dealOf(ava).position.moves >= 8 && shown(ava).onTurn.length > 0);
  const [ours, theirs] = [await loot(ava), await loot(bijan)];
  const { seenBy } = dealOf(ava).position;
  const [pile, hand, otherHand] = [0, 1, 2].map((seen) =>
    hiddenCards(dealOf(ava)).filter((card) => seenBy[card] === seen),
  );
  expect(Math.min(pile.length, hand.length, otherHand.length)).toBeGreaterThan(2);

  for (const card of hand) expect(pry(ours, card, [ours.key])).toBe(dealOf(ava).deck.known[card]);
  for (const card of [...otherHand, ...pile]) {
    for (const keys of [[], [ours.key], [ours.escrowKey]]) expect(pry(ours, card, keys)).toBeUndefined();
    expect(dealOf(ava).deck.known[card]).toBe(HIDDEN);
  }
  const open = (card) => pry(ours, card, [ours.key, theirs.key]);
  expect(otherHand.map(open)).toEqual(otherHand.map((card) => dealOf(bijan).deck.known[card]));
  expect(new Set(pile.map(open).filter((face) => face !== undefined)).size).toBe(pile.length);
});

test('a Smash Up card that was seen and shuffled back is lost to everyone, and old shares do not open it', async () => {
  const room = await tableOf(2, 'smash-up');
  const [ava] = room.guests;
  const { deck } = dealOf(ava);
  const seenAgain = () => {
    const { need, open } = dealOf(ava).position;
    const piles = need.kind === 'shuffle' && dealOf(ava).checks.cards > 0 ? need.piles : [];
    return piles.find((pile) => pile.some((card) => open[card] !== HIDDEN));
  };
  expect(await play(room, room.guests, seenAgain)).toBe(true);
  const pile = seenAgain();
  const before = pile.map((card) => deck.cipher(card));
  const both = await Promise.all(room.guests.map(loot));
  const keys = both.map(({ key }) => key);
  const faces = pile.map((card) => pry(both[0], card, keys));
  const { position } = dealOf(ava);
  await reach(room, () => dealOf(ava).position !== position);

  const after = { ...both[0], deck };
  const oldPoints = new Set(before.flat().map(toHex));
  for (const card of pile) {
    expect(deck.known[card]).toBe(HIDDEN);
    expect(deck.cipher(card).filter((point) => oldPoints.has(toHex(point)))).toEqual([]);
    for (const key of keys) expect(pry(after, card, [key])).toBeUndefined();
  }
  const shuffled = pile.map((card) => pry(after, card, keys));
  expect(shuffled).not.toEqual(faces);
  expect(shuffled.toSorted()).toEqual(faces.toSorted());
});

test('nothing in a Meeple Circus log tells a performer or its back before all have committed', async () => {
  const room = await tableOf(2, 'meeple-circus');
  const [ava, bijan] = room.guests;
  await play(room, room.guests, () => room.guests.some((guest) => shown(guest).onTurn.length === 2));
  await pass(room, 100);
  const { document } = bijan.table.game;
  const earlier = document.entries.length;
  const state = structuredClone(dealOf(bijan).position.state);
  const choices = shown(ava).moves.filter(({ kind }) => kind === 'perform');
  click(ava, choices[2]);
  await pass(room, 2000);

  const written = document.entries.slice(earlier).map(({ body }) => body[1]);
  const { binding, digest } = dealOf(bijan).commitments.get(0);
  expect(written).toEqual([
    { kind: 'commit', seat: 0, digest },
    { kind: 'wait', seat: 1 },
  ]);
  state.players[0].round.chosen = true;
  expect(dealOf(bijan).position.state).toEqual(state);

  const guess = (secret) =>
    choices.find((move) => toHex(choiceCommitment(move, choiceSalt(secret, binding), binding)) === toHex(digest));
  const { card, escrow } = dealOf(bijan).keys[0];
  for (const secret of [card, escrow, (await loot(bijan)).key]) expect(guess(secret)).toBeUndefined();
  expect(guess((await loot(ava)).key)).toEqual(choices[2]);
  expect([shown(ava).secret, shown(bijan).secret]).toEqual([choices[2], null]);
});

test('a card that is shown to a second person does not become public', async () => {
  const room = await tableOf(3);
  const [ava, bijan, cyrus] = room.guests;
  await play(room, room.guests, () => room.guests.every((guest) => shown(guest).onTurn.length === 3));
  const [card] = dealOf(ava).position.state.hands[0];
  const face = shown(ava).view.hands[0][0];
  expect(face).not.toBe(HIDDEN);
  expect([bijan, cyrus].map((guest) => shown(guest).view.hands[0][0])).toEqual([face, HIDDEN]);
  const third = await loot(cyrus);
  for (const viewer of [0, 1]) {
    const { cipher, rest } = third.deck.copyFor(card, viewer);
    const deck = { firstCopy: () => ({ cipher: [cipher[0], rest] }) };
    for (const keys of [[], [third.key]]) expect(pry({ ...third, deck }, card, keys)).toBeUndefined();
  }
  expect(dealOf(cyrus).deck.open[card]).toBe(HIDDEN);
});
