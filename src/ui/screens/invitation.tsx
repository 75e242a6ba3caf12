import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { coverOf } from '../../../scenes';
import type { TableSnapshot } from '../../play/snapshot';
import type { TableCommand } from '../../play/table-host';
import { CoverPicture } from '../parts/cover';
import { Dialog } from '../parts/dialog';
import { Fault, NameField, readName } from '../parts/fields';
import { Primer } from '../parts/primer';
import { Rules } from '../parts/rules';
import { settings } from '../settings';
import { isolate } from '../voice';
import { usePresentation, useWords } from '../words';

/** Asks for a name, and gives it to whichever button is pressed. The first also answers Enter. */
export function NameForm({ buttons }: { buttons: { label: string; run(name: string): void }[] }): VNode {
  const words = useWords();
  const [fault, setFault] = useState<string>();
  const submit = (event: Event, index: number): void => {
    event.preventDefault();
    const { name, fault: wrong } = readName(words, settings.value.name);
    setFault(wrong);
    if (!wrong) buttons[index].run(name);
  };
  return (
    <form onSubmit={(event) => submit(event, 0)} class="stack">
      <div class="row end wrap">
        <NameField />
        {buttons.map(({ label }, index) => (
          <button
            key={label}
            type={index ? 'button' : 'submit'}
            class={index ? undefined : 'primary'}
            onClick={(event) => submit(event, index)}
          >
            {label}
          </button>
        ))}
      </div>
      <Fault text={fault} />
    </form>
  );
}

/** What a guest sees first: who asks them to play what, how it is won, and where to sit down. */
export function InvitationSheet(props: {
  table: TableSnapshot;
  game: string;
  send(command: TableCommand): void;
  onLearn(): void;
}): VNode {
  const { table, game, send, onLearn } = props;
  const { t, title } = useWords();
  const [reading, setReading] = useState(false);
  const cover = coverOf(game);
  const presentation = usePresentation(game, table.info?.version);
  const inviter = table.seats.find(({ name }) => name !== null)?.name;
  const seated = table.seats.some(({ me }) => me);
  const sit = {
    label: t('lobby.sit'),
    run: (name: string) => send({ kind: 'sit', name, seen: table.settings ?? undefined }),
  };
  const form: ComponentChildren = !table.leftOut && <NameForm buttons={[sit]} />;
  return (
    <section class={seated ? 'sheet' : 'sheet invitation'}>
      {!seated && cover && <CoverPicture cover={cover} />}
      <h2>{!seated && inviter ? t('lobby.invited', { name: isolate(inviter) }) : t('primer.title')}</h2>
      {!seated && form}
      {presentation && <Primer presentation={presentation} />}
      <div class="row even">
        <button type="button" onClick={() => setReading(true)}>
          {t('primer.rules')}
        </button>
        {cover?.hasTutorial && (
          <button type="button" onClick={onLearn}>
            {t('primer.learn')}
          </button>
        )}
      </div>
      {reading && (
        <Dialog wide title={t('rules.title', { game: title(game) })} onClose={() => setReading(false)}>
          <Rules game={game} version={table.info?.version} />
        </Dialog>
      )}
    </section>
  );
}

/** Somebody who comes while a game is on gives their name, and may ask to play in the next. */
export function Latecomer({ table, send }: { table: TableSnapshot; send(command: TableCommand): void }): VNode | null {
  const { t } = useWords();
  const { name } = table.me;
  const sit = (as: string): void => send({ kind: 'sit', name: as, seen: table.settings ?? undefined });
  if (table.leftOut || table.seats.some(({ me }) => me)) return null;
  return (
    <div class="notice late">
      {name === null ? (
        <NameForm
          buttons={[
            { label: t('late.seat'), run: sit },
            { label: t('late.watch'), run: (as) => send({ kind: 'greet', name: as }) },
          ]}
        />
      ) : (
        <button type="button" onClick={() => sit(readName({ t }, settings.value.name).name || name)}>
          {t('late.seat')}
        </button>
      )}
    </div>
  );
}
