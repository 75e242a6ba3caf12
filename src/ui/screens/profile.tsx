import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { PICTURES } from '../../view/pictures';
import { moving } from '../client';
import { Message } from '../parts/message';
import { Portrait } from '../parts/portrait';
import { TopBar } from '../parts/top-bar';
import { adoptProfile } from '../profile';
import { goHome } from '../route';
import { useWords } from '../words';

/** Where a profile link leads. Nothing is stored until its owner says so. */
export function ProfileScreen({ text }: { text: string }): VNode {
  const { t } = useWords();
  const [read, setRead] = useState<Awaited<ReturnType<typeof moving>>>();
  useEffect(() => void moving({ kind: 'moving', task: 'read', text }).then(setRead), []);
  if (typeof read !== 'object') return <Message failure={read} />;
  const { name, picture } = read.profile?.settings ?? {};
  const adopt = async (): Promise<void> => {
    setRead(undefined);
    const moved = await moving({ kind: 'moving', task: 'adopt', text });
    if (typeof moved === 'string') return setRead(moved);
    if (moved.profile) adoptProfile(moved.profile);
    goHome();
  };
  return (
    <>
      <TopBar />
      <main class="page narrow">
        <section class="sheet">
          <h2>
            {typeof picture === 'number' && <Portrait picture={picture % PICTURES.length} />}{' '}
            <bdi>{String(name || t('home.default-name'))}</bdi>
          </h2>
          <p>{t('profile.offer', { count: read.count })}</p>
          <p>
            <b>{t('profile.warning')}</b> {t('profile.keeps')}
          </p>
          <div class="row wrap">
            <button type="button" class="primary" onClick={() => void adopt()}>
              {t('profile.use')}
            </button>
            <button type="button" onClick={goHome}>
              {t('app.cancel')}
            </button>
          </div>
        </section>
      </main>
    </>
  );
}
