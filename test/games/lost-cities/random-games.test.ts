import { expect, test } from 'vitest';
import { HIDDEN } from '../../../src/engine/game';
import { range, sum } from '../../../src/engine/lists';
import { OpenDealer } from '../../../src/engine/open-dealer';
import { copy } from '../../../src/engine/plain';
import { legalMoves } from '../../../src/engine/position';
import { lostCities } from '../../../src/games/lost-cities/game';
import { narrator } from '../../../src/games/lost-cities/narrator';
import { en } from '../../../src/games/lost-cities/texts.en';
import { makeVoice } from '../../../src/ui/voice';
import { playRandomly } from '../random-play';
import { NAMES } from './position';

const SEATS = [0, 1];
const KINDS = ['place', 'stuck', 'roll', 'skip', 'forfeit', 'draw', 'take', 'keep'];
const TABLES = ['3', '5'].flatMap((tokens) =>
  ['minus-twenty', 'negative'].map((lone) => ({ tokens, 'lone-card': lone })),
);

/** Random players soon start five routes. These shun purple and late discards, so they may empty the draw pile. */
function shunPurple(moves, _seat, { faces, position }) {
  const kept = moves.filter(({ kind, card }) => {
    if (kind === 'take') return position.state.drawPile.length > 38;
    return card === undefined || NAMES[faces[card]].startsWith('p') === (kind === 'forfeit');
  });
  return kept.length > 0 ? kept : moves;
}

function play(seed, check, options = TABLES[seed % 4]) {
  return playRandomly(lostCities, {
    audited: seed <= 100,
    seats: 2,
    seed,
    options,
    check,
    prefer: seed % 5 === 0 ? shunPurple : undefined,
  });
}

/** Seeds whose games run long, for the checks that can afford only a few. */
const longGames = (count) => range(count).map((index) => index * 5);
const listed = (dealer, seat) => legalMoves(lostCities, dealer.position, seat, dealer.sight(seat));

/** The rule book's arithmetic, over a game's summary. */
function bookScore({ routes, tokens }, options) {
  const routePoints = Object.values(routes).map((values) => {
    if (values.length === 0) return 0;
    if (values[0] === 1) return 2 * (sum(values) - 20);
    return values.length === 1 && options['lone-card'] === 'negative' ? -values[0] : sum(values) - 20;
  });
  return sum(routePoints) + sum(Object.values(tokens).map((count) => [0, 2, 4, 6, 4, 2][count]));
}

test.each(TABLES)('500 games with %j end, score by the book, and neither make nor lose a card or token', (options) => {
  const faults = [];
  const ends = new Set();
  for (const seed of range(500, 500 * TABLES.indexOf(options))) {
    const check = ({ position: { state } }) => {
      const counts = new Uint8Array(60);
      const piles = [state.drawPile, state.discardPile, state.offer];
      for (const { hand, routes } of state.players) piles.push(hand, ...routes);
      for (const pile of piles) for (const card of pile) counts[card]++;
      if (counts.some((count) => count !== 1)) faults.push(`seed ${seed}: cards`);
      const [first, second] = state.players;
      const total = (left, colour) => left + first.tokens[colour] + second.tokens[colour];
      if (state.supply.some((left, colour) => left < 0 || total(left, colour) !== Number(options.tokens)))
        faults.push(`seed ${seed}: tokens`);
      if (state.phase === 'place' && state.players.some(({ hand }) => hand.length !== 8))
        faults.push(`seed ${seed}: hands`);
    };
    const { position, faces } = play(seed, check, options);
    const { end, players } = lostCities.summary(position.state, position.open);
    const scores = players.map((player) => bookScore(player, options));
    if (`${lostCities.outcome(position.state, position.open).scores}` !== `${scores}`)
      faults.push(`seed ${seed}: score`);
    if (new Set(faces).size !== 60) faults.push(`seed ${seed}: faces`);
    ends.add(end);
  }
  expect(faults).toEqual([]);
  expect([...ends].sort()).toEqual(['deck', 'routes']);
});

test('of every conceivable move, the dealer accepts just those listed, and a refusal changes nothing', () => {
  const conceivable = KINDS.flatMap((kind) => [{ kind }, ...range(60).map((card) => ({ kind, card }))]);
  const nonsense = [undefined, null, 0, 'roll', true, [], {}, { kind: 'pass' }, { kind: ['roll'] }, { card: 0 }];
  const spoil = (move) => [
    [move],
    JSON.stringify(move),
    { ...move, extra: 1 },
    ...[-1, 60, 0.5, Number.NaN, null, `${move.card}`, [move.card]].map((card) => ({ ...move, card })),
  ];
  const chance = { shuffle: (faces) => faces, roll: (sides) => sides.map(() => 0) };
  const samples = new Map();
  const faults = [];
  const check = (dealer) => {
    const legal = SEATS.map((seat) => listed(dealer, seat));
    const sort = `${dealer.position.state.phase}: ${[...new Set(legal.flat().map(({ kind }) => kind))].join(' ')}`;
    if (samples.get(sort) >= 6) return;
    samples.set(sort, (samples.get(sort) ?? 0) + 1);
    const fresh = () => new OpenDealer(lostCities, copy(dealer.position), [...dealer.faces], chance);
    const refuser = fresh();
    for (const seat of SEATS) {
      const allowed = new Set(legal[seat].map((move) => JSON.stringify(move)));
      for (const move of [...conceivable, ...nonsense, ...legal[seat].flatMap(spoil)]) {
        const text = JSON.stringify(move);
        const expected = allowed.has(text);
        if ((expected ? fresh() : refuser).play(seat, move) !== expected) faults.push(`${sort}, seat ${seat}, ${text}`);
      }
    }
    if (JSON.stringify(refuser.position) !== JSON.stringify(dealer.position)) faults.push(`${sort}: changed`);
  };
  for (const seed of longGames(60)) play(seed, check);
  expect(faults).toEqual([]);
  expect([...samples.keys()].sort()).toEqual([
    'bonus: place skip',
    'bonus: skip',
    'draw: draw',
    'draw: draw take',
    'forfeit: forfeit',
    'keep: keep',
    'over: ',
    'place: place',
    'place: stuck',
    'roll: roll skip',
  ]);
});

