import { forecast } from '../engine/forecast';
import type { Game, Seat, Sight, Tagged } from '../engine/game';
import { mayCutIn, type Position, question } from '../engine/position';
import type { Reel } from '../engine/reel';
import { FILMED } from '../limits';
import type { GameSnapshot } from './game-snapshot';

/** What lies behind a snapshot, for a page that shows each event and what each move would do. */
export interface Backstage {
  game: Game;
  reel: Reel;
  /** Whose side the events are seen from, and every seat whose cards that side sees. */
  seat: Seat | null;
  seen: readonly Seat[];
  position: Position;
  sight: Sight;
  /** No other person is at the table, so there is nobody to keep a hand from. */
  alone: boolean;
}

/** A move that is the only choice, where making it at once tells the others nothing. */
export function formalityOf(
  { game, position, alone }: Pick<Backstage, 'game' | 'position' | 'alone'>,
  seat: Seat,
  moves: readonly Tagged[],
): Tagged | null {
  const kind = moves.length === 1 ? game.formality?.(moves[0]) : undefined;
  return kind && (alone || (kind === 'plain' && !mayCutIn(question(position), seat))) ? moves[0] : null;
}

/** Cuts a snapshot's history down to what the page has yet to get, and adds what only a page needs. */
export class EventFeed {
  private sent: readonly Tagged[] = [];
  private side = '';

  /** An event is known by its identity, so a history that was rewritten is sent again from where it differs. */
  trim(snapshot: GameSnapshot, backstage?: Backstage): GameSnapshot {
    const { events, seat, moves, view } = snapshot;
    let from = Math.min(events.length, this.sent.length);
    while (from > 0 && events[from - 1] !== this.sent[from - 1]) from--;
    this.sent = events;
    const trimmed = { ...snapshot, eventsFrom: from, events: events.slice(from) };
    if (!backstage) return trimmed;

    const { game, reel, seen, position, sight } = backstage;
    const side = `${backstage.seat} ${seen}`;
    const filmed = events.slice(side === this.side ? from : 0).slice(-FILMED);
    this.side = side;
    return {
      ...trimmed,
      footage: { seat: backstage.seat, views: filmed.map((event) => reel.viewAt(game, event, seen)) },
      forecasts: seat === null ? [] : moves.map((move) => forecast(game, position, seat, sight, move, view)),
      formality: seat === null ? null : formalityOf(backstage, seat, moves),
    };
  }
}
