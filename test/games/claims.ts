// What each fact's words claim, worked out from the engine's states `before` and `after` the move, and never from a view.
import { range, sum } from '../../src/engine/lists';
import { OpenDealer } from '../../src/engine/open-dealer';
import { copy } from '../../src/engine/plain';
import { COLOURS, cardValue, colourOf, isWager } from '../../src/games/lost-cities/cards';
import { canPlace } from '../../src/games/lost-cities/moves';
import { CARD_SETS as CIRCUS } from '../../src/games/meeple-circus/card-sets';
import { clearMoves } from '../../src/games/meeple-circus/stage';
import { Board, capacityOf } from '../../src/games/smash-up/board';
import { CARD_SETS as SMASH } from '../../src/games/smash-up/card-sets';

const own = (state, { seat }) => state.players[seat];
const named = (face) => `${COLOURS[colourOf(face)]} ${isWager(face) ? 'wager' : cardValue(face)}`;
const ROUTES = ['Ember Peaks', 'Pearl Coast', 'Cypress Woods', 'Saffron Dunes', 'Night Citadel'];

function lostCities(p, now) {
  const { before, after, move, faces, seat, game } = now;
  const card = move.kind === 'take' ? before.discardPile.at(-1) : move.card;
  const face = faces[card];
  const [me, rival] = [own(before, now), before.players[1 - seat]];
  const route = me.routes[colourOf(face)];
  const colour = [...new Set([...me.hand, card])]
    .map((one) => faces[one])
    .filter((one) => colourOf(one) === colourOf(face));
  const numbers = (some) => sum(some.map((one) => (isWager(one) ? 0 : cardValue(one))));
  const lost = (some) =>
    some.filter((one) => one !== face && canPlace(me, one, faces) && !canPlace(own(after, now), one, faces));
  const isOfCard =
    (p.card ?? named(face)) === named(face) && (p.route ?? ROUTES[colourOf(face)]) === ROUTES[colourOf(face)];
  const scores = (state) => game.outcome(state, faces).scores;
  const ended = () => now.over && p.own === scores(after)[seat] && p.other === scores(after)[1 - seat];
  const opens = () =>
    isOfCard &&
    route.length === 0 &&
    p.points ===
      cardValue(face) + numbers(colour.filter((one) => one !== face && canPlace(own(after, now), one, faces)));
  return {
    unstarted: () => isOfCard && route.length === 0 && p.points === numbers(colour),
    fits: () => isOfCard && route.length > 0 && canPlace(me, face, faces),
    dead: () => isOfCard && isWager(face) && !canPlace(me, face, faces),
    'too-low': () => isOfCard && !isWager(face) && !canPlace(me, face, faces),
    starts: () => opens() && !isWager(face),
    wagers: () => opens() && isWager(face),
    adds: () => isOfCard && route.length > 0 && p.gain === scores(after)[seat] - scores(before)[seat],
    shuts: () =>
      lost(colour).length > 0 && colour.every((one) => p.cards.includes(named(one)) === lost(colour).includes(one)),
    skips: () => {
      const seen = now.sight.filter((_, one) => !before.buried.includes(one));
      return isOfCard && p.count === lost(range(60).filter((one) => !isWager(one) && !seen.includes(one))).length;
    },
    fifth: () => ended() && after.end === 'routes',
    last: () => {
      const world = new OpenDealer(game, copy(now.position), [...faces], {});
      for (const one of [move, { kind: 'keep', card: after.offer[0] }]) world.play(seat, one);
      return (
        world.over &&
        String([p.own, p.other]) === String([seat, 1 - seat].map((one) => scores(world.position.state)[one]))
      );
    },
    roll: () => {
      const misses = (dice) => {
        const world = new OpenDealer(game, copy(now.position), [...faces], { roll: () => dice, shuffle: (all) => all });
        const events = [];
        world.onEvent = (event) => events.push(event);
        world.play(seat, move);
        return events[0].matches.length === 0;
      };
      const [coloured, white] = [0, 4].map(
        (die) => range(6).filter((side) => misses([0, 0, 0, 0, 0].with(die, side))).length / 6,
      );
      return Math.abs(p.chance - 100 * (1 - coloured ** 3 * white ** 2)) <= 0.5;
    },
    'no-roll': () => before.phase === 'roll' && own(after, now).hand.length === me.hand.length,
    'no-bonus': () => before.phase === 'bonus' && own(after, now).hand.length === me.hand.length,
    draw: () => after.offer.length === 2,
    gift: () => {
      const given = faces[after.discardPile.at(-1)];
      return p.card === named(given) && rival.routes[colourOf(given)].length > 0 && canPlace(rival, given, faces);
    },
  };
}

