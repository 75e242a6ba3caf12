import type { Presentation } from '../../../scenes/common/presentation';
import type { Forecast } from '../../engine/forecast';
import type { Seat, Tagged } from '../../engine/game';
import { same } from '../../engine/plain';
import type { Fact, Voice } from '../../games/narrator';
import type { GameSnapshot } from '../../view/game-snapshot';
import type { Words } from '../words';

type AnyNarrator = Presentation['narrator'];
type Speaker = Pick<Words, 't'>;

const DECISIVE = 100;
/** A smaller lead in the play-outs than this is not worth calling one. */
const NOTICEABLE = 0.005;

/** The game's facts of a move, and that it ends the game if they don't say so. */
export function factsOf(
  { t }: Speaker,
  narrator: AnyNarrator,
  voice: Voice,
  view: unknown,
  seat: Seat,
  move: Tagged,
  forecast: Forecast | null,
): Fact[] {
  const facts = narrator.facts?.(move, view, forecast, seat, voice) ?? [];
  if (!forecast?.ends || facts.some(({ topic }) => topic === 'end')) return facts;
  const wins = forecast.ahead.includes(seat);
  const text = t(wins ? (forecast.ahead.length > 1 ? 'advice.shares' : 'preview.ends-you') : 'advice.loses');
  return [{ topic: 'end', merit: wins ? DECISIVE : -DECISIVE, text }, ...facts];
}

/** The facts on the topics in which one move beats another by most. None speaks against the first, or only for the second. */
export function contrast(better: readonly Fact[], worse: readonly Fact[], most = 1): [Fact[], Fact[]] {
  const on = (facts: readonly Fact[], topic: string): Fact[] => facts.filter((fact) => fact.topic === topic);
  const merit = (facts: readonly Fact[]): number => facts.reduce((total, fact) => total + fact.merit, 0);
  const topics = [...new Set([...better, ...worse].map(({ topic }) => topic))]
    .map((topic) => ({ ours: on(better, topic), theirs: on(worse, topic) }))
    .map((sides) => ({ ...sides, lead: merit(sides.ours) - merit(sides.theirs) }))
    .filter(({ lead }) => lead > 0)
    .sort((a, b) => b.lead - a.lead)
    .slice(0, most);
  return [topics.flatMap(({ ours }) => ours.filter((fact) => fact.merit > 0)), topics.flatMap(({ theirs }) => theirs)];
}

export function said(facts: readonly Fact[]): string {
  return facts.map(({ text }) => text).join(' ');
}

/** The hinted move, and why it beats the next best. */
export function hintOf(words: Speaker, narrator: AnyNarrator, voice: Voice, game: GameSnapshot, move: Tagged): string {
  const { t } = words;
  const { view, moves, forecasts, local } = game;
  const seat = game.seat ?? 0;
  const place = (one: Tagged): number => moves.findIndex((legal) => same(legal, one));
  const label = (one: Tagged): string => narrator.move(one, view, seat, voice);
  const facts = (one: Tagged): Fact[] =>
    factsOf(words, narrator, voice, view, seat, one, forecasts?.[place(one)] ?? null);
  const hinted = t('table.hinted', { move: label(move) });
  const next = local?.runnersUp.find((other) => place(other.move) >= 0 && label(other.move) !== label(move));
  if (!next) return hinted;
  const [ours, theirs] = contrast(facts(move), facts(next.move)).map(said);
  const params = { move: label(next.move), facts: theirs };
  if (!ours && !theirs) {
    const [pros] = contrast(facts(move), []);
    return [hinted, said(pros), t(next.behind > NOTICEABLE ? 'advice.played-out' : 'advice.close', params)]
      .filter(Boolean)
      .join(' ');
  }
  return [hinted, ours, t(theirs ? 'advice.next' : 'advice.next-lacks', params)].filter(Boolean).join(' ');
}
