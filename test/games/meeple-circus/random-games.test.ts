import { expect, test } from 'vitest';
import { forecast } from '../../../src/engine/forecast';
import { HIDDEN } from '../../../src/engine/game';
import { range, sum } from '../../../src/engine/lists';
import { legalMoves } from '../../../src/engine/position';
import { CARD_SETS } from '../../../src/games/meeple-circus/card-sets';
import { narratorOf } from '../../../src/games/meeple-circus/narrator';
import { en } from '../../../src/games/meeple-circus/texts.en';
import { makeVoice } from '../../../src/ui/voice';
import { playRandomly } from '../random-play';
import { layOut } from './position';
import { CARDS, meepleCircus, narrator } from './released';

const NAMES = ['Ava', 'Bijan', 'Cyrus', 'Darya', 'Elham'];

function faultIn(state) {
  const counts = new Uint8Array(CARDS.length);
  const piles = [state.buyDeck, state.helperDeck, state.specialDeck, state.discards];
  if (state.block !== null) counts[state.block]++;
  let coins = state.bank;
  for (const player of state.players) {
    if (player.coins < 0) return 'a debt';
    if (player.shows.length + player.stage.length > 7) return 'more than seven show cards';
    piles.push(player.shows, player.helpers, player.stage, player.specials);
    coins += player.coins;
  }
  for (const pile of piles) for (const card of pile) counts[card]++;
  for (const count of counts) if (count !== 1) return 'a card made or lost';
  if (state.bid && state.bid.amount > state.players[state.bid.seat].coins) return 'a bid that can’t be paid';
  return coins === 60 && state.bank >= 0 ? undefined : 'a coin made or lost';
}

test.each([2, 3, 4, 5])('2,000 random games of %i end after three rounds, with 80 cards and 60 coins', (seats) => {
  const faults = [];
  for (const seed of range(2000, 1)) {
    const check = ({ position }) => {
      const fault = faultIn(position.state);
      if (fault) faults.push(`seed ${seed}: ${fault}`);
    };
    const { position, faces } = playRandomly(meepleCircus, { seats, seed, check, audited: seed <= 100 });
    if (position.state.round !== 3) faults.push(`seed ${seed}: rounds`);
    if (new Set(faces).size !== 80) faults.push(`seed ${seed}: faces`);
  }
  expect(faults).toEqual([]);
});

test('nobody sees a card in a deck, another’s helper, or another’s show card unless it was shown to them', () => {
  const faults = [];
  for (const seed of range(100)) {
    const seats = 2 + (seed % 4);
    const shown = range(seats).map(() => new Set());
    const check = (dealer) => {
      const { players, buyDeck, helperDeck, specialDeck } = dealer.position.state;
      dealer.onEvent = ({ kind, seat, face }) => {
        if (kind === 'helper' && CARDS[face].id === 'fortune-teller') shown[seat].add(specialDeck.at(-1));
      };
      for (const seat of range(seats)) {
        for (const card of players.flatMap(({ stage }) => stage)) shown[seat].add(card);
        const rivals = players.filter((_, other) => other !== seat);
        const hands = rivals.flatMap(({ shows, helpers }) => (dealer.over ? helpers : [...shows, ...helpers]));
        const sight = dealer.sight(seat);
        const leaked = (card) => sight[card] !== HIDDEN && !shown[seat].has(card);
        if ([buyDeck, helperDeck, specialDeck, hands].some((pile) => pile.some(leaked))) faults.push(`seed ${seed}`);
      }
    };
    playRandomly(meepleCircus, { seats, seed, check });
  }
  expect(faults).toEqual([]);
});

test('the narrator has words for all that happens, uses every message, and its score rows add up', () => {
  const used = new Set();
  const plain = makeVoice('en', en, NAMES);
  const t = (key, params) => {
    used.add(key);
    return plain.t(key, params);
  };
  const voice = { ...plain, t };
  const gallery = narrator.gallery(voice);
  const lines = new Set(narrator.rules(voice).flatMap(Object.values));
  const faces = gallery.flatMap((group) => group.faces);
  for (const face of faces) for (const line of Object.values(narrator.card(face, voice))) lines.add(line);
  for (const set of CARD_SETS) for (const face of faces) lines.add(narratorOf(set).card(face, voice).detail);
  lines.add(narrator.card(HIDDEN, voice).title);
  const bare = layOut([{ helpers: 'rose' }, {}], { deck: '' }).view(0);
  for (const line of narrator.table(bare, voice)) lines.add(line);
  lines.add(narrator.prompt(bare, 0, voice, [{ kind: 'helper', card: bare.players[0].helpers[0].card }]));

  const faults = [];
  for (const seed of range(160)) {
    const seats = 2 + (seed % 4);
    const check = (dealer) => {
      dealer.onEvent = (event) =>
        lines.add(narrator.briefly([event], voice) ?? 'no prize').add(narrator.event(event, voice));
      const [seat = 0] = dealer.onTurn;
      const view = meepleCircus.view(dealer.position.state, dealer.sight(seat));
      const moves = legalMoves(meepleCircus, dealer.position, seat, dealer.sight(seat));
      const labels = moves.map((move) => narrator.move(move, view, seat, voice));
      const choices = moves.map((move) => JSON.stringify({ ...move, card: CARDS[dealer.faces[move.card]]?.id }));
      if (new Set(labels).size !== new Set(choices).size || labels.some((label) => label.includes(en['back.any'])))
        faults.push(`seed ${seed}: ${labels}`);
      for (const move of seed < 20 ? moves : []) {
        const ahead = forecast(meepleCircus, dealer.position, seat, dealer.sight(seat), move, view);
        for (const line of ahead ? narrator.preview(move, view, ahead, seat, voice) : []) lines.add(line);
        for (const { text } of narrator.facts(move, view, ahead, seat, voice)) lines.add(text);
        lines.add(narrator.moment(view, [], seat, voice));
      }
      const table = seed < 20 ? narrator.table(view, voice) : [];
      for (const line of [narrator.prompt(view, seat, voice, moves), ...labels, ...table]) lines.add(line);
    };
    const { state, open } = playRandomly(meepleCircus, { seats, seed, check }).position;
    const view = meepleCircus.view(state, open);
    const rows = range(seats).map((seat) => narrator.score(view, seat, voice));
    const totals = rows.map((own) => sum(own.map(({ points }) => points)));
    if (`${totals}` !== `${meepleCircus.outcome(state, open).scores}`) faults.push(`seed ${seed}: score rows`);
    for (const { label } of rows.flat()) lines.add(label);
    lines.add(narrator.verdict(view, voice) ?? 'no remark');
  }
  expect(faults).toEqual([]);
  expect([...lines].filter((line) => !line || /[{}]|undefined|NaN|\u2068\u2069|\s\./.test(line))).toEqual([]);
  expect(Object.keys(en).filter((key) => !used.has(key))).toEqual([]);
  expect(faces.map((face) => CARDS[face].id)).toEqual([...new Set(CARDS.map(({ id }) => id))]);
});

test.each([
  [[{ points: 2 }, {}], null],
  [[{}, { coins: 4 }], 'The points are level, so coins decide: \u2068Bijan\u2069 has the most, with 4.'],
  [[{}, {}], en['verdict.shared']],
])('the result of %j is remarked on as: %s', (players, remark) => {
  const view = layOut(players, { round: 3 }).skipTo('over').view(0);
  expect(narrator.verdict(view, makeVoice('en', en, NAMES))).toBe(remark);
});
