import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { settings } from '../settings';
import { useWords } from '../words';

/** Long enough to have been read. */
const SEEN = 4000;
const REMEMBERED = 50;

/**
 * Asks the browser to keep this table. Where it won't promise that, as in a messenger's own browser or a private tab,
 * the seat link is offered, once for each table.
 */
export function KeepSeat({ code, children }: { code: string; children: ComponentChildren }): VNode | null {
  const { t } = useWords();
  const [offered, setOffered] = useState(false);
  // Only part of the code is kept here, so that forgetting a table leaves no way into it.
  const name = code.slice(0, 4);
  const remember = (): void =>
    settings.update({ warned: [...settings.value.warned.filter((one) => one !== name), name].slice(-REMEMBERED) });
  useEffect(() => {
    if (settings.value.warned.includes(name)) return;
    const asked = navigator.storage?.persist?.().catch(() => false);
    void Promise.resolve(asked).then((granted) => setOffered(!granted));
  }, []);
  useEffect(() => {
    const timer = offered ? setTimeout(remember, SEEN) : undefined;
    return () => clearTimeout(timer);
  }, [offered]);
  if (!offered) return null;
  const dismiss = (): void => {
    remember();
    setOffered(false);
  };
  return (
    <section class="sheet" aria-label={t('keep.title')}>
      <h2>{t('keep.title')}</h2>
      <p>{t('keep.why')}</p>
      {children}
      <button type="button" class="quiet" onClick={dismiss}>
        {t('app.close')}
      </button>
    </section>
  );
}
