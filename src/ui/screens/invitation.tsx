import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { coverOf } from '../../../scenes';
import { LIMITS } from '../../limits';
import type { TableCommand } from '../../online/host';
import type { TableSnapshot } from '../../online/snapshot';
import { CoverPicture } from '../parts/cover';
import { Dialog } from '../parts/dialog';
import { Fault, NameField, readName } from '../parts/fields';
import { Primer } from '../parts/primer';
import { Rules } from '../parts/rules';
import { settings } from '../settings';
import { isolate } from '../voice';
import { usePresentation, useWords } from '../words';

/**
 * Asks for a name, and gives it to whichever button is pressed. The first also answers Enter. While it is `early` the
 * name can be typed, and an Enter is kept until the buttons work.
 */
export function NameForm(props: {
  buttons: { label: string; run(name: string): void; isOptional?: boolean }[];
  early?: boolean;
}): VNode {
  const { buttons, early } = props;
  const words = useWords();
  const [fault, setFault] = useState<string>();
  const [entered, setEntered] = useState(false);
  const submit = (event: Event | null, index: number): void => {
    event?.preventDefault();
    const { name, fault: wrong } = readName(words, settings.value.name);
    const isFine = !wrong || (name === '' && buttons[index].isOptional);
    setFault(isFine ? undefined : wrong);
    if (isFine) buttons[index].run(name);
  };
  useEffect(() => void (entered && !early && submit(null, 0)), [early]);
  return (
    <form
      onSubmit={(event) => submit(event, 0)}
      onKeyDown={({ key }) => early && setEntered(key === 'Enter')}
      class="stack"
    >
      <div class="row end wrap">
        <NameField />
        {buttons.map(({ label }, index) => (
          <button
            key={label}
            type={index ? 'button' : 'submit'}
            class={index ? undefined : 'primary'}
            disabled={early}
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

function isShutOut(table: TableSnapshot | undefined): boolean {
  return table?.prompt.kind === 'banned' || table?.prompt.kind === 'full';
}

function Introduction({ game, version, onLearn }: { game: string; version?: number; onLearn(): void }): VNode {
  const { t, title } = useWords();
  const [reading, setReading] = useState(false);
  const presentation = usePresentation(game, version);
  return (
    <>
      {presentation && <Primer presentation={presentation} />}
      <div class="row even">
        <button type="button" onClick={() => setReading(true)}>
          {t('primer.rules')}
        </button>
        {coverOf(game)?.hasTutorial && (
          <button type="button" onClick={onLearn}>
            {t('primer.learn')}
          </button>
        )}
      </div>
      {reading && (
        <Dialog wide title={t('rules.title', { game: title(game) })} onClose={() => setReading(false)}>
          <Rules game={game} version={version} />
        </Dialog>
      )}
    </>
  );
}

/**
 * What a guest sees first: who asks them to play what, how it is won, and where to sit down. It shows before the table
 * has been found, so that they can type their name meanwhile.
 */
export function InvitationSheet(props: {
  table: TableSnapshot | undefined;
  send(command: TableCommand): void;
  onLearn(game: string): void;
  /** Another thing to do than sit down. */
  other: ComponentChildren;
}): VNode {
  const { table, send, onLearn, other } = props;
  const { t } = useWords();
  const game = table?.settings?.game;
  const cover = game ? coverOf(game) : undefined;
  const inviter = table?.seats.find(({ name }) => name !== null)?.name;
  const seated = table?.seats.some(({ me }) => me);
  const sit = {
    label: t('lobby.sit'),
    run: (name: string) => send({ kind: 'sit', name, seen: table?.settings ?? undefined }),
  };
  const { kind } = table?.prompt ?? {};
  const turnedAway =
    (kind === 'removed' || kind === 'banned' || kind === 'full') && t(`prompt.${kind}`, { limit: LIMITS.people });
  const heading =
    turnedAway || (!seated && inviter ? t('lobby.invited', { name: isolate(inviter) }) : t('primer.title'));
  return (
    <section class={seated ? 'sheet' : 'sheet invitation'}>
      {!seated && (cover ? <CoverPicture cover={cover} /> : <div class="cover" />)}
      <h2>{game ? heading : t('lobby.meanwhile')}</h2>
      {!seated && !isShutOut(table) && <NameForm buttons={[sit]} early={!game} />}
      {game && <Introduction game={game} version={table?.info?.version} onLearn={() => onLearn(game)} />}
      {other}
    </section>
  );
}

/** Somebody who comes while a game is on gives their name, and may ask to play in the next. */
export function Latecomer({ table, send }: { table: TableSnapshot; send(command: TableCommand): void }): VNode | null {
  const { t } = useWords();
  const { name } = table.me;
  const [hidden, setHidden] = useState(false);
  const sit = (as: string): void => send({ kind: 'sit', name: as, seen: table.settings ?? undefined });
  const back = (
    <button type="button" onClick={() => send({ kind: 'lobby' })}>
      {t('result.lobby')}
    </button>
  );
  if (hidden || table.game?.outcome || table.game?.halt) return null;
  const isSeated = table.seats.some(({ me }) => me);
  if (isShutOut(table) || isSeated)
    return (
      <div class="notice late">
        {isSeated && <span class="grow">{t('late.seated')}</span>}
        {back}
      </div>
    );
  // Asking for a seat accepts these.
  const { standIns = false, clock = 0 } = table.settings ?? {};
  const terms = [
    standIns && t('lobby.stand-ins.line'),
    clock > 0 && t('lobby.clock.set', { minutes: Math.ceil(clock / 60) }),
  ].filter(Boolean);
  return (
    <div class="notice late">
      {name === null ? (
        <NameForm
          buttons={[
            { label: t('late.seat'), run: sit },
            {
              label: t('late.watch'),
              run: (as) => (as ? send({ kind: 'greet', name: as }) : setHidden(true)),
              isOptional: true,
            },
          ]}
        />
      ) : (
        <button type="button" onClick={() => sit(readName({ t }, settings.value.name).name || name)}>
          {t('late.seat')}
        </button>
      )}
      {name !== null && back}
      {terms.length > 0 && <small>{terms.join(' ')}</small>}
    </div>
  );
}