test('no view or event holds a face that the rules hide from that seat', () => {
  const faults = [];
  const kinds = new Set();
  const facesIn = (value) => {
    if (typeof value !== 'object' || value === null) return [];
    return 'face' in value ? [value.face] : Object.values(value).flatMap(facesIn);
  };
  for (const seed of longGames(60)) {
    // Worked out from where the cards have lain, not from the engine's own record of who saw what.
    const shown = new Set();
    const held = SEATS.map(() => new Set());
    const events = [];
    let stuckHand = [];
    play(seed, (dealer) => {
      const { state } = dealer.position;
      dealer.onEvent = (event) => events.push(event);
      const faceUp = state.discardPile.filter((card) => !state.buried.includes(card));
      for (const card of [...faceUp, ...stuckHand, ...state.players.flatMap(({ routes }) => routes.flat())])
        shown.add(dealer.faces[card]);
      stuckHand = listed(dealer, state.turn)[0]?.kind === 'stuck' ? [...state.players[state.turn].hand] : [];

      for (const { kind, seat, dice, colour, bonus, end, matches = [], ...faces } of events.splice(0)) {
        kinds.add(kind);
        faces.matched = matches.flatMap(({ card }) => (card === null ? [] : dealer.faces[card]));
        if (
          Object.values(faces)
            .flat()
            .some((face) => !shown.has(face))
        )
          faults.push(`seed ${seed}: ${kind} event`);
      }
      for (const seat of SEATS) {
        for (const card of [...state.players[seat].hand, ...(seat === state.turn ? state.offer : [])])
          held[seat].add(dealer.faces[card]);
        const sight = dealer.sight(seat);
        const view = lostCities.view(state, sight);
        const secret = (face) => face !== HIDDEN && !shown.has(face) && !held[seat].has(face);
        const leak = [...sight, ...facesIn(view)].find(secret);
        if (leak !== undefined) faults.push(`seed ${seed}: seat ${seat} sees ${NAMES[leak]}`);
        if (view.discardPile.filter(({ face }) => face === HIDDEN).length !== state.buried.length)
          faults.push(`seed ${seed}: a face-down discard shows`);
      }
    });
  }
  expect(faults).toEqual([]);
  expect([...kinds].sort()).toEqual(['drew', 'ended', 'forfeited', 'placed', 'rolled', 'stuck', 'token', 'took']);
});

test('the narrator has words for all that happens, and its score rows add up', () => {
  const voice = makeVoice('en', en, ['Ava', 'Bijan']);
  const lines = new Set(narrator.rules(voice).flatMap(Object.values));
  for (const face of range(60)) for (const line of Object.values(narrator.card(face, voice))) lines.add(line);
  lines.add(narrator.event({ kind: 'started', seat: 1 }, voice));
  const faults = [];
  for (const seed of longGames(40)) {
    play(seed, (dealer) => {
      const { state, open } = dealer.position;
      dealer.onEvent = (event) => lines.add(narrator.event(event, voice));
      const seat = state.turn;
      const view = lostCities.view(state, dealer.sight(seat));
      const moves = listed(dealer, seat);
      const labels = moves.map((move) => narrator.move(move, view, seat, voice));
      if (labels.some((label) => label.includes(en['card.hidden']))) faults.push(`seed ${seed}: ${labels}`);
      const rows = narrator.score(view, seat, voice);
      if (sum(rows.map(({ points }) => points)) !== lostCities.outcome(state, open).scores[seat])
        faults.push(`seed ${seed}: score rows`);
      const table = state.phase === 'place' || dealer.over ? narrator.table(view, voice) : [];
      const prompt = narrator.prompt(view, seat, voice, moves);
      for (const line of [prompt, ...labels, ...table, ...rows.map(({ label }) => label)]) lines.add(line);
    });
  }
  expect(faults).toEqual([]);
  expect([...lines].filter((line) => !line || /[{}]|undefined|NaN|\u2068\u2069/.test(line))).toEqual([]);
  const rare = ['prompt.stuck', 'prompt.forfeit', 'move.no-bonus', 'event.ended.deck', 'event.ended.routes'];
  expect(rare.filter((key) => !lines.has(voice.t(key, { name: voice.name(0) })))).toEqual([]);
});
