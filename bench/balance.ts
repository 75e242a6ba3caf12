// Whether any seat or faction is favoured, among `easy` bots.
import { playMatch } from '../src/bots/match';
import { defaultOptions } from '../src/engine/game';
import { range } from '../src/engine/lists';
import { findGame, GAMES } from '../src/games';
import { FACTIONS } from '../src/games/smash-up/factions';
import { MAX_TURNS_EACH } from '../src/games/smash-up/state';
import { percent } from './statistics';

function playAll(id, seats, games, level = 'easy') {
  const playable = findGame(GAMES, id);
  return range(games, 1).map((seed) => {
    const events = [];
    const match = { ...playable, bots: Array(seats).fill(level), options: defaultOptions(playable.game), seed };
    const { state, open } = playMatch({ ...match, onEvent: (event) => events.push(event) }).position;
    const { winners } = playable.game.outcome(state, open);
    return { state, events, share: (seat) => (winners.includes(seat) ? 1 / winners.length : 0) };
  });
}

function mean(items, value) {
  return items.reduce((total, item) => total + value(item), 0) / items.length;
}

function byPlace(played, seats, firstOf) {
  const shares = range(seats).map((place) => mean(played, (game) => game.share((firstOf(game) + place) % seats)));
  return `wins by place, as a multiple of the fair share: ${shares.map((share) => (share * seats).toFixed(2)).join(', ')}`;
}

for (const seats of [2, 3, 4, 5]) {
  const played = playAll('meeple-circus', seats, 2000);
  const sold = mean(played, ({ events }) => events.filter(({ kind }) => kind === 'sold').length / 3);
  const places = byPlace(played, seats, ({ events }) => events.find(({ kind }) => kind === 'round').first);
  console.log(`meeple-circus, ${seats} players: ${places}; auctions with a bid: ${percent(sold)}`);
}

for (const seats of [2, 3, 4]) {
  const played = playAll('smash-up', seats, 4000);
  const capped = (games) => percent(mean(games, ({ state }) => Number(state.turns === MAX_TURNS_EACH * seats)));
  const cap = `at the turn cap: ${capped(played)} easy, ${capped(playAll('smash-up', seats, 1000, 'random'))} random`;
  console.log(`smash-up, ${seats} players: ${byPlace(played, seats, ({ state }) => state.first)}; ${cap}`);
  const factions = FACTIONS.map(({ id }, faction) => {
    const shares = played.flatMap(({ state, share }) =>
      state.players.flatMap(({ factions }, seat) => (factions.includes(faction) ? share(seat) : [])),
    );
    return `${id} ${percent(mean(shares, (share) => share))}`;
  });
  console.log(`  ${factions.join(', ')}`);
}
