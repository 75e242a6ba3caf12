// Whether any seat, faction or card is favoured, among `easy` bots. `npm run bench:balance -- --help` lists the flags.
import { Command } from 'commander';
import { playMatch } from '../src/bots/match';
import { defaultOptions } from '../src/engine/game';
import { range, sum } from '../src/engine/lists';
import { findGame, GAMES } from '../src/games';
import { CARD_SETS } from '../src/games/smash-up/card-sets';
import { MAX_TURNS_EACH } from '../src/games/smash-up/state';
import { percent } from './statistics';

const flags = new Command()
  .option('--rules <n>', 'the version of the cards, the newest by default', Number)
  .option('--games <n>', 'games at each player count', Number, 4000)
  .option('--seed <n>', 'the first seed; the cards were tuned on lower ones', Number, 900_001)
  .parse()
  .opts();

function playAll(playable, seats, games, level = 'easy') {
  const { game } = playable;
  return range(games, flags.seed).map((seed) => {
    const events = [];
    const match = { ...playable, bots: Array(seats).fill(level), options: defaultOptions(game), seed };
    const { state, open } = playMatch({ ...match, onEvent: (event) => events.push(event) }).position;
    const { winners } = game.outcome(state, open);
    const share = (seat) => (winners.includes(seat) ? 1 / winners.length : 0);
    return { state, events, share, summary: game.summary(state, open) };
  });
}

function mean(items, value = (item) => item) {
  return sum(items.map((item) => value(item))) / items.length;
}

function byPlace(played, seats, firstOf) {
  const shares = range(seats).map((place) => mean(played, (game) => game.share((firstOf(game) + place) % seats)));
  return `wins by place: ${shares.map((share) => (share * seats).toFixed(2)).join(', ')}`;
}

/** The bidders in each of a game's auctions. */
function auctions({ events }) {
  const bidders = [];
  for (const { kind, seat } of events) {
    if (kind === 'round') bidders.push(new Set());
    if (kind === 'bid') bidders.at(-1).add(seat);
  }
  return bidders;
}

function meepleCircus(playable) {
  for (const seats of [2, 3, 4, 5]) {
    const played = playAll(playable, seats, flags.games);
    const places = byPlace(played, seats, ({ events }) => events.find(({ kind }) => kind === 'round').first);
    const tallies = played.flatMap(({ summary }) => summary.players);
    const won = mean(tallies, ({ specials, symbolPoints }) => sum(specials) + symbolPoints);
    const share = percent(won / (won + mean(tallies, ({ hand }) => sum(hand))));
    const [bid, contested] = [1, 2].map((least) =>
      percent(mean(played.flatMap(auctions), ({ size }) => Number(size >= least))),
    );
    console.log(
      `meeple-circus, ${seats} players: ${places}; prizes and specials: ${share} of the score; auctions with a bid: ${bid}, with rival bids: ${contested}`,
    );
  }
}

/** Counts, by card, the turns whose first play could have been it, and how many of those turns played it. */
function countingCards(playable, { cards }, counts) {
  let turn = { state: null, number: 0, held: new Set() };
  const count = (face) => {
    if (!counts.has(cards[face].id)) counts.set(cards[face].id, { held: 0, played: 0 });
    return counts.get(cards[face].id);
  };
  const moves = (state, seat, sight) => {
    const listed = playable.game.moves(state, seat, sight);
    const opening = listed[0]?.kind === 'play' && state.plays.made === 0;
    if (opening && (turn.state !== state || turn.number !== state.turns)) {
      turn = { state, number: state.turns, held: new Set(state.players[seat].hand.map((card) => count(sight[card]))) };
      for (const card of turn.held) card.held++;
    }
    return listed;
  };
  const resume = (state, input, context) => {
    const card = input.move?.kind === 'play' && count(context.open[input.move.card]);
    if (turn.held.delete(card)) card.played++;
    return playable.game.resume(state, input, context);
  };
  return { ...playable, game: { ...playable.game, moves, resume } };
}

function smashUp(playable) {
  const set = CARD_SETS.find(({ version }) => version === playable.game.version);
  const counts = new Map();
  for (const seats of [2, 3, 4]) {
    const played = playAll(countingCards(playable, set, counts), seats, flags.games);
    const random = playAll(playable, seats, Math.ceil(flags.games / 4), 'random');
    const capped = (games) => percent(mean(games, ({ state }) => Number(state.turns === MAX_TURNS_EACH * seats)));
    const cap = `at the turn cap: ${capped(played)} easy, ${capped(random)} random`;
    console.log(`smash-up, ${seats} players: ${byPlace(played, seats, ({ state }) => state.first)}; ${cap}`);
    const factions = set.factions.map(({ id }) => {
      const shares = played.flatMap(({ summary, share }) =>
        summary.factions.flatMap((picked, seat) => (picked.includes(id) ? share(seat) : [])),
      );
      return `${id} ${(mean(shares) * seats).toFixed(2)}`;
    });
    console.log(`  ${factions.join(', ')}`);
  }
  const rates = [...counts].map(([id, { held, played }]) => ({ id, rate: played / held }));
  const listed = rates.sort((a, b) => a.rate - b.rate).map(({ id, rate }) => `${id} ${percent(rate)}`);
  console.log(`smash-up, cards played in a turn that began with them in hand: ${listed.join(', ')}`);
}

console.log('Wins are multiples of a fair share.');
for (const [id, report] of Object.entries({ 'meeple-circus': meepleCircus, 'smash-up': smashUp })) {
  const playable = findGame(GAMES, id, flags.rules);
  if (!playable) throw new Error(`${id} has no version ${flags.rules}`);
  report(playable);
}
