import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { COVERS } from '../../scenes';
import { cuePieces } from '../../scenes/common/cue-pieces';
import { Director, shotsOf } from '../../scenes/common/director';
import { flatten } from '../../scenes/common/placing';
import { sceneOf } from '../../scenes/common/presentation';
import { chooseMove } from '../../src/bots/bot';
import { defaultOptions } from '../../src/engine/game';
import { range } from '../../src/engine/lists';
import { OpenDealer } from '../../src/engine/open-dealer';
import { seededRandom } from '../../src/engine/random';
import { Reel } from '../../src/engine/reel';
import { findGame, GAMES } from '../../src/games';
import { behindCue, scriptOf } from '../../src/ui/table/cueing';
import { linesOf, missedFrom, recapOf, turnsOf } from '../../src/ui/table/telling';
import { makeVoice } from '../../src/ui/voice';
import { settingOf } from './moments';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** What the page of seat 0 is sent after each move of a seeded game. */
function film({ game, knowledge }, seats, seed) {
  const [reel, events, takes] = [new Reel(Number.POSITIVE_INFINITY), [], []];
  const dealer = OpenDealer.start(
    game,
    { seats, options: defaultOptions(game) },
    seed,
    (event, { position, faces }) => {
      events.push(event);
      reel.record(event, position, faces);
    },
  );
  const [random, views] = [seededRandom(seed, 1), []];
  for (;;) {
    const { position, onTurn } = dealer;
    views.push(...events.slice(views.length).map((event) => reel.viewAt(game, event, [0])));
    const outcome = dealer.over ? game.outcome(position.state, position.open) : null;
    const snapshot = {
      view: game.view(position.state, dealer.sight(0)),
      seat: 0,
      onTurn,
      outcome,
      moves: ['a move'],
      local: { curtain: 1 },
    };
    takes.push({ snapshot, footage: { events: [...events], views: [...views], seat: 0 } });
    if (dealer.over) return takes;
    const [seat] = onTurn;
    dealer.playListed(seat, chooseMove({ game, knowledge, position, seat, sight: dealer.sight(seat) }, 'easy', random));
  }
}

/** The events that change a score, and the scores that a view shows. */
const SCORING = {
  'lost-cities': [['placed', 'token'], ({ players }) => players.map(({ score }) => score)],
  'meeple-circus': [['sold', 'points', 'ended'], ({ players }) => players.map(({ points }) => points)],
  'smash-up': [['captured'], ({ players }) => players.map(({ points }) => points)],
};

