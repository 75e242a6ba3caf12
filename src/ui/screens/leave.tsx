import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { TableCommand } from '../../online/host';
import type { ChatLine } from '../../online/snapshot';
import type { GameSnapshot } from '../../view/game-snapshot';
import { Dialog } from '../parts/dialog';
import { SteadyButton } from '../parts/steady';
import { useWords } from '../words';

/** How long we stay for our word to go out: once it is stored, and at the most. */
const LINGER = { stored: 300, most: 2000 };

export function LeaveDialog(props: {
  game: GameSnapshot;
  atParty: boolean;
  chat: readonly ChatLine[];
  send(command: TableCommand): void;
  onClose(): void;
}): VNode {
  const { game, atParty, chat, send, onClose } = props;
  const { t } = useWords();
  const [going, setGoing] = useState(false);
  const last = chat.findLast(({ me }) => me)?.id;
  const [before] = useState(last);
  useEffect(() => {
    const timer = going
      ? setTimeout(() => location.assign('#'), last === before ? LINGER.most : LINGER.stored)
      : undefined;
    return () => clearTimeout(timer);
  }, [going, last]);
  const resigning = game.online?.resigning;
  const later = (): void => {
    send({ kind: 'later' });
    setGoing(true);
  };
  const resign = (): void => {
    send({ kind: resigning ? 'resign' : 'abandon' });
    onClose();
  };
  const goHome = (): void => {
    send({ kind: 'rest', resting: true });
    resign();
  };
  return (
    <Dialog title={t('leave.button')} onClose={onClose}>
      <p>{t(resigning ? 'leave.question' : 'leave.older')}</p>
      {resigning && <p class="note">{t(`leave.${resigning}`)}</p>}
      {atParty && <p class="note">{t('leave.home.note')}</p>}
      <div class="row wrap">
        <SteadyButton class="primary" disabled={going} onClick={later}>
          {t('leave.later')}
        </SteadyButton>
        <SteadyButton class="danger" disabled={going} onClick={resign}>
          {t(resigning ? 'leave.resign' : 'wait.abandon')}
        </SteadyButton>
        {atParty && (
          <SteadyButton disabled={going} onClick={goHome}>
            {t('leave.home')}
          </SteadyButton>
        )}
      </div>
    </Dialog>
  );
}
