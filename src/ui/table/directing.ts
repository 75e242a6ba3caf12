import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Director, type Footage, type Script } from '../../../scenes/common/director';
import type { Tagged } from '../../engine/game';
import type { GameSnapshot } from '../../view/game-snapshot';
import { settings } from '../settings';
import { behindCue } from './cueing';

function isTyping({ target }: Event): boolean {
  return target instanceof Element && target.closest('input, select, textarea, dialog.sheet') !== null;
}

/** Holds the page back to the cue on show. Any key but Tab skips ahead. */
export function useDirector(script: Script, game: GameSnapshot, footage: Footage): [Director, GameSnapshot] {
  const [, redraw] = useState(0);
  const director = useMemo(() => new Director(script, () => redraw((count) => count + 1)), []);
  const secret = useRef<Tagged | null>(null);
  director.script = script;
  // Reduced motion stills the picture, and keeps the order and the pauses.
  director.tempo = document.hidden ? 0 : (settings.value.speed ?? 1);
  director.take(footage);
  useEffect(() => {
    const skip = (event: KeyboardEvent): void => {
      if (!isTyping(event) && !event.repeat && !/^(Tab|Shift|Control|Alt|Meta)$/.test(event.key)) director.skip();
    };
    addEventListener('keydown', skip);
    return () => {
      removeEventListener('keydown', skip);
      director.stop();
    };
  }, []);
  const { showing } = director;
  if (!showing) secret.current = game.secret;
  return [director, useMemo(() => behindCue(game, showing, secret.current), [game, showing])];
}
