import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Refereeing } from '../../view/game-snapshot';
import { Dialog } from '../parts/dialog';
import { ICONS, IconButton } from '../parts/icon';
import { isolate } from '../voice';
import { useWords } from '../words';

function Report({ online }: { online: Refereeing }): VNode {
  const { t } = useWords();
  return (
    <div class="prose">
      <p>{t('fair.intro')}</p>
      <ul>
        {(['shuffles', 'cards', 'rolls', 'moves', 'entries'] as const).map((kind) => (
          <li key={kind}>{t(`fair.${kind}`, { count: online.checks[kind] })}</li>
        ))}
      </ul>
      {online.cheats.length === 0 && <p>{t('fair.clean')}</p>}
      {online.cheats.map(({ name, foul }) => (
        <p key={name + foul}>{t('cheat.named', { name: isolate(name), deed: t(`cheat.${foul}`) })}</p>
      ))}
      {online.standIns && <p class="note">{t('lobby.stand-ins.note')}</p>}
      <p class="note">{t('fair.limits')}</p>
    </div>
  );
}

export function FairPlayButton({ online }: { online: Refereeing | null }): VNode {
  const { t } = useWords();
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon={ICONS.fair} label={t('fair.title')} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={t('fair.title')} onClose={() => setOpen(false)}>
          {online ? <Report online={online} /> : <p>{t('fair.local')}</p>}
        </Dialog>
      )}
    </>
  );
}
