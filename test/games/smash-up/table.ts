import { HIDDEN } from '../../../src/engine/game';
import { range, remove } from '../../../src/engine/lists';
import { OpenDealer } from '../../../src/engine/open-dealer';
import { firstPosition, legalMoves } from '../../../src/engine/position';
import { smashUpOf } from '../../../src/games/smash-up/game';
import { VERSION_1 } from '../../../src/games/smash-up/version-1';
import { BASE_CARDS, CARDS } from './released';

/** Bases that do nothing unless a minion moves there. The first is worth 10, with a capacity of 9. */
const QUIET_BASES = ['ecbatana', 'persepolis', 'shiraz', 'hormuz', 'siraf'];
/** A plain minion of power 4. One in hand keeps a turn open for the extra minion. */
export const SPARE = 'horned-div';
export const [LEFT, MIDDLE, RIGHT] = [0, 1, 2];

export const mine = (power) => ({ seat: 0, power });
export const theirs = (power) => ({ seat: 1, power });

const idOf = ({ face }) => CARDS[face].id;
const isQuiet = (printed) => printed.kind === 'minion' && !printed.auras && !printed.triggers;

/**
 * A game laid out by hand, with seat 0 about to play. Shuffles leave every face where it is.
 *
 * `left`, `middle` and `right` list each seat's minions at the first three bases: a card's id, or a number for a
 * minion of that power with no text. `base` names the left base, and `room` gives each base's free places. The cards
 * are those of `set`, version 1 by default; a face has the same id in every version.
 */
export class Table {
  events = [];
  shuffles = [];

  constructor(layout = {}) {
    const { seats = 2, option = 'always', set = VERSION_1 } = layout;
    const smashUp = smashUpOf(set);
    const position = firstPosition(smashUp, { seats, options: { 'extra-minion': option } });
    this.state = position.state;
    layOut(set.cards, this.state, layout);
    for (const [seat, { hand, deck }] of this.state.players.entries()) {
      for (const card of [...hand, ...deck]) position.open[card] = HIDDEN;
      for (const card of hand) position.seenBy[card] = 1 << seat;
    }
    position.need = { kind: 'move', seats: [0] };
    const shuffle = (faces) => {
      this.shuffles.push(faces.map((face) => CARDS[face].id));
      return faces;
    };
    this.dealer = new OpenDealer(smashUp, position, range(CARDS.length), { shuffle, roll: (sides) => sides });
    this.dealer.onEvent = (event) => this.events.push(event);
  }

  get seat() {
    return this.dealer.onTurn[0];
  }

  get view() {
    return this.dealer.game.view(this.state, this.dealer.faces);
  }

  get moves() {
    return legalMoves(this.dealer.game, this.dealer.position, this.seat, this.dealer.sight(this.seat));
  }

  get outcome() {
    return this.dealer.game.outcome(this.state, this.dealer.position.open);
  }

  /** What a player would see. A base reads "2 3 | 4": each seat's minions, by power. */
  get facts() {
    const { bases, players, plays, turn, used } = this.view;
    const minions = bases.flatMap((base) => base.minions);
    const [left, middle, right] = bases.map((base) =>
      players
        .map((_, seat) => base.minions.flatMap(({ controller, power }) => (controller === seat ? power : [])).join(' '))
        .join(' | ')
        .trim(),
    );
    return {
      left,
      middle,
      right,
      turn,
      capacity: bases[LEFT].capacity,
      points: bases[LEFT].points,
      hands: players.map(({ hand }) => hand.length),
      hand: players[0].hand.map(idOf),
      decks: players.map(({ deck }) => deck),
      discards: players.map(({ discard }) => discard.map(idOf)),
      scores: players.map(({ points }) => points),
      shielded: minions.filter(({ shielded }) => shielded).map(({ power }) => power),
      lasting: [...bases, ...minions].flatMap(({ actions }) => actions.map(idOf)),
      used: used.map(idOf),
      extraMinions: plays.minions,
      extraActions: plays.actions,
      /** The powers of the minions that may be chosen now. */
      choices: this.moves.flatMap(
        (move) => minions.find(({ card }) => move.kind === 'minion' && card === move.card)?.power ?? [],
      ),
    };
  }

