import { useEffect, useState } from 'preact/hooks';
import type { GameSnapshot } from '../../view/game-snapshot';
import { callPlayer } from '../calling';
import { playSound } from '../sound';
import { useWords } from '../words';

/** Chimes once a turn, and marks the tab's title. Gives whether the turn is ours, through the dealing within it too. */
export function useTurnCue(game: GameSnapshot, ours: boolean): boolean {
  const { t, title } = useWords();
  const [called, setCalled] = useState(false);
  const theirs =
    game.outcome !== null ||
    game.halt !== null ||
    (game.onTurn.length > 0 && !game.onTurn.some((seat) => seat === game.seat));
  useEffect(() => {
    if (ours && !called && game.online) callPlayer(title(game.game), t('status.yours'));
    else if (ours && !called) playSound('turn');
    if (ours || theirs) setCalled(ours);
  }, [ours, theirs]);
  const name = `${title(game.game)} · ${t('app.name')}`;
  const marked = ours ? t('app.your-turn', { title: name }) : name;
  if (document.title !== marked) document.title = marked;
  return ours || (called && !theirs);
}
