import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Client } from '../client';
import { LinkField } from '../parts/fields';
import { QrCode } from '../parts/qr-code';
import { linkTo } from '../route';
import { useWords } from '../words';

export function SeatLink({ client, code, label }: { client: Client; code: string; label?: string }): VNode {
  const { t } = useWords();
  const [seat, setSeat] = useState<string>();
  if (!seat) {
    return (
      <button type="button" onClick={() => void client.request('seat-pass').then(setSeat)}>
        {label ?? t('seat.move')}
      </button>
    );
  }
  const link = linkTo({ code, seat });
  return (
    <>
      <LinkField label={t('seat.link')} link={link} />
      <div class="row">
        <QrCode text={link} label={t('seat.link')} />
        <p class="note">{t('seat.link.note')}</p>
      </div>
    </>
  );
}
