import type { Presentation } from '../../../scenes/common/presentation';
import type { Seat, Tagged } from '../../engine/game';
import type { Voice } from '../../games/narrator';

type AnyNarrator = Presentation['narrator'];

export function seatOf(event: Tagged): Seat | null {
  return 'seat' in event && typeof event.seat === 'number' ? event.seat : null;
}

function actorOf(narrator: AnyNarrator, event: Tagged): Seat | null {
  return narrator.actor ? narrator.actor(event) : seatOf(event);
}

/** A line of the history, and the events that it tells of. */
export interface Line {
  text: string;
  events: Tagged[];
}

/** One line for events of one kind by one seat where the game has one, and otherwise one for each different text. */
function merged(narrator: AnyNarrator, voice: Voice, events: Tagged[]): Line[] {
  const together = events.length > 1 && narrator.together?.(events, voice);
  if (together) return [{ text: together, events }];
  const lines = new Map<string, Tagged[]>();
  for (const event of events) {
    const text = narrator.event(event, voice);
    if (text !== null) lines.set(text, [...(lines.get(text) ?? []), event]);
  }
  return [...lines].map(([text, same]) => ({
    text: same.length > 1 ? `${text} ×${voice.number(same.length)}` : text,
    events: same,
  }));
}

function sortOf(event: Tagged): string {
  return `${event.kind} ${seatOf(event)}`;
}

/** The history's turns, as lists of events. */
export function turnsOf(narrator: AnyNarrator, events: readonly Tagged[]): Tagged[][] {
  const turns: Tagged[][] = [];
  let acting: Seat | null = null;
  for (const event of events) {
    const actor: Seat | null = actorOf(narrator, event) ?? acting;
    if (turns.length === 0 || (narrator.opensTurn?.(event) ?? actor !== acting)) turns.push([]);
    turns[turns.length - 1].push(event);
    acting = actor;
  }
  return turns;
}

/** A turn's lines, with repeats merged. Cards that were played stay apart, since each line names its target. */
export function linesOf(narrator: AnyNarrator, voice: Voice, turn: readonly Tagged[]): Line[] {
  const runs: Tagged[][] = [];
  for (const event of turn) {
    const run = runs.at(-1);
    const repeats = run && sortOf(run[0]) === sortOf(event);
    const isChoice = actorOf(narrator, event) !== null;
    if (repeats && (!isChoice || narrator.event(run[0], voice) === narrator.event(event, voice))) run.push(event);
    else runs.push([event]);
  }
  return runs.flatMap((run) => merged(narrator, voice, run));
}

/** Where what has happened since this seat's last choice begins, if anything has. Moves that were made for it, at `forcedAt`, are no choices. */
export function missedFrom(
  narrator: AnyNarrator,
  events: readonly Tagged[],
  seat: Seat | null,
  forcedAt: ReadonlySet<number> = new Set(),
): number | undefined {
  if (seat === null) return undefined;
  const last = events.findLastIndex((event, index) => actorOf(narrator, event) === seat && !forcedAt.has(index));
  const isNews = (event: Tagged): boolean =>
    seatOf(event) !== seat && (actorOf(narrator, event) !== null || narrator.matters?.(event) === true);
  return events.slice(last + 1).some(isNews) ? last + 1 : undefined;
}

/** Says in one line what these events came to. */
export function recapOf(narrator: AnyNarrator, voice: Voice, events: readonly Tagged[]): string {
  const sorts = new Map<string, Tagged[]>();
  for (const event of events)
    if (narrator.matters?.(event) ?? true) sorts.set(sortOf(event), [...(sorts.get(sortOf(event)) ?? []), event]);
  return [...sorts.values()]
    .flatMap((same) => narrator.briefly?.(same, voice) ?? merged(narrator, voice, same).map(({ text }) => text))
    .join(' ');
}
