import { type Face, type Seat, type Seen, type Sight, seen } from '../../engine/game';
import { leaders, sum } from '../../engine/lists';
import { copy } from '../../engine/plain';
import { awards, Board, capacityOf, places, pointsOf } from './board';
import { basesInPlay } from './capture';
import type { Effect } from './card-types';
import type { CardSet } from './cards';
import type { Capture, Job, Lasting, Phase, State } from './state';

export interface ActionView extends Seen {
  owner: Seat;
}

export interface MinionView extends Seen {
  owner: Seat;
  controller: Seat;
  power: number;
  shielded: boolean;
  actions: ActionView[];
}

export interface BaseView extends Seen {
  capacity: number;
  points: number;
  minions: MinionView[];
  actions: ActionView[];
  /** By seat: total power, place (from 0), and what a capture would score now. */
  standings: { power: number; place: number | null; award: number }[];
}

export interface PlayerView {
  factions: number[];
  deck: number;
  hand: Seen[];
  discard: Seen[];
  points: number;
  minionsOnTable: number;
}

export interface View {
  phase: Phase;
  turn: Seat;
  players: PlayerView[];
  bases: BaseView[];
  captures: Capture[];
  capturesToEnd: number;
  plays: State['plays'];
  used: Seen[];
  /** The card whose effect is waiting for a choice, and the minion that it is moving or else that effect. */
  resolving: { face: Face; moving: Face | null; effect: Effect | null } | null;
}

export function minionsOnTable(state: State): number[] {
  const minions = state.bases.flatMap((base) => base.minions);
  return state.players.map((_, seat) => minions.filter((minion) => minion.controller === seat).length);
}

/** Who is ahead, with the tie-break: the winners, once the game is over. */
export function leadingSeats({ players }: View): Seat[] {
  return leaders(players.map(({ points, minionsOnTable }) => [points, minionsOnTable]));
}

function actionView({ card, face, owner }: Lasting): ActionView {
  return { card, face, owner };
}

function resolving({ face, moving, effects }: Job, sight: Sight): View['resolving'] {
  if (moving.length > 0) return { face, moving: sight[moving[0]], effect: null };
  return { face, moving: null, effect: copy(effects.at(0) ?? null) };
}

export function view(set: CardSet, state: State, sight: Sight): View {
  const board = new Board(set, state);
  const onTable = minionsOnTable(state);
  const job = state.jobs.at(0);
  return {
    phase: state.phase,
    turn: state.turn,
    captures: copy(state.captures),
    capturesToEnd: basesInPlay(state),
    plays: { ...state.plays },
    used: state.used.map(({ card }) => ({ card, face: sight[card] })),
    resolving: job ? resolving(job, sight) : null,
    players: state.players.map((player, seat) => ({
      factions: [...player.factions],
      deck: player.deck.length,
      hand: seen(player.hand, sight).sort((a, b) => a.face - b.face),
      discard: seen(player.discard, sight),
      points: player.points,
      minionsOnTable: onTable[seat],
    })),
    bases: state.bases.map((base) => {
      const powers = board.powers(base);
      const points = pointsOf(set, base);
      const ranking = places(powers);
      return {
        card: base.card,
        face: base.face,
        capacity: capacityOf(set, base),
        points,
        actions: base.actions.map(actionView),
        standings: awards(points, powers).map((award, seat) => ({
          power: sum(powers[seat]),
          place: ranking[seat],
          award,
        })),
        minions: board.minions
          .filter((counted) => counted.base === base)
          .map(({ minion, power, shielded }) => ({
            card: minion.card,
            face: minion.face,
            owner: minion.owner,
            controller: minion.controller,
            power,
            shielded,
            actions: minion.actions.map(actionView),
          })),
      };
    }),
  };
}
