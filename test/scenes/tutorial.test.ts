import { setImmediate } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { COVERS } from '../../scenes';
import { teach } from '../../scenes/common/tutorial';
import { range } from '../../src/engine/lists';
import { seededRandom } from '../../src/engine/random';
import { cardValue, colourOf, isWager } from '../../src/games/lost-cities/cards';
import { newRecord, openDevice } from '../local/device';

const kinds = (items) => [...new Set(items.map(({ kind }) => kind))].sort();
const own = ({ view }) => view.players[0];
const faceOf = (now, { card }) => own(now).hand.find((held) => held.card === card).face;
const lastOf = ({ events }, kind) => events.findLast((event) => event.kind === kind);

/**
 * What each lesson's words say, as checks on the table `now`, on the moves that it `offers`, and on the `news` and the
 * table `after` one of those `move`s.
 */
const CLAIMS = {
  'lost-cities': {
    place: ({ now, move, news }) => cardValue(faceOf(now, move)) <= 5 && news[0].kind === 'placed',
    roll: ({ now, news, after }) => {
      const shown = news[0].dice.slice(0, 3).filter((die) => own(now).routes[die - 1]?.cards.length > 0);
      return own(after).tokenPoints - own(now).tokenPoints === 2 * shown.length;
    },
    bonus: ({ now, offers }) =>
      lastOf(now, 'rolled').matches.some(({ die }) => die > 2) && String(kinds(offers)) === 'place,skip',
    forfeit: ({ now, offers }) => lastOf(now, 'rolled').matches.length === 0 && offers.length === own(now).hand.length,
    draw: ({ now, after }) => own(now).hand.length < 8 && after.view.offer.length === 2,
    keep: ({ now, offers, move, news }) =>
      offers.length === 2 && news[0].discarded === now.view.offer.find(({ card }) => card !== move.card).face,
    take: ({ now, offers }) => own(now).hand.length === 7 && String(kinds(offers)) === 'draw,take',
    wager: ({ now, offers }) =>
      offers.length === now.moves.length &&
      offers.some(
        (move) => isWager(faceOf(now, move)) && own(now).routes[colourOf(faceOf(now, move))].cards.length === 0,
      ),
    routes: ({ now, offers }) =>
      offers.length === now.moves.length && own(now).routes.some(({ cards }) => cards.length > 0),
    gamble: ({ offers }) => String(kinds(offers)) === 'roll,skip',
  },
  'meeple-circus': {
    bid: ({ now, news }) => now.view.block !== null && news[0].kind === 'bid',
    pass: ({ now, move, news, after, offers }) =>
      kinds(offers).includes('pass') &&
      (move.kind !== 'pass' || kinds(news).includes('stole') || own(after).coins >= own(now).coins),
    buy: ({ offers }) => ['buy', 'done'].every((kind) => kinds(offers).includes(kind)),
    helper: ({ news }) => news[0].kind === 'helper',
    perform: ({ news }) => news.filter(({ kind }) => kind === 'judged').length === 3,
    judged: ({ now }) =>
      now.events
        .filter(({ kind }) => kind === 'judged')
        .every(
          ({ counts, winner, helped }) =>
            counts[0] !== counts[1] || winner === null || helped.some(({ breaksTie }) => breaksTie),
        ),
    clear: ({ now, move }) =>
      move.keep.length === 0 ||
      own(now).round.encore ||
      own(now).shows.length + own(now).helpers.length + move.keep.length <= 7,
  },
  'smash-up': {
    pick: ({ now, offers }) => offers.length === now.moves.length && String(kinds(offers)) === 'pick',
    minion: ({ now, move }) => lastOf(now, 'drew').count === 2 && move.base !== undefined,
    extra: ({ now, offers }) => now.view.plays.made === 1 && String(kinds(offers)) === 'end,play',
    action: ({ now, after }) => now.view.plays.made === 0 && own(after).minionsOnTable <= own(now).minionsOnTable + 1,
    choose: ({ now }) => now.view.resolving !== null,
    fill: ({ now }) => now.forecasts.some(({ events }) => kinds(events).includes('captured')),
    captured: ({ now }) => {
      const [{ points, awarded }] = now.view.captures;
      return Math.max(...awarded) === points && [0, points, Math.floor(points / 2)].includes(Math.min(...awarded));
    },
  },
};

/** Likewise for what is said between lessons. */
const MEANWHILE = {
  meanwhile: ({ view, moves }, id) =>
    id === 'smash-up' ? view.bases.length > 0 && kinds(moves).includes('play') : moves.length > 1,
  'no-choice': ({ moves }) => moves.length === 1,
  'second-pick': (now) => own(now).factions.length === 1 && String(kinds(now.moves)) === 'pick',
  resolving: ({ view }) => view.resolving !== null,
  'nothing-more': ({ moves }) => String(kinds(moves)) === 'end',
};

const presentations = await Promise.all(COVERS.map(async (cover) => [cover.id, await cover.load()]));

describe.each(presentations.filter(([, { tutorial }]) => tutorial))('the tutorial of %s', (id, { tutorial, texts }) => {
  /** Follows the tutorial, taking the choice that `choose` gives for each step, and checks each lesson on the way. */
  async function follow(choose) {
    const device = await openDevice(newRecord(id, [null, 'easy'], tutorial.seed));
    const look = () => ({ ...device.now(), events: device.shown.flatMap(({ events }) => events) });
    const [learnt, steps] = [new Set(), []];
    for (let step = 0; step < 80; step++) {
      const now = look();
      const {
        kind,
        text,
        moves: offers,
      } = teach(tutorial, learnt, { ...now, forecastOf: (move) => now.forecasts[now.moves.indexOf(move)] });
      steps.push({ kind, text, choices: offers.length });
      if (kind === 'closing') return steps;
      const move = offers[choose(step) % offers.length];
      if (move) await device.send('move', move);
      await setImmediate();
      if (kind === 'meanwhile') {
        expect(MEANWHILE[text.split('.')[1]](now, id), text).toBe(true);
        continue;
      }
      learnt.add(text);
      const after = look();
      const facts = { now, offers, move, after, news: after.events.slice(now.events.length) };
      if (text !== tutorial.opening)
        expect(CLAIMS[id][text.split('.')[1]](facts), `${text} with ${JSON.stringify(move)}`).toBe(true);
    }
    throw new Error('The tutorial did not end');
  }

  test('is true of the table at every step of 200 seeded ways through it', async () => {
    for (const seed of range(200)) {
      const random = seededRandom(seed);
      expect((await follow(() => random(1000))).at(-1).kind).toBe('closing');
    }
  });

  test('opens with how you win, closes with how the game ends, and is true for every choice that it offers', async () => {
    const plain = await follow(() => 0);
    expect([texts.en[plain[0].text], texts.en[plain.at(-1).text]]).toEqual([
      expect.stringMatching(/^You win/),
      expect.stringMatching(/^The game ends/),
    ]);
    const taught = new Set();
    for (const [at, { kind, choices }] of plain.entries()) {
      for (let choice = 0; kind === 'lesson' && choice < choices; choice++) {
        const steps = (await follow((step) => (step === at ? choice : step > at ? choice + at : 0))).map(
          ({ text }) => text,
        );
        expect(steps).toEqual(
          expect.arrayContaining(tutorial.lessons.flatMap(({ text, optional }) => (optional ? [] : text))),
        );
        for (const text of steps) taught.add(text);
      }
    }
    expect(tutorial.lessons.filter(({ text }) => !taught.has(text))).toEqual([]);
  });
});
