import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { LocalCommand } from '../../play/local-table';
import type { Opening } from '../../worker/messages';
import { useClient } from '../client';
import { ICONS, IconButton } from '../parts/icon';
import { Message } from '../parts/message';
import { Notice } from '../parts/notice';
import { SteadyButton } from '../parts/steady';
import { playLocally } from '../route';
import { GameTable } from '../table/game-table';
import type { Coaching } from '../table/lesson';
import { fileActions } from '../table/result';
import { isolate } from '../voice';
import { seatName, useWords } from '../words';

function Curtain({ name, onLift }: { name: string; onLift(): void }): VNode {
  const { t } = useWords();
  const heading = useRef<HTMLHeadingElement>(null);
  // Focus goes to the words, so that a second Enter can't lift the curtain on somebody else's hand.
  useLayoutEffect(() => heading.current?.focus(), [name]);
  return (
    <div class="curtain">
      <h2 ref={heading} tabIndex={-1}>
        {t('table.curtain', { name })}
      </h2>
      <SteadyButton class="primary large" onClick={onLift}>
        {t('table.lift-curtain', { name })}
      </SteadyButton>
    </div>
  );
}

export function LocalScreen({ opening, coaching }: { opening: Opening; coaching?: Coaching }): VNode {
  const words = useWords();
  const { t } = words;
  const [client, { game, events, views, setup, unsaved, failure }] = useClient(opening);
  if (failure || !game?.local || !setup) return <Message failure={failure} />;

  const send = (command: LocalCommand): void => client.send({ kind: 'play', command });
  const { canHint, canUndo, curtain } = game.local;
  const people = game.seats.filter(({ bot }) => !bot).length;
  const rematch = { label: t('result.rematch'), run: () => playLocally(setup) };
  return (
    <GameTable
      game={game}
      events={events}
      views={views}
      onMove={(move) => send({ kind: 'move', move })}
      coaching={coaching}
      notices={unsaved && <Notice text={t('trouble.unsaved')} />}
      tools={
        !coaching && (
          <>
            {people < game.seats.length && (
              <IconButton
                icon={ICONS.hint}
                label={t('table.hint')}
                disabled={!canHint}
                onClick={() => send({ kind: 'hint' })}
              />
            )}
            {people === 1 && (
              <IconButton
                icon={ICONS.undo}
                label={t('table.undo')}
                disabled={!canUndo}
                onClick={() => send({ kind: 'undo' })}
              />
            )}
          </>
        )
      }
      overlay={
        curtain !== null && (
          <Curtain
            name={isolate(seatName(words, game.seats[curtain], curtain))}
            onLift={() => send({ kind: 'lift-curtain' })}
          />
        )
      }
      ending={{ actions: [rematch, ...fileActions(words, client, game.game)] }}
    />
  );
}