describe.each(await Promise.all(COVERS.map(async (cover) => [cover.id, await cover.load()])))(
  '%s',
  (id, presentation) => {
    const playable = findGame(GAMES, id);
    const scene = sceneOf(presentation);
    const voice = makeVoice('en', presentation.texts.en, ['A', 'B', 'C', 'D', 'E']);
    const script = scriptOf(scene, voice);
    const games = range(3).map((seed) => film(playable, seed ? playable.game.seats.max : 2, seed));

    test('no line, score, move, curtain or result is shown before its cue', () => {
      const [scoring, scoresOf] = SCORING[id];
      for (const takes of games) {
        const director = new Director(script, () => {});
        director.take(takes[0].footage);
        let [told, scores] = [director.told, scoresOf(takes[0].snapshot.view)];
        const fired = [];
        for (const { snapshot, footage } of takes.slice(1)) {
          director.take(footage);
          for (;;) {
            const shown = behindCue(snapshot, director.showing);
            const news = footage.events.slice(told, director.told);
            fired.push(...director.takeNews());
            if (String(scoresOf(shown.view)) !== String(scores))
              expect(
                news.some(({ kind }) => scoring.includes(kind)),
                'a score moves only with the event that moves it',
              ).toBe(true);
            expect(director.told).toBeGreaterThanOrEqual(told);
            [told, scores] = [director.told, scoresOf(shown.view)];
            if (!director.showing) break;
            const index = footage.events.indexOf(director.showing.event);
            expect(told).toBeLessThanOrEqual(director.showing.cue.early ? index : index + 1);
            expect(shown).toMatchObject({ outcome: null, moves: [], local: { curtain: null } });
            vi.advanceTimersToNextTimer();
          }
        }
        const { events } = takes.at(-1).footage;
        expect(fired).toEqual(events.slice(takes[0].footage.events.length));
        expect(told).toBe(events.length);
      }
    });

    test('skipping at any point gives the table that waiting gives, and nothing comes after it', () => {
      const [takes] = games;
      for (let at = 3; at < takes.length; at += 3) {
        for (let cues = 0, more = true; more; cues++) {
          const changed = vi.fn();
          const director = new Director(script, changed);
          for (const { footage } of takes.slice(at - 3, at + 1)) director.take(footage);
          for (const _ of range(cues)) vi.advanceTimersToNextTimer();
          more = director.skip();
          expect(behindCue(takes[at].snapshot, director.showing)).toBe(takes[at].snapshot);
          expect([director.told, vi.getTimerCount()]).toEqual([takes[at].footage.events.length, 0]);
        }
      }
    });

    test('every cue can be laid out on a phone, and its card or plaque hides no target', () => {
      const { footage } = games[1].at(-1);
      const faults = new Set();
      for (const { view, cue, event } of footage.events.flatMap((_, index) => shotsOf(script, footage, index))) {
        const moment = { view, seat: 0, onTurn: [], secret: null, moves: [] };
        const setting = settingOf(presentation, moment, { screen: '390x664', language: 'en' });
        const placed = flatten(scene.layout(setting));
        const lids = cuePieces(scene, setting, placed, cue).filter(({ hides }) => hides);
        for (const { x, y, w, h, key } of placed.filter((piece) => cue.spots?.includes(piece.key))) {
          const covers = (lid) =>
            x + w / 2 > lid.x && x + w / 2 < lid.x + lid.w && y + h / 2 > lid.y && y + h / 2 < lid.y + lid.h;
          if (lids.some(covers)) faults.add(`${event.kind} covers ${key}`);
        }
      }
      expect([...faults]).toEqual([]);
    });

    test('the recap names every card that the others have played since our move, and the history loses no event', () => {
      const { narrator } = presentation;
      let named = 0;
      for (const { events } of games[1].map(({ footage }) => footage)) {
        const missed = events.slice(missedFrom(narrator, events, 0) ?? events.length);
        for (const { kind, face } of missed) {
          if (!['placed', 'played', 'helper'].includes(kind)) continue;
          expect(recapOf(narrator, voice, missed)).toContain(narrator.card(face, voice).title);
          named++;
        }
      }
      const { events } = games[1].at(-1).footage;
      const turns = turnsOf(narrator, events);
      expect(turns.flatMap((turn) => linesOf(narrator, voice, turn)).flatMap((line) => line.events)).toHaveLength(
        events.length,
      );
      expect(Math.min(named, turns.length)).toBeGreaterThan(2);
    });
  },
);

describe('the director', () => {
  const footageOf = (length) => ({
    events: range(length).map((n) => ({ kind: 'event', n })),
    views: range(length),
    seat: 0,
  });
  const timeFor = (length, tempo = 1) => {
    const director = Object.assign(
      new Director(
        () => [{ beats: 3 }],
        () => {},
      ),
      { tempo },
    );
    for (const footage of [footageOf(0), footageOf(length)]) director.take(footage);
    const started = Date.now();
    vi.runAllTimers();
    return Date.now() - started;
  };

  test('plays a backlog faster, skips a long one, and takes no time with no animation', () => {
    expect(timeFor(5)).toBe(5 * timeFor(1));
    expect(timeFor(50)).toBeLessThan(40 * timeFor(1));
    expect([timeFor(100), timeFor(5, 0)]).toEqual([0, 0]);
  });

  test('shows nothing more of a history that was taken back, or of another seat’s side', () => {
    for (const next of [footageOf(2), { ...footageOf(5), seat: 1 }]) {
      const director = new Director(
        () => [{ beats: 3 }],
        () => {},
      );
      for (const footage of [footageOf(1), footageOf(5), next]) director.take(footage);
      expect(director.showing).toBeNull();
    }
  });
});
