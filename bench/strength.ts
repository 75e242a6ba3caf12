// How often each level of bot wins, at each game's newest version. `npm run bench:bots -- [GAME [CONTEST…] [GAMES]]` runs
// some of it; all takes hours.
import { playMatch } from '../src/bots/match';
import { defaultOptions } from '../src/engine/game';
import { range } from '../src/engine/lists';
import { findGame, GAMES } from '../src/games';
import { cpu, interval, percent } from './statistics';

const CONTESTS = {
  easy: { level: 'easy', against: 'random', games: 2000 },
  normal: { level: 'normal', against: 'easy', games: 600 },
  crowd: { level: 'normal', against: 'easy', games: 200, largest: true },
  hard: { level: 'hard', against: 'easy', games: 200 },
  top: { level: 'hard', against: 'normal', games: 600 },
};

/** Far from the seeds on which the cards and the bots were tuned. */
const FIRST_SEED = 900_001;

/** Each deal is played once from every seat. A shared win is split. */
function contest(playable, { level, against, games, largest }) {
  const { game } = playable;
  const seats = largest ? game.seats.max : 2;
  const started = cpu();
  let won = 0;
  let moves = 0;
  for (const index of range(games)) {
    const ours = index % seats;
    const bots = range(seats).map((seat) => (seat === ours ? level : against));
    const onMove = (seat) => {
      if (seat === ours) moves++;
    };
    const { position } = playMatch({
      ...playable,
      bots,
      options: defaultOptions(game),
      seed: FIRST_SEED + Math.floor(index / seats),
      onMove,
    });
    const { winners } = game.outcome(position.state, position.open);
    if (winners.includes(ours)) won += 1 / winners.length;
  }
  const share = won / games;
  const wins = `${percent(share)} (${interval(share, games).map(percent).join('–')}) of ${games}`;
  const pace = `${((cpu() - started) / moves).toFixed(1)} ms a move`;
  console.log(
    `${game.id}: ${level} against ${seats - 1} ${against}: ${wins}, ${(share * seats).toFixed(2)} × fair, ${pace}`,
  );
}

const [id, ...words] = process.argv.slice(2);
const [names, [games]] = [words.filter((word) => !Number(word)), words.map(Number).filter(Boolean)];
const newest = GAMES.filter((playable) => playable === findGame(GAMES, playable.game.id));
for (const playable of newest.filter(({ game }) => id === undefined || game.id === id)) {
  for (const name of names.length > 0 ? names : Object.keys(CONTESTS)) {
    if (name !== 'crowd' || playable.game.seats.max > 2)
      contest(playable, { ...CONTESTS[name], ...(games && { games }) });
  }
}
