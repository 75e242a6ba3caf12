import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Moved } from '../../worker/messages';
import { type ClientState, moving } from '../client';
import { dated, download } from '../download';
import { profileSecret } from '../profile';
import { settings } from '../settings';
import { useStore } from '../store';
import { useWords } from '../words';
import { Fault, LinkField } from './fields';
import { PortraitPicker } from './portrait';
import { QrCode } from './qr-code';

/** A QR code holds no more. */
const QR_BYTES = 2900;

type Failed = NonNullable<ClientState['failure']>;

export function MoveButton(): VNode {
  const { t } = useWords();
  const [made, setMade] = useState<Moved | Failed | 'making'>();
  const make = (): void => {
    const { name, picture } = settings.value;
    setMade('making');
    void moving({ kind: 'moving', task: 'link', profile: profileSecret(), name, picture }).then(setMade);
  };
  if (typeof made !== 'object') {
    return (
      <>
        <button type="button" disabled={made === 'making'} onClick={make}>
          {t('profile.move')}
        </button>
        <Fault text={made && made !== 'making' ? t(made) : undefined} />
      </>
    );
  }
  const link = `${location.origin}${location.pathname}#me/${made.text}`;
  return (
    <>
      <LinkField label={t('profile.link')} link={link} />
      <p>
        <b>{t('profile.warning')}</b> {t('profile.how')}
      </p>
      {link.length <= QR_BYTES && (
        <div class="private">
          <QrCode text={link} label={t('profile.link')} />
        </div>
      )}
      {made.count > 0 && <p class="note">{t('profile.left-out', { count: made.count })}</p>}
    </>
  );
}

export function BackupButton(): VNode {
  const { t } = useWords();
  const [state, setState] = useState<Failed | 'making'>();
  const make = async (): Promise<void> => {
    setState('making');
    const made = await moving({ kind: 'moving', task: 'backup', profile: profileSecret(), settings: settings.value });
    if (typeof made === 'object' && made.file) download(`${dated('private-backup')}.dorehami.jsonl`, made.file);
    setState(typeof made === 'string' ? made : undefined);
  };
  return (
    <>
      <p class="note">{t('backup.note')}</p>
      <button type="button" disabled={state === 'making'} onClick={() => void make()}>
        {t('backup.button')}
      </button>
      <Fault text={state && state !== 'making' ? t(state) : undefined} />
    </>
  );
}

export function ProfileSettings(): VNode {
  const { t } = useWords();
  const { picture } = useStore(settings);
  return (
    <>
      <h3>{t('profile.title')}</h3>
      <PortraitPicker current={picture ?? -1} />
      <MoveButton />
      <BackupButton />
    </>
  );
}

/** Asks the browser to keep what is stored, now that there is a game to lose. If it won't, says once how to keep things. */
export function KeepAdvice(): VNode | null {
  const { t } = useWords();
  const [isDue, setDue] = useState(false);
  useEffect(() => {
    if (settings.value.advised) return;
    void Promise.resolve(navigator.storage?.persist?.().catch(() => false)).then((granted) => {
      setDue(!granted);
      if (!granted) settings.update({ advised: true });
    });
  }, []);
  if (!isDue) return null;
  return (
    <aside class="stack advice">
      <p>{t('keep.advice')}</p>
      <MoveButton />
    </aside>
  );
}
