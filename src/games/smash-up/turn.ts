import type { Context, Input, Need, Seat, Setup } from '../../engine/game';
import { range, sum, takeTop } from '../../engine/lists';
import { basesInPlay, captureFullBase, drawBase } from './capture';
import { type CardSet, cardsOfFaction } from './cards';
import { effectMoves, resolveEffect, takesEffect } from './effects';
import { hasPlaysLeft, playCard } from './plays';
import { type Event, type Lasting, MAX_TURNS_EACH, type Move, type State } from './state';
import { trigger } from './triggers';

const STARTING_HAND = 5;
const DRAW_EACH_TURN = 2;

export function start(set: CardSet, { seats, options }: Setup): State {
  return {
    extraMinion: options['extra-minion'] === 'always',
    phase: 'first-player',
    first: 0,
    turn: 0,
    turns: 0,
    players: range(seats).map(() => ({
      factions: [],
      deck: [],
      hand: [],
      discard: [],
      points: 0,
      owed: 0,
      mustShuffle: false,
    })),
    basePile: [...set.baseCards],
    bases: [],
    arriving: [],
    captures: [],
    plays: { made: 0, minions: 0, actions: 0 },
    used: [],
    jobs: [],
    triggered: [],
    showings: [],
    clock: 0,
  };
}

export function resume(set: CardSet, state: State, input: Input<Move>, context: Context<Event>): Need {
  state.clock++;
  if (input.kind === 'random') {
    [state.first] = input.values;
    state.phase = 'draft';
  } else if (input.kind === 'move') play(set, state, input.seat, input.move, context);
  for (;;) {
    const need = proceed(set, state, context);
    if (need) return need;
  }
}

function play(set: CardSet, state: State, seat: Seat, move: Move, context: Context<Event>): void {
  if (move.kind === 'pick') {
    state.players[seat].factions.push(move.faction);
    context.emit({ kind: 'picked', seat, faction: move.faction });
  } else if (move.kind === 'play') playCard(set, state, move, context);
  else if (move.kind === 'end') endTurn(set, state);
  else resolveEffect(set, state, state.jobs[0], move, context);
}

/** Gives what is needed next, or does the next thing that happens by itself. */
function proceed(set: CardSet, state: State, context: Context<Event>): Need | undefined {
  if (state.phase === 'first-player') return { kind: 'random', sides: [state.players.length] };
  if (state.phase === 'draft') return draft(state);
  if (state.phase === 'over') {
    state.jobs = [];
    context.emit({ kind: 'ended' });
    return { kind: 'over' };
  }
  const dealing = dealCards(state, context);
  if (dealing) return dealing;

  if (!state.jobs[0]?.urgent && captureFullBase(set, state, context)) return undefined;
  if (state.jobs.length > 0) return resolveJob(set, state, context);

  if (state.phase === 'turn-end') startTurn(set, state, context);
  else if (state.phase === 'turn-start') state.phase = 'play';
  else if (hasPlaysLeft(state)) return { kind: 'move', seats: [state.turn] };
  else endTurn(set, state);
  return undefined;
}

/** Picks go round and back again. */
function draft(state: State): Need {
  const seats = state.players.length;
  const picks = sum(state.players.map((player) => player.factions.length));
  if (picks < 2 * seats) {
    state.turn = (state.first + (picks < seats ? picks : 2 * seats - 1 - picks)) % seats;
    return { kind: 'move', seats: [state.turn] };
  }
  for (const player of state.players) {
    player.deck = player.factions.flatMap(cardsOfFaction);
    player.owed = STARTING_HAND;
  }
  const piles = [...state.players.map((player) => [...player.deck]), [...state.basePile]];
  for (const place of range(basesInPlay(state))) drawBase(state, place);
  state.phase = 'turn-end';
  return { kind: 'shuffle', piles };
}

/** Shuffles, draws and new bases come before anything else goes on. Decks are shuffled side by side. */
function dealCards(state: State, { open, emit }: Context<Event>): Need | undefined {
  const piles: number[][] = [];
  for (let seat = 0; seat < state.players.length; seat++) {
    const player = state.players[seat];
    if (player.owed > 0 && !player.mustShuffle) {
      const cards = takeTop(player.deck, player.owed);
      player.hand.push(...cards);
      player.owed = player.discard.length > 0 ? player.owed - cards.length : 0;
      if (cards.length > 0) {
        state.showings.push({ cards, to: seat });
        emit({ kind: 'drew', seat, count: cards.length });
      }
      if (player.owed > 0) {
        player.deck = player.discard.splice(0);
        player.mustShuffle = true;
        emit({ kind: 'reshuffled', seat });
      }
    }
    if (player.mustShuffle) piles.push([...player.deck]);
    player.mustShuffle = false;
  }
  if (piles.length > 0) return { kind: 'shuffle', piles };
  if (state.showings.length > 0) return { kind: 'show', showings: state.showings.splice(0) };
  if (state.arriving.length === 0) return undefined;
  for (const { card, place } of state.arriving.splice(0)) {
    const face = open[card];
    state.bases[place] = {
      card,
      face,
      age: state.clock++,
      minions: [],
      actions: [],
      capacityChange: 0,
      pointsChange: 0,
    };
    emit({ kind: 'new-base', face });
  }
  return undefined;
}

/** A choice with a single answer is made at once: effects choose only among public cards. */
function resolveJob(set: CardSet, state: State, context: Context<Event>): Need | undefined {
  const job = state.jobs[0];
  job.urgent = true;
  if (job.effects.length === 0 && job.moving.length === 0) {
    state.jobs.shift();
    return undefined;
  }
  const choices = effectMoves(set, state, job, context.open);
  if (job.unannounced && (choices.length > 0 || takesEffect(set, state, job))) {
    context.emit({ kind: 'triggered', card: job.card, face: job.face });
    job.unannounced = false;
  }
  if (choices.length > 1) return { kind: 'move', seats: [job.you] };
  resolveEffect(set, state, job, choices[0], context);
  return undefined;
}

function endTurn(set: CardSet, state: State): void {
  state.phase = 'turn-end';
  state.triggered = [];
  trigger(set, state, { on: 'turn-end' });
}

function startTurn(set: CardSet, state: State, { emit }: Context<Event>): void {
  const seats = state.players.length;
  for (const { card, owner } of state.used.splice(0)) state.players[owner].discard.push(card);
  for (const base of state.bases) for (const minion of base.minions) minion.turnBoost = 0;
  if (state.turns === MAX_TURNS_EACH * seats) {
    state.phase = 'over';
    return;
  }
  state.turn = (state.first + state.turns++) % seats;
  state.phase = 'turn-start';
  state.plays = { made: 0, minions: 0, actions: 0 };
  state.triggered = [];
  emit({ kind: 'turn', seat: state.turn });
  for (const base of state.bases) {
    expire(set, state, base);
    for (const minion of base.minions) expire(set, state, minion);
  }
  state.players[state.turn].owed += DRAW_EACH_TURN;
  trigger(set, state, { on: 'turn-start' });
}

function expire(set: CardSet, state: State, holder: { actions: Lasting[] }): void {
  if (holder.actions.length === 0) return;
  holder.actions = holder.actions.filter(({ card, face, owner }) => {
    const ends = owner === state.turn && set.traits[face].lasts === 'until your next turn';
    if (ends) state.players[owner].discard.push(card);
    return !ends;
  });
}
