import { describe, expect, test } from 'vitest';
import { coverOf } from '../../scenes';
import { guesser } from '../../src/bots/guess';
import { forecast } from '../../src/engine/forecast';
import { defaultOptions } from '../../src/engine/game';
import { range } from '../../src/engine/lists';
import { chanceFrom, OpenDealer } from '../../src/engine/open-dealer';
import { copy } from '../../src/engine/plain';
import { legalMoves, mayCutIn, question, sightOf } from '../../src/engine/position';
import { pick, seededRandom } from '../../src/engine/random';
import { GAMES } from '../../src/games';
import { makeVoice } from '../../src/ui/voice';
import { formalityOf } from '../../src/view/event-feed';

/** Calls back before each move of seeded random games, with a seat that may move and another deal that it can't tell from this. */
function eachMoment(game, look) {
  for (const seed of range(6)) {
    const seats = seed % 2 ? game.seats.max : game.seats.min;
    const dealer = OpenDealer.start(game, { seats, options: defaultOptions(game) }, seed);
    const random = seededRandom(seed, 1);
    while (!dealer.over) {
      const { position } = dealer;
      const movesOf = (seat, faces = dealer.faces) =>
        legalMoves(game, position, seat, sightOf(position, [seat], faces));
      const seat = pick(
        range(seats).filter((other) => movesOf(other).length > 0),
        random,
      );
      const move = pick(movesOf(seat), random);
      look({ dealer, position, seat, move, movesOf, random });
      dealer.play(seat, move);
    }
  }
}

describe.each(GAMES.map(({ game }) => [`${game.id} ${game.version}`, game]))('%s', (_, game) => {
  test('a move does what its preview says, whatever the hidden cards and the luck are', async () => {
    const { narrator, texts } = await coverOf(game.id).load(game.version);
    const voices = ['en', 'fa'].map((language) => makeVoice(language, texts[language], ['A', 'B', 'C', 'D', 'E']));
    const seen = { previews: 0, endings: 0 };
    eachMoment(game, ({ dealer, position, seat, move, random }) => {
      const sight = dealer.sight(seat);
      const told = forecast(game, position, seat, sight, move);
      if (!told) return;
      for (const faces of [[...dealer.faces], guesser(position, sight)(random)]) {
        const world = new OpenDealer(game, copy(position), faces, chanceFrom(random));
        expect(forecast(game, position, seat, world.sight(seat), move)).toEqual(told);
        const events = [];
        world.onEvent = (event) => events.push(event);
        expect(world.play(seat, move)).toBe(true);
        expect(events.slice(0, told.events.length)).toEqual(told.events);
        if (told.ends) expect(game.outcome(world.position.state, world.position.open).winners).toEqual(told.ahead);
        if (told.keepsTurn) expect(game.view(world.position.state, world.sight(seat))).toEqual(told.after);
        const [words] = voices.map((voice) =>
          narrator.preview(move, game.view(position.state, sight), told, seat, voice),
        );
        if (world.over) expect(told.ends || words.join().includes('ends the game')).toBe(true);
        seen.previews += words.length;
        seen.endings += Number(world.over);
      }
    });
    expect(seen.previews).toBeGreaterThan(50);
    expect(seen.endings).toBeGreaterThan(0);
  });

  test('among people, whether a move is made for a player never depends on their hand', () => {
    const made = { alone: 0, among: 0 };
    eachMoment(game, ({ position, seat, movesOf, random }) => {
      const among = (faces) => formalityOf({ game, position, alone: false }, seat, movesOf(seat, faces));
      for (const _ of range(3)) expect(among(guesser(position, position.open)(random))).toEqual(among());
      if (mayCutIn(question(position), seat)) expect(among()).toBeNull();
      made.among += Number(among() !== null);
      made.alone += Number(formalityOf({ game, position, alone: true }, seat, movesOf(seat)) !== null);
    });
    expect(made.alone).toBeGreaterThan(0);
    expect(made.among).toBeGreaterThan(0);
  });
});
