import { describe, expect, test } from 'vitest';
import { coverOf } from '../../scenes';
import { forecast } from '../../src/engine/forecast';
import { range } from '../../src/engine/lists';
import { chanceFrom, OpenDealer } from '../../src/engine/open-dealer';
import { copy } from '../../src/engine/plain';
import { mayCutIn, question } from '../../src/engine/position';
import { pick } from '../../src/engine/random';
import { findGame, GAMES } from '../../src/games';
import { contrast, factsOf, hintOf } from '../../src/ui/table/advice';
import { forcedMove } from '../../src/ui/table/forced';
import { en } from '../../src/ui/texts.en';
import { fa } from '../../src/ui/texts.fa';
import { makeVoice } from '../../src/ui/voice';
import { formalityOf } from '../../src/view/event-feed';
import { CLAIMS } from './claims';
import { momentsOf } from './moments';

const NAMES = ['A', 'B', 'C', 'D', 'E'];

describe.each(Object.keys(CLAIMS))('%s', async (id) => {
  const playable = findGame(GAMES, id);
  const { game } = playable;
  const { narrator, texts } = await coverOf(id).load();
  const voice = makeVoice('en', texts.en, NAMES);
  const words = makeVoice('en', en);

  test('over 200 games, every fact that a hint or a review can state is true', () => {
    const stated = new Map();
    const noting = {
      ...voice,
      t(key, params) {
        const text = voice.t(key, params);
        if (/^fact\.|wasted/.test(key)) stated.set(text, [key.split('.')[1], params ?? {}]);
        return text;
      },
    };
    const [checked, untrue] = [new Set(), []];
    for (const seed of range(200))
      for (const { dealer, position, seat, sight, moves, move: made, random } of momentsOf(playable, seed)) {
        if (moves.length < 2) continue;
        const move = random(2) ? made : pick(moves, random);
        const [view, told] = [game.view(position.state, sight), forecast(game, position, seat, sight, move)];
        const [faces, events] = [dealer.faces, []];
        const world = new OpenDealer(game, copy(position), [...faces], chanceFrom(random));
        world.onEvent = (event) => events.push(event);
        world.play(seat, move);
        const titleOf = (face) => narrator.card(face, voice).title;
        const now = {
          game,
          position,
          seat,
          sight,
          move,
          faces,
          events,
          titleOf,
          over: world.over,
          before: position.state,
          after: world.position.state,
        };
        for (const { text, topic, merit } of factsOf(words, narrator, noting, view, seat, move, told)) {
          const [claim, params] = stated.get(text) ?? [];
          const isTrue = claim
            ? CLAIMS[id](params, now)[claim]()
            : topic === 'end'
              ? world.over && game.outcome(now.after, world.position.open).winners.includes(seat) === merit > 0
              : narrator.card(faces[move.card], voice).detail === text;
          checked.add(`fact.${claim}`);
          if (!isTrue) untrue.push(`${seed} ${JSON.stringify(move)}: ${text}`);
        }
      }
    expect(untrue.slice(0, 8)).toEqual([]);
    expect(Object.keys(texts.en).filter((key) => key.startsWith('fact.') && !checked.has(key))).toEqual([]);
  });

  test('a hint names the next best move, in both languages, and says nothing against its own', () => {
    let reasoned = 0;
    for (const { position, seat, sight, moves, move, random } of momentsOf(playable, 3)) {
      const view = game.view(position.state, sight);
      const label = (one) => narrator.move(one, view, seat, voice);
      const others = moves.filter((other) => label(other) !== label(move));
      if (others.length === 0) continue;
      const next = pick(others, random);
      const foresee = (one) => forecast(game, position, seat, sight, one);
      const snapshot = {
        view,
        seat,
        moves,
        forecasts: moves.map(foresee),
        local: { runnersUp: [{ move: next, behind: 0.1 }] },
      };
      const hint = hintOf(words, narrator, voice, snapshot, move);
      const [ours, theirs] = [move, next].map((one) => factsOf(words, narrator, voice, view, seat, one, foresee(one)));
      expect(hint).toContain(`“${label(next)}”`);
      for (const { text, merit } of ours) if (merit <= 0) expect(hint.split('“')[0]).not.toContain(text);
      reasoned += Number(contrast(ours, theirs).flat().length > 0);
      expect(hintOf(makeVoice('fa', fa), narrator, makeVoice('fa', texts.fa, NAMES), snapshot, move)).not.toMatch(
        /[a-z]{2}/,
      );
    }
    expect(reasoned).toBeGreaterThan(8);
  });

  test('with "Always roll", no prompt has a single choice, unless passing would tell something of the hand', () => {
    for (const seed of range(20))
      for (const { position, seat, sight, moves } of momentsOf(playable, seed)) {
        const view = game.view(position.state, sight);
        const choices = moves.map((move) => ({ move, label: narrator.move(move, view, seat, voice) }));
        const isAsked = (alone) => {
          const formality = formalityOf({ game, position, alone }, seat, moves);
          const snapshot = { formality, local: alone ? { canHint: true } : null, seats: [{ bot: null }] };
          return !forcedMove(narrator, snapshot, choices, { autoPass: true, alwaysRoll: true });
        };
        const isChoice = new Set(choices.map(({ label }) => label)).size > 1 && moves[0].kind !== 'roll';
        expect(isAsked(true)).toBe(isChoice);
        if (moves.length === 1 && isAsked(false))
          expect(mayCutIn(question(position), seat) || game.formality(moves[0]) === 'telling').toBe(true);
      }
  });
});
