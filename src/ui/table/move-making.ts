import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Presentation } from '../../../scenes/common/presentation';
import type { Aim, Tabletop } from '../../../scenes/common/tabletop';
import type { Tagged } from '../../engine/game';
import { same } from '../../engine/plain';
import type { Voice } from '../../games/narrator';
import type { GameSnapshot } from '../../view/game-snapshot';
import { useBackCloses } from '../back';
import { settings } from '../settings';
import { useStore } from '../store';
import { useWords } from '../words';
import { choicesOf } from './choices';
import { forcedMove } from './forced';
import type { Coaching } from './lesson';

const NO_AIM: Aim = { held: null, move: null, busy: false, places: [] };
/** How long a move that is made for the player is on offer first, at normal speed. */
const FORMALITY = 600;
/** With no animation, a judging or a capture stays on the table this long before such a move clears it away. */
const TO_READ = 4000;

/** The way from the moves on offer, by pointer or by button and perhaps a confirmation, to the one that is made. */
export function useMoveMaking(props: {
  game: GameSnapshot;
  presentation: Presentation;
  voice: Voice;
  coach: ReturnType<Coaching> | undefined;
  tempo: number;
  /** How many events there have been. */
  told: number;
  hasMissedPlaque: boolean;
  onMove(move: Tagged, forced: boolean): void;
}) {
  const { game, presentation, voice, coach, tempo, told } = props;
  const words = useWords();
  const preferences = useStore(settings);
  const tabletop = useRef<Tabletop>(null);
  const [answered, setAnswered] = useState<GameSnapshot>();
  const [aim, setAim] = useState(NO_AIM);
  const [pressed, setPressed] = useState<Tagged>();
  useBackCloses(aim.busy, () => tabletop.current?.dismiss());

  // A move is taken off the table as soon as it is made, so a double click can't make a second.
  const sending = answered === game;
  const moves = useMemo(() => (sending ? [] : (coach?.moves ?? game.moves)), [game, answered, coach?.text]);
  const choices = useMemo(() => choicesOf(words, presentation, voice, game, moves), [moves, voice]);
  const choiceOf = (move: Tagged | null | undefined) => choices.find((choice) => same(choice.move, move));
  const cancel = (): void => {
    setPressed(undefined);
    tabletop.current?.reset();
  };
  const play = (move: Tagged, forced = false): void => {
    props.onMove(move, forced);
    coach?.onMove?.(move);
    setAnswered(game);
    setPressed(undefined);
    setAim((last) => ({ ...last, held: null, move: null }));
    tabletop.current?.letGo();
  };

  const forced = coach && !coach.isFree ? undefined : forcedMove(presentation.narrator, game, choices, preferences);
  const latestPlay = useRef(play);
  latestPlay.current = play;
  useEffect(() => {
    const wait = tempo ? FORMALITY / tempo : TO_READ * Number(props.hasMissedPlaque && !document.hidden);
    const timer = forced ? setTimeout(() => latestPlay.current(forced, true), wait) : undefined;
    return () => clearTimeout(timer);
  }, [JSON.stringify(forced), told]);

  const press = (move: Tagged): void => (preferences.confirm ? setPressed(move) : play(move));
  const proposed = choiceOf(pressed) ?? choiceOf(aim.move);
  return {
    tabletop,
    aim,
    setAim,
    moves,
    choices,
    choiceOf,
    sending,
    proposed,
    isPressed: pressed !== undefined,
    press,
    play,
    cancel,
  };
}
