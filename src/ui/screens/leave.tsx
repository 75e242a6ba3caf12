import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { GameSnapshot } from '../../play/snapshot';
import type { TableCommand } from '../../play/table-host';
import { Dialog } from '../parts/dialog';
import { ICONS, IconButton } from '../parts/icon';
import { SteadyButton } from '../parts/steady';
import { useWords } from '../words';

export function LeaveButton({ game, send }: { game: GameSnapshot; send(command: TableCommand): void }): VNode {
  const { t } = useWords();
  const [open, setOpen] = useState(false);
  const dealers = game.seats.filter(({ name, faceUp }) => name !== null && !faceUp).length;
  const resign = (): void => {
    send({ kind: 'resign' });
    setOpen(false);
  };
  return (
    <>
      <IconButton icon={ICONS.leave} label={t('leave.button')} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t('leave.button')} onClose={() => setOpen(false)}>
          <p>{t('leave.question')}</p>
          {dealers > 2 && <p class="note">{t('leave.face-up')}</p>}
          <div class="row wrap">
            <button type="button" class="primary" onClick={() => location.assign('#')}>
              {t('leave.later')}
            </button>
            <SteadyButton class="danger" onClick={resign}>
              {t('leave.resign')}
            </SteadyButton>
          </div>
        </Dialog>
      )}
    </>
  );
}
