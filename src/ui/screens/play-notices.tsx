import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { steadyNow } from '../../net/clock';
import type { TableCommand } from '../../online/host';
import type { Refereeing } from '../../view/game-snapshot';
import { Confirm } from '../parts/dialog';
import { type Action, Notice } from '../parts/notice';
import { usePassed } from '../parts/steady';
import type { Key } from '../texts.en';
import { isolate } from '../voice';
import { useWords } from '../words';
import { deadlinesOf, holdUpOf } from './waiting';

interface PlayProps {
  online: Refereeing;
  send(command: TableCommand): void;
}

function WaitNotice({ online, send }: PlayProps): VNode | null {
  const { t } = useWords();
  const [abandoning, setAbandoning] = useState(false);
  usePassed(Math.min(...deadlinesOf(online).filter((moment) => moment > steadyNow())));
  const holdUp = holdUpOf(online, steadyNow());
  if (!holdUp) return null;

  const { who, why, remedy } = holdUp;
  const name = isolate(who.name);
  const plays = online.role === 'playing';
  const isVoting = online.vote?.person === who.person && online.vote.refusedBy.length === 0;
  const actions: Action[] = [];
  if (plays && (why === 'slow' || why === 'clock' || why === 'vote'))
    actions.push({ label: t('wait.nudge'), run: () => send({ kind: 'nudge' }) });
  if (plays && remedy === 'stand-in' && !isVoting)
    actions.push({
      label: t('wait.stand-in', { name }),
      run: () => send({ kind: 'stand-in', person: who.person, step: online.step }),
    });
  if (plays && remedy === 'claim') actions.push({ label: t('claim.button'), run: () => send({ kind: 'claim' }) });
  const mayEnd = plays && online.purpose !== 'result' && remedy !== 'claim' && !isVoting;
  if (mayEnd) actions.push({ label: t('wait.abandon'), run: () => setAbandoning(true) });
  const advice = plays && remedy && remedy !== 'stand-in' && t(`remedy.${remedy}`, { name });
  return (
    <>
      <Notice text={[t(`wait.${why}`, { name }), advice].filter(Boolean).join(' ')} actions={actions} />
      {abandoning && (
        <Confirm
          action={t('wait.abandon')}
          question={t(online.resigning === 'stand-in' ? 'wait.abandon.stand-in' : 'wait.abandon.confirm')}
          onYes={() => send({ kind: 'abandon' })}
          onClose={() => setAbandoning(false)}
        />
      )}
    </>
  );
}

function VoteNotice({ online: { vote, role, step }, send }: PlayProps): VNode | null {
  const { t, list } = useWords();
  if (!vote) return null;
  const name = isolate(vote.name);
  if (vote.refusedBy.length > 0)
    return <Notice text={t('vote.failed', { name, names: list(vote.refusedBy.map(isolate)) })} />;
  if (vote.onUs) return role === 'playing' ? <Notice text={t('vote.on-you')} /> : null;
  if (!vote.asksUs || role !== 'playing')
    return (
      <Notice
        text={
          vote.waitingFor.length > 0
            ? t('vote.waits', { name, names: list(vote.waitingFor.map(isolate)) })
            : t('vote.closing', { name })
        }
      />
    );
  const votes = [true, false].map((yes) => ({
    label: t(yes ? 'vote.yes' : 'vote.no'),
    run: () => send({ kind: 'vote', ballot: String(vote.person), yes, step }),
  }));
  return <Notice text={t('vote.question', { name, runner: isolate(vote.runner) })} actions={votes} />;
}

/** What has become of our seat, any vote, and whom the game is waiting for. */
export function PlayNotice({ online, send }: PlayProps): VNode {
  const { t } = useWords();
  const { role, resigning, vote } = online;
  const action = (key: Key, kind: 'take-seat' | 'lobby'): Action => ({ label: t(key), run: () => send({ kind }) });
  const back = action('result.lobby', 'lobby');
  // A game of an older format has no resigning, and gives no seat back.
  const ways: Partial<Record<typeof role, Action[]>> = {
    'voted-out': [resigning ? action('seat.take-back', 'take-seat') : back],
    moved: [resigning ? action('trouble.play-here', 'take-seat') : back],
    resigned: [back],
    left: [back],
  };
  const isAsked = vote?.asksUs && vote.refusedBy.length === 0 && role === 'playing';
  return (
    <>
      {role !== 'playing' && role !== 'watching' && <Notice text={t(`role.${role}`)} actions={ways[role]} />}
      <VoteNotice online={online} send={send} />
      {!isAsked && <WaitNotice online={online} send={send} />}
    </>
  );
}
