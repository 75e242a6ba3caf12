import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ChatLine, GameSnapshot } from '../../play/snapshot';
import type { TableCommand } from '../../play/table-host';
import { Dialog } from '../parts/dialog';
import { SteadyButton } from '../parts/steady';
import { useWords } from '../words';

/** How long we stay for our word to go out: once it is stored, and at the most. */
const LINGER = { stored: 300, most: 2000 };

export function LeaveDialog(props: {
  game: GameSnapshot;
  chat: readonly ChatLine[];
  send(command: TableCommand): void;
  onClose(): void;
}): VNode {
  const { game, chat, send, onClose } = props;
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
  const dealers = game.seats.filter(({ name, faceUp }) => name !== null && !faceUp).length;
  const later = (): void => {
    send({ kind: 'later' });
    setGoing(true);
  };
  const resign = (): void => {
    send({ kind: 'resign' });
    onClose();
  };
  return (
    <Dialog title={t('leave.button')} onClose={onClose}>
      <p>{t('leave.question')}</p>
      {dealers > 2 && <p class="note">{t('leave.face-up')}</p>}
      <div class="row wrap">
        <SteadyButton class="primary" disabled={going} onClick={later}>
          {t('leave.later')}
        </SteadyButton>
        <SteadyButton class="danger" disabled={going} onClick={resign}>
          {t('leave.resign')}
        </SteadyButton>
      </div>
    </Dialog>
  );
}
