import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { PICTURES } from '../../view/pictures';
import { settings } from '../settings';
import { Store, useStore } from '../store';
import { useWords } from '../words';

const GROUNDS = ['#1f3f96', '#b4500f', '#8a2a7a', '#a51f37', '#8a6208', '#12706b'];

const paths = new Store<readonly string[]>([]);

/** The animals are fetched after the page shows. Until then a picture is its colour. */
export function Portrait({ picture }: { picture: number }): VNode {
  const animals = useStore(paths);
  useEffect(
    () =>
      void (
        animals.length === 0 &&
        import('./animals').then(
          ({ ANIMALS }) => paths.set(ANIMALS),
          () => {},
        )
      ),
    [],
  );
  return (
    <svg class="portrait" viewBox="-110 -110 732 732" aria-hidden="true" data-picture={PICTURES[picture]}>
      <circle cx={256} cy={256} r={366} fill={GROUNDS[picture % GROUNDS.length]} />
      <path d={animals[picture]} fill="#fbf3df" />
    </svg>
  );
}

export function PortraitPicker({ current }: { current: number }): VNode {
  const { t } = useWords();
  return (
    <fieldset class="portraits" aria-label={t('picture.yours')}>
      {PICTURES.map((name, picture) => (
        <button
          key={name}
          type="button"
          class="plain square"
          aria-label={t(`picture.${name}`)}
          aria-pressed={picture === current}
          onClick={() => settings.update({ picture })}
        >
          <Portrait picture={picture} />
        </button>
      ))}
    </fieldset>
  );
}
