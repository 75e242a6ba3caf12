import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ChatLine, TableSnapshot } from '../../online/snapshot';
import { pictureOf } from '../../view/pictures';
import { Dialog } from '../parts/dialog';
import { Check } from '../parts/fields';
import { Portrait, PortraitPicker } from '../parts/portrait';
import { settings } from '../settings';
import { useStore } from '../store';
import { isolate } from '../voice';
import { useWords } from '../words';

const MOST_MUTED = 200;

/** Our own picture, and whom we hear. */
export function PeopleButton({ table, chat }: { table: TableSnapshot; chat: readonly ChatLine[] }): VNode {
  const { t } = useWords();
  const { muted } = useStore(settings);
  const [open, setOpen] = useState(false);
  const others = new Map([
    ...chat.map(({ person, name }) => [person, name ?? t('chat.watcher')] as const),
    ...table.seats.flatMap(({ id, name }) => (name === null ? [] : [[id, name] as const])),
  ]);
  others.delete(table.me.person);
  const mute = (person: string, mutes: boolean): void =>
    settings.update({
      muted: [...muted.filter((other) => other !== person), ...(mutes ? [person] : [])].slice(-MOST_MUTED),
    });
  const own = pictureOf(table, table.me.person);
  return (
    <>
      <button
        type="button"
        class="plain square"
        aria-label={t('people.title')}
        title={t('people.title')}
        onClick={() => setOpen(true)}
      >
        <Portrait picture={own} />
      </button>
      {open && (
        <Dialog title={t('people.title')} onClose={() => setOpen(false)}>
          <h3>{t('picture.yours')}</h3>
          <PortraitPicker current={own} />
          {[...others].map(([person, name]) => (
            <div key={person} class="row">
              <Portrait picture={pictureOf(table, person)} />
              <Check
                label={t('people.mute', { name: isolate(name) })}
                checked={muted.includes(person)}
                onChange={(mutes) => mute(person, mutes)}
              />
            </div>
          ))}
        </Dialog>
      )}
    </>
  );
}