function meepleCircus(p, now) {
  const { before, after, move, faces, seat, events } = now;
  const { cards, prizes } = CIRCUS.at(-1);
  const me = own(before, now);
  const worth = (some) => sum(some.map((card) => cards[faces[card]].value));
  const raisers = before.players.filter((one, other) => other !== seat && !one.round.passed && one.coins > move.amount);
  const shows = () => {
    const [, count, symbol] = /(\d) (star|heart|circle)/.exec(p.symbols);
    const symbols = move.cards.flatMap((card) => cards[faces[card]].symbols);
    return p.prize === prizes[symbol] && Number(count) === symbols.filter((one) => one === symbol).length && symbol;
  };
  // The round's last clearing goes on into the next round, which may bring cards and coins.
  const kept = () => [...me.shows, ...move.keep];
  return {
    bid: () => move.kind === 'bid' && p.points === cards[faces[before.block]].points,
    'bid-leaves': () => p.coins === me.coins - move.amount,
    'spends-nothing': () => move.kind === 'pass' && p.coins === me.coins,
    unbeatable: () => raisers.length === 0,
    beatable: () => raisers.length > 0 && p.count === raisers.length,
    'gives-up': () =>
      p.points === cards[faces[before.block]].points && !own(after, now).specials.includes(before.block),
    coins: () => p.coins === own(after, now).coins,
    card: () => own(after, now).shows.length > me.shows.length,
    shows: () => ['heart', 'circle'].includes(shows()),
    'shows-stars': () => shows() === 'star',
    'at-stake': () => {
      const staged = { ...me, stage: move.cards, shows: me.shows.filter((card) => !move.cards.includes(card)) };
      return p.points === worth(move.cards) && clearMoves(staged).every(({ keep }) => keep.length < move.cards.length);
    },
    hand: () => p.points === worth(kept()) && events[0].kept.length === move.keep.length,
    room: () => before.round < 3 && kept().length < 7,
  };
}

function smashUp(p, now) {
  const { before, after, seat, events, titleOf, move, faces } = now;
  const set = SMASH.at(-1);
  const others = (amounts) => Math.max(...amounts.toSpliced(seat, 1));
  const state = after;
  const base = state.bases.find(({ face }) => titleOf(face) === p.base);
  const powers = base && new Board(set, state).powers(base).map(sum);
  const isRipe = () => p.left === capacityOf(set, base) - base.minions.length;
  const turn = events.slice(0, events.findIndex(({ kind }) => kind === 'turn') >>> 0);
  return {
    standing: () => p.power === powers[seat] && p.rival === others(powers),
    'ripe-ahead': () => isRipe() && powers[seat] > others(powers),
    'ripe-behind': () => isRipe() && powers[seat] < others(powers),
    capture: () =>
      events.some(
        ({ kind, face, awarded }) =>
          kind === 'captured' && titleOf(face) === p.base && p.own === awarded[seat] && p.other === others(awarded),
      ),
    draws: () => p.count <= sum(turn.map((event) => (event.kind === 'drew' && event.seat === seat ? event.count : 0))),
    keeps: () => own(before, now).hand.every((card) => own(after, now).hand.includes(card)),
    text: () => p.card === titleOf(faces[move.card]),
    wasted: () => {
      const untriggered = turn.slice(0, turn.findIndex(({ kind }) => kind === 'triggered') >>> 0);
      const isAsked = after.jobs.some(({ card }) => card === move.card);
      const stays = after.bases.some(({ actions, minions }) =>
        [...actions, ...minions.flatMap((one) => one.actions)].some(({ card }) => card === move.card),
      );
      return untriggered.length === 1 && !isAsked && !stays;
    },
  };
}

export const CLAIMS = { 'lost-cities': lostCities, 'meeple-circus': meepleCircus, 'smash-up': smashUp };
