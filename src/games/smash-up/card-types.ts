/** Which minions a card means. "You" is the card's controller, and "here" is the base that it is on or was played to. */
export interface Which {
  whose?: 'yours' | 'theirs';
  at?: 'here' | 'elsewhere';
  /** `self` is the card itself, `host` the minion that it is attached to, and `subject` the one that triggered it. */
  is?: 'self' | 'other' | 'host' | 'subject';
  maxPower?: number;
}

/** What is done to a minion. */
export type Deed =
  | { kind: 'destroy' }
  | { kind: 'move'; to: 'here' | 'another base' }
  | { kind: 'power'; amount: number; lasts: 'turn' | 'while in play' }
  | { kind: 'to-hand' }
  | { kind: 'control' };

export type Effect =
  | { kind: 'draw'; count: number }
  | { kind: 'extra-play'; type: 'minion' | 'action' }
  /** You choose one of the minions, or the deed is done to all. `andThen` follows only if it was done. */
  | { kind: 'minion'; pick: 'one' | 'all'; which: Which; deed: Deed; optional?: boolean; andThen?: Effect[] }
  /** Changes a base until it is captured. */
  | { kind: 'base'; at: 'here' | 'any'; capacity?: number; points?: number; optional?: boolean }
  /** You may take a card from your discard pile into your hand. */
  | { kind: 'recover'; type: 'minion' | 'action' };

/** What a card does for as long as it is on the table. */
export type Aura =
  /** With `per`, the amount counts once for each such minion. Neither may ask for a power. */
  | { kind: 'power'; which: Which; amount: number; per?: Which }
  /** +1 power for every so many cards in your hand, up to `most`: hands grow large in a long game. */
  | { kind: 'hand-power'; which: Which; cards: number; most: number }
  | { kind: 'capacity'; amount: number }
  | { kind: 'points'; amount: number }
  /** Other players' cards can do nothing to these minions. It may not ask for a power. */
  | { kind: 'shield'; which: Which };

/**
 * `turn-start` and `turn-end` mean your turn, or any turn on a base. `capture` means the card's own base, and
 * resolves after the minions have left. The others are about a minion, which `which` must match.
 * On a base, "you" is the subject's controller, the capture's first-placed players, or else the player on turn.
 */
export interface Trigger {
  on: 'turn-start' | 'turn-end' | 'capture' | 'played' | 'moved' | 'destroyed';
  which?: Which;
  effects: Effect[];
}

interface Printed {
  /** Names the card's texts. Identical cards share it. */
  id: string;
  /** Names its text instead, where a later version changed more than its numbers. */
  wording?: string;
  /** A picture from the game-icons set. */
  icon: string;
  auras?: Aura[];
  triggers?: Trigger[];
}

export interface MinionCard extends Printed {
  kind: 'minion';
  power: number;
  onPlay?: Effect[];
}

export interface ActionCard extends Printed {
  kind: 'action';
  /** What the player points at as they play it; that becomes "here", and the `host`. */
  target?: 'base' | Which;
  /** With a target, the action stays there: until that leaves the table, or at most until your next turn starts. */
  lasts?: 'with its target' | 'until your next turn';
  onPlay?: Effect[];
}

export interface BaseCard extends Printed {
  kind: 'base';
  capacity: number;
  points: number;
}

export type FactionCard = MinionCard | ActionCard;

export interface Faction {
  id: string;
  icon: string;
  /** Exactly twenty, with copies repeated. */
  cards: FactionCard[];
}
