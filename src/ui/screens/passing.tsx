import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Seat } from '../../engine/game';
import { Dialog } from '../parts/dialog';
import { ICONS, IconButton } from '../parts/icon';
import { SteadyButton } from '../parts/steady';
import { useWords } from '../words';

export function Curtain({ name, onLift }: { name: string; onLift(): void }): VNode {
  const { t } = useWords();
  const heading = useRef<HTMLHeadingElement>(null);
  // Focus goes to the words, so that a second Enter can't lift the curtain on somebody else's hand.
  useLayoutEffect(() => heading.current?.focus(), [name]);
  return (
    <div class="curtain">
      <h2 ref={heading} tabIndex={-1}>
        {t('table.curtain', { name })}
      </h2>
      <SteadyButton key={name} class="primary large" onClick={onLift}>
        {t('table.lift-curtain', { name })}
      </SteadyButton>
    </div>
  );
}

/** Lets somebody who is waiting take the device, to play out of turn. */
export function CutInButton({
  seats,
  nameOf,
  onCutIn,
}: {
  seats: readonly Seat[];
  nameOf(seat: Seat): string;
  onCutIn(seat: Seat): void;
}): VNode {
  const { t } = useWords();
  const [open, setOpen] = useState(false);
  const choose = (seat: Seat): void => {
    setOpen(false);
    onCutIn(seat);
  };
  return (
    <>
      <IconButton
        icon={ICONS.hand}
        label={t('cut-in.title')}
        disabled={seats.length === 0}
        onClick={() => setOpen(true)}
      />
      {open && (
        <Dialog title={t('cut-in.title')} onClose={() => setOpen(false)}>
          {seats.map((seat) => (
            <button key={seat} type="button" onClick={() => choose(seat)}>
              {t('table.curtain', { name: nameOf(seat) })}
            </button>
          ))}
        </Dialog>
      )}
    </>
  );
}
