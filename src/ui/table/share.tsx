import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Outcome } from '../../engine/game';
import { placesOf } from '../../engine/places';
import type { Voice } from '../../games/narrator';
import type { GameSnapshot } from '../../view/game-snapshot';
import { Dialog } from '../parts/dialog';
import { LinkField } from '../parts/fields';
import { SteadyButton } from '../parts/steady';
import { useWords } from '../words';

/** The result as a line to send. It names the site and never the table, whose link would let a reader in. */
export function ShareButton(props: {
  game: GameSnapshot;
  outcome: Outcome;
  voice: Voice;
  children?: ComponentChildren;
}): VNode {
  const { game, outcome, voice, children } = props;
  const { t, title, list } = useWords();
  const [open, setOpen] = useState(false);
  const places = game.places ?? placesOf(outcome);
  const scores = [...places.keys()]
    .sort((a, b) => places[a] - places[b])
    .map((seat) => {
      const scored = game.forfeited
        ? voice.name(seat)
        : t('past.score', { name: voice.name(seat), score: outcome.scores[seat] });
      return outcome.winners.includes(seat) ? t('past.winner', { scored }) : scored;
    });
  const line = `${t('result.line', { game: title(game.game), scores: list(scores) })} ${location.origin}${location.pathname}`;
  return (
    <>
      <SteadyButton onClick={() => setOpen(true)}>{t('lobby.share')}</SteadyButton>
      {open && (
        <Dialog title={t('result.share')} onClose={() => setOpen(false)}>
          {children}
          <LinkField label={t('daily.line')} link={line} asText />
        </Dialog>
      )}
    </>
  );
}
