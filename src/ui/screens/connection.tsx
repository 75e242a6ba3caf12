import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { version } from '../../../package.json';
import { LIMITS } from '../../limits';
import type { TableSnapshot } from '../../online/snapshot';
import { Dialog } from '../parts/dialog';
import { copyFrom } from '../parts/fields';
import { isolate } from '../voice';
import { useWords } from '../words';

/** For a bug report, and so in English. It has no code, key, name or address of a player. */
function report({ connection, reach, otherVersion, trouble }: TableSnapshot): string {
  const relays = connection.relays.map(
    ({ host, state, tries, sent, received, refusal }) =>
      `relay ${host}: ${state}, ${tries} tries, ${sent} sent, ${received} received${refusal ? `, refused: ${refusal}` : ''}`,
  );
  return [
    `Dorehami ${version}`,
    navigator.userAgent,
    `online: ${navigator.onLine}, secure: ${isSecureContext}`,
    `webrtc: ${reach}, ${connection.links} links`,
    ...relays,
    `people: ${connection.people.map(({ route }) => route).join(', ')}`,
    `other version: ${otherVersion}, trouble: ${trouble}`,
  ].join('\n');
}

function Panel({ table }: { table: TableSnapshot }): VNode {
  const { t } = useWords();
  const [copied, setCopied] = useState(false);
  const text = useRef<HTMLTextAreaElement>(null);
  const { relays, links } = table.connection;
  return (
    <>
      <ul class="tried">
        <li>{t(`connection.${table.reach}`)}</li>
        <li>{t('connection.links', { count: links })}</li>
        {relays.length === 0 && <li>{t('connection.no-relays')}</li>}
        {relays.map(({ host, state, demand }) => (
          <li key={host}>
            {t(
              demand && (state === 'open' || demand !== 'rate') ? `connection.${demand}` : `connection.relay.${state}`,
              {
                host: isolate(host),
              },
            )}
          </li>
        ))}
      </ul>
      <label class="field">
        {t('connection.report')}
        <textarea ref={text} readOnly dir="ltr" lang="en" rows={6} value={report(table)} />
      </label>
      <button type="button" aria-live="polite" onClick={() => void copyFrom(text.current).then(setCopied)}>
        {t(copied ? 'lobby.copied' : 'lobby.copy')}
      </button>
    </>
  );
}

/** How each person is reached, in a line, and the button that says more. */
export function Routes({ table }: { table: TableSnapshot }): VNode {
  const { t } = useWords();
  const [open, setOpen] = useState(false);
  return (
    <div class="routes">
      <ul aria-label={t('connection.people')}>
        {table.connection.people.slice(0, LIMITS.crowd).map(({ name, route }) => (
          <li key={name} data-route={route}>
            <bdi>{name}</bdi> {t(`connection.${route}`)}
          </li>
        ))}
      </ul>
      <button type="button" class="quiet" onClick={() => setOpen(true)}>
        {t('connection.title')}
      </button>
      {open && (
        <Dialog title={t('connection.title')} onClose={() => setOpen(false)}>
          <Panel table={table} />
        </Dialog>
      )}
    </div>
  );
}
