import type { ComponentChildren, VNode } from 'preact';
import type { Seat } from '../../engine/game';
import type { LocalCommand } from '../../local/local-table';
import type { Opening } from '../../worker/messages';
import { type Client, type ClientState, useClient } from '../client';
import { ICONS, IconButton } from '../parts/icon';
import { Message } from '../parts/message';
import { type Action, Notice } from '../parts/notice';
import { playLocally, watchReplay } from '../route';
import { GameTable } from '../table/game-table';
import type { Coaching } from '../table/lesson';
import { fileActions, reviewable } from '../table/result';
import { isolate } from '../voice';
import { seatName, useWords } from '../words';
import { ChallengeLine, Yardsticks } from './challenge';
import { Curtain, CutInButton } from './passing';

export function LocalScreen(props: {
  opening: Opening;
  coaching?(client: Client): Coaching;
  back?: Action;
  says?(state: ClientState): ComponentChildren;
}): VNode {
  const { opening, coaching, back, says } = props;
  const words = useWords();
  const { t } = words;
  const [client, state] = useClient(opening);
  const { game, events, views, setup, sidelines, par, unsaved, failure } = state;
  if (failure || !game?.local || !setup) return <Message failure={failure} field={state.field} action={back} />;

  const send = (command: LocalCommand): void => client.send({ kind: 'play', command });
  const { canHint, canUndo, curtain, cutIns, cuttingIn } = game.local;
  const people = game.seats.filter(({ bot }) => !bot).length;
  const nameOf = (seat: Seat): string => isolate(seatName(words, game.seats[seat], seat));
  const rematch = { label: t('result.rematch'), run: () => playLocally(setup) };
  const tools = (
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
      {cutIns && <CutInButton seats={cutIns} nameOf={nameOf} onCutIn={(seat) => send({ kind: 'cut-in', seat })} />}
    </>
  );
  const challenge = (label: string) =>
    sidelines && game.outcome && <ChallengeLine label={label} game={game} setup={setup} sidelines={sidelines} />;
  const giveBack = { label: t('cut-in.cancel'), run: () => send({ kind: 'cut-in', seat: null }) };
  return (
    <GameTable
      game={game}
      events={events}
      views={views}
      onMove={(move) => send({ kind: 'move', move })}
      coaching={coaching?.(client)}
      notices={
        <>
          {says?.(state)}
          {unsaved && <Notice text={t('trouble.unsaved')} />}
          {cuttingIn && (
            <Notice
              text={t(curtain === null && game.moves.length === 0 ? 'cut-in.nothing' : 'cut-in.note')}
              actions={[giveBack]}
            />
          )}
        </>
      }
      tools={
        <>
          {!coaching && tools}
          {back && <IconButton icon={ICONS.leave} label={back.label} onClick={back.run} />}
        </>
      }
      overlay={curtain !== null && <Curtain name={nameOf(curtain)} onLift={() => send({ kind: 'lift-curtain' })} />}
      ending={
        back
          ? { actions: [back] }
          : {
              actions: [rematch, ...fileActions(words, client, game.game)],
              more: game.id.startsWith('daily-') && challenge(t('daily.line')),
              share: challenge(t('challenge.send')),
              next: sidelines && <Yardsticks game={game} setup={setup} sidelines={sidelines} par={par} />,
              review: reviewable(client, watchReplay),
            }
      }
    />
  );
}
