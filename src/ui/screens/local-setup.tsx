import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Cover } from '../../../scenes/common/presentation';
import type { Level } from '../../bots/levels';
import { distinctNames } from '../../dealer/names';
import type { Options } from '../../engine/game';
import { range } from '../../engine/lists';
import { same } from '../../engine/plain';
import { Dialog } from '../parts/dialog';
import { Fault, readName, Select } from '../parts/fields';
import { GameOptions } from '../parts/game-options';
import { playLocally } from '../route';
import { settings } from '../settings';
import { usePresentation, useWords, type Words } from '../words';

export function levelChoices({ t }: Words): (readonly [Level, string])[] {
  return (['easy', 'normal', 'hard'] as const).map((level) => [level, t(`level.${level}`)]);
}

/** Any mix of people and bots on this device, with the table options. */
export function LocalSetupDialog({
  cover,
  passing,
  onClose,
}: {
  cover: Cover;
  passing: boolean;
  onClose(): void;
}): VNode {
  const words = useWords();
  const { t, number, title } = words;
  const { min, max, solo } = cover.players;
  const presentation = usePresentation(cover.id);
  const [count, setCount] = useState(passing ? min : solo);
  const [options, setOptions] = useState<Options>({});
  const [fault, setFault] = useState<string>();
  const [places, setPlaces] = useState(() =>
    range(max).map((seat): { who: Level | 'person'; name: string } =>
      seat === 0 ? { who: 'person', name: settings.value.name } : { who: passing ? 'person' : 'normal', name: '' },
    ),
  );
  const change = (seat: number, to: Partial<(typeof places)[number]>): void =>
    setPlaces(places.with(seat, { ...places[seat], ...to }));
  const fallback = (seat: number): string => t('setup.default-name', { number: seat + 1 });

  const start = (event: Event): void => {
    event.preventDefault();
    const seated = places
      .slice(0, count)
      .map(({ who, name }, seat) => ({ who, ...readName(words, name.trim() || fallback(seat)) }));
    const people = seated.filter(({ who }) => who === 'person');
    const names = people.map(({ name }) => name);
    const twins = same(distinctNames(names), names) ? undefined : t('setup.same-name');
    const wrong = people.length === 0 ? t('setup.nobody') : (people.find((person) => person.fault)?.fault ?? twins);
    setFault(wrong);
    if (wrong) return;
    playLocally({
      game: cover.id,
      options,
      seats: seated.map(({ who, name }) => (who === 'person' ? { name, bot: null } : { name: null, bot: who })),
    });
  };
  return (
    <Dialog title={t('setup.title', { game: title(cover.id) })} onClose={onClose}>
      <form class="stack" onSubmit={start}>
        <p>{t('setup.note')}</p>
        {max > min && (
          <Select
            label={t('setup.players')}
            value={count}
            choices={range(max - min + 1, min).map((n) => [n, number(n)] as const)}
            onChange={setCount}
          />
        )}
        {places.slice(0, count).map(({ who, name }, seat) => (
          <div key={seat} class="row end even">
            <Select<Level | 'person'>
              label={t('setup.seat', { number: seat + 1 })}
              value={who}
              choices={[['person', t('setup.person')], ...levelChoices(words)]}
              onChange={(next) => change(seat, { who: next })}
            />
            {who === 'person' && (
              <input
                type="text"
                aria-label={t('setup.name', { number: seat + 1 })}
                placeholder={fallback(seat)}
                value={name}
                onInput={(event) => change(seat, { name: event.currentTarget.value })}
              />
            )}
          </div>
        ))}
        {presentation && <GameOptions presentation={presentation} options={options} onChange={setOptions} />}
        <Fault text={fault} />
        <button type="submit" class="primary">
          {t('lobby.start')}
        </button>
      </form>
    </Dialog>
  );
}
