import type { ComponentChildren, VNode } from 'preact';
import type { Seat } from '../../engine/game';
import type { LocalCommand } from '../../local/local-table';
import type { GameSnapshot } from '../../view/game-snapshot';
import type { Opening } from '../../worker/messages';
import { type Client, useClient } from '../client';
import { LinkField } from '../parts/fields';
import { ICONS, IconButton } from '../parts/icon';
import { Message } from '../parts/message';
import { type Action, Notice } from '../parts/notice';
import { playLocally, watchReplay } from '../route';
import { GameTable } from '../table/game-table';
import type { Coaching } from '../table/lesson';
import { fileActions, reviewable } from '../table/result';
import { isolate } from '../voice';
import { seatName, useWords } from '../words';
import { Curtain, CutInButton } from './passing';

/** For the deal of the day: a line that tells the result, and gives away no card. */
function ResultLine({ game }: { game: GameSnapshot }): VNode | null {
  const { t, title, number } = useWords();
  const date = /^daily-(.*)/.exec(game.id)?.[1];
  if (!date || !game.outcome) return null;
  const { scores, winners } = game.outcome;
  const params = { date, game: title(game.game), score: scores[0], others: scores.slice(1).map(number).join(', ') };
  const line = `${t(winners.includes(0) ? 'daily.won' : 'daily.lost', params)} ${location.origin}${location.pathname}`;
  return <LinkField label={t('daily.line')} link={line} asText />;
}

export function LocalScreen(props: {
  opening: Opening;
  coaching?(client: Client): Coaching;
  back?: Action;
  notices?: ComponentChildren;
}): VNode {
  const { opening, coaching, back, notices } = props;
  const words = useWords();
  const { t } = words;
  const [client, { game, events, views, setup, unsaved, failure }] = useClient(opening);
  if (failure || !game?.local || !setup) return <Message failure={failure} field={client.state.value.field} />;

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
          {notices}
          {unsaved && <Notice text={t('trouble.unsaved')} />}
          {cuttingIn && (
            <Notice
              text={t(curtain === null && game.moves.length === 0 ? 'cut-in.nothing' : 'cut-in.note')}
              actions={[giveBack]}
            />
          )}
        </>
      }
      tools={back ? <IconButton icon={ICONS.leave} label={back.label} onClick={back.run} /> : !coaching && tools}
      overlay={curtain !== null && <Curtain name={nameOf(curtain)} onLift={() => send({ kind: 'lift-curtain' })} />}
      ending={
        back
          ? { actions: [back] }
          : {
              actions: [rematch, ...fileActions(words, client, game.game)],
              more: <ResultLine game={game} />,
              review: reviewable(client, watchReplay),
            }
      }
    />
  );
}
