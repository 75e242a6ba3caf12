import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { TableNote } from '../../log/database';
import { makeFragment } from '../../net/code';
import { PICTURES } from '../../view/pictures';
import { Confirm, Dialog } from '../parts/dialog';
import { LinkField } from '../parts/fields';
import { Portrait } from '../parts/portrait';
import { QrCode } from '../parts/qr-code';
import { linkTo } from '../route';
import { isolate } from '../voice';
import { useWords } from '../words';

const MOST_FACES = 8;

/** The tables that have a name, with who belongs to each and how its last game ended. */
export function Groups({ notes, onForget }: { notes: TableNote[]; onForget(id: string): void }): VNode | null {
  const { t, title, list } = useWords();
  const [sending, setSending] = useState<string>();
  const [forgetting, setForgetting] = useState<string>();
  const groups = notes.flatMap(({ id, group }) => (group ? { id, ...group } : []));
  if (groups.length === 0) return null;
  return (
    <section class="stack">
      <h2>{t('group.title')}</h2>
      <ul class="groups" aria-label={t('group.title')}>
        {groups.map(({ id, name, faces, last }) => (
          <li key={id} class="sheet">
            <h3 id={`group-${id}`}>
              <bdi>{name}</bdi>
            </h3>
            <p class="members">
              {faces.slice(0, MOST_FACES).map((face) => (
                <span key={face.name}>
                  <Portrait picture={face.picture % PICTURES.length} /> <bdi>{face.name}</bdi>
                </span>
              ))}
              {faces.length > MOST_FACES && t('screen.more', { count: faces.length - MOST_FACES })}
            </p>
            <p class="grow note">
              {last
                ? t('group.last', {
                    names: list(last.winners.map(isolate)),
                    count: last.winners.length,
                    game: title(last.game),
                  })
                : faces.length > 0 && t('group.none')}
            </p>
            <div class="row wrap">
              <a class="button primary grow" href={makeFragment({ code: id })} aria-describedby={`group-${id}`}>
                {t('group.again')}
              </a>
              <button type="button" aria-describedby={`group-${id}`} onClick={() => setSending(id)}>
                {t('group.send')}
              </button>
            </div>
          </li>
        ))}
      </ul>
      {sending && (
        <Dialog title={t('lobby.invite')} onClose={() => setSending(undefined)}>
          <LinkField label={t('lobby.link')} link={linkTo({ code: sending })} />
          <QrCode text={linkTo({ code: sending })} label={t('lobby.qr')} />
          <button type="button" class="quiet" onClick={() => setForgetting(sending)}>
            {t('home.forget')}
          </button>
        </Dialog>
      )}
      {forgetting && (
        <Confirm
          action={t('home.forget')}
          question={t('home.forget.confirm')}
          onYes={() => {
            setSending(undefined);
            onForget(forgetting);
          }}
          onClose={() => setForgetting(undefined)}
        />
      )}
    </section>
  );
}
