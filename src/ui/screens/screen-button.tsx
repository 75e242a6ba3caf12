import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../parts/dialog';
import { LinkField } from '../parts/fields';
import { joinTable, linkTo } from '../route';
import { useWords } from '../words';
import type { LobbyProps } from './lobby-props';

export const isPhone = (): boolean => matchMedia('(width < 32rem), (height < 28rem)').matches;

/** Whoever sits keeps their seat, and gets the screen in a window of its own. A phone is told how to get it onto another device. */
export function ScreenButton({ table: { code, seats } }: Pick<LobbyProps, 'table'>): VNode {
  const { t } = useWords();
  const [explaining, setExplaining] = useState(false);
  const link = linkTo({ code, screen: true });
  const show = (): void => {
    if (seats.some(({ me }) => me)) open(link, '_blank', 'noopener');
    else joinTable({ code, screen: true });
  };
  return (
    <>
      <button type="button" onClick={() => (isPhone() ? setExplaining(true) : show())}>
        {t('screen.show')}
      </button>
      {explaining && (
        <Dialog title={t('screen.show')} onClose={() => setExplaining(false)}>
          <p>{t('screen.how')}</p>
          <LinkField label={t('screen.link')} link={link} />
          <button type="button" class="quiet" onClick={show}>
            {t('screen.here-anyway')}
          </button>
        </Dialog>
      )}
    </>
  );
}
