import type { VNode } from 'preact';
import { saveHere, unsaved } from '../download';
import { useStore } from '../store';
import { useWords } from '../words';
import { Dialog } from './dialog';

/** The other ways to get a file out of a messenger's own browser. */
export function SavingDialog(): VNode | null {
  const { t } = useWords();
  const file = useStore(unsaved);
  if (!file) return null;
  // Chrome shares only a few kinds of file, and plain text is one. Import reads a file whatever its name.
  const files = [new File([file], `${file.name}.txt`, { type: 'text/plain' })];
  return (
    <Dialog title={t('save.title')} onClose={() => unsaved.set(null)}>
      <p>{t('save.messenger')}</p>
      {navigator.canShare?.({ files }) && (
        <button type="button" class="primary" onClick={() => navigator.share({ files }).catch(() => {})}>
          {t('save.share')}
        </button>
      )}
      <p>{t('save.elsewhere')}</p>
      <button type="button" onClick={() => saveHere(file)}>
        {t('save.anyway')}
      </button>
    </Dialog>
  );
}