  happened(kind) {
    return this.events.filter((event) => event.kind === kind);
  }

  /** The move that plays a card from the hand, on a base's place or on `mine(power)` or `theirs(power)`. */
  playing(id, target) {
    const card = this.state.players[this.seat].hand.find((held) => CARDS[held].id === id);
    if (target === undefined) return { kind: 'play', card };
    return { kind: 'play', card, ...(typeof target === 'number' ? { base: target } : { minion: this.find(target) }) };
  }

  allows(id, target) {
    return this.moves.some((move) => JSON.stringify(move) === JSON.stringify(this.playing(id, target)));
  }

  play(id, target) {
    return this.make(this.playing(id, target));
  }

  /** Answers with a base's place, a minion, or the id of a card in the discard pile. */
  choose(target) {
    if (typeof target === 'number') return this.make({ kind: 'base', base: target });
    if (typeof target === 'object') return this.make({ kind: 'minion', card: this.find(target) });
    const card = this.state.players[this.seat].discard.find((held) => CARDS[held].id === target);
    return this.make({ kind: 'recover', card });
  }

  skip() {
    return this.make({ kind: 'skip' });
  }

  end() {
    return this.make({ kind: 'end' });
  }

  /** A whole turn spent on the spare minion at the right base. */
  idle() {
    const { turns } = this.state;
    this.play(SPARE, RIGHT);
    return this.state.turns === turns && this.moves.some(({ kind }) => kind === 'end') ? this.end() : this;
  }

  make(move) {
    if (!this.dealer.play(this.seat, move)) throw new Error(`${JSON.stringify(move)} is not legal`);
    return this;
  }

  find({ seat, power }) {
    const minions = this.view.bases.flatMap((base) => base.minions);
    return minions.find((minion) => minion.controller === seat && minion.power === power).card;
  }
}

function layOut(cards, state, layout) {
  const { hand = [], rivalHand = [], discard = [], spare = true, room = [], deck = 8, captured = 0 } = layout;
  const free = range(cards.length);
  const take = (fits) => {
    const card = free.find((face) => fits(cards[face]));
    remove(free, card);
    return card;
  };
  const named = (id) => take((printed) => printed.id === id);

  for (const [seat, player] of state.players.entries()) {
    player.hand = [...([hand, rivalHand][seat] ?? []), ...(spare ? [SPARE] : [])].map(named);
    player.points = layout.scores?.[seat] ?? 0;
  }
  state.players[0].discard = discard.map(named);
  // Named minions are taken first, so that a stand-in never uses up their last copy.
  const crowds = [layout.left, layout.middle, layout.right].map((crowd = []) =>
    crowd.flatMap((own, seat) =>
      own.map((it) => (typeof it === 'string' ? { seat, card: named(it) } : { seat, power: it })),
    ),
  );
  state.bases = range(state.players.length + 1).map((place) => {
    const card = named(
      (place === LEFT && layout.base) || QUIET_BASES[layout.base === QUIET_BASES[place] ? LEFT : place],
    );
    const age = state.clock++;
    const minions = (crowds[place] ?? []).map(({ seat, power, card: face = take(isQuiet) }) => {
      const boost = power === undefined ? 0 : power - cards[face].power;
      return { card: face, face, age: state.clock++, owner: seat, controller: seat, boost, turnBoost: 0, actions: [] };
    });
    const capacityChange = room[place] ? minions.length + room[place] - cards[card].capacity : 0;
    return { card, face: card, age, minions, actions: [], capacityChange, pointsChange: 0 };
  });
  for (const player of state.players) player.deck = range(deck).map(() => take(({ kind }) => kind === 'action'));
  state.basePile = BASE_CARDS.filter((card) => free.includes(card));
  const powers = state.players.map(() => []);
  const earlier = { face: BASE_CARDS[0], points: 0, capacity: 0, powers, awarded: powers.map(() => 0) };
  state.captures = range(captured).map(() => earlier);
  state.phase = 'play';
  state.turns = layout.turns ?? 1;
}
