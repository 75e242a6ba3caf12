import { Fragment, type VNode } from 'preact';
import { useId } from 'preact/hooks';
import { type Presentation, sceneOf } from '../../../scenes/common/presentation';
import { useGameVoice, usePresentation, useWords } from '../words';
import { exhibitsOf, Gallery } from './gallery';
import { Primer } from './primer';

/** Lines that start with "- " make a list; the others are paragraphs. */
function Prose({ body }: { body: string }): VNode {
  const blocks = body.split(/\n(?!- )|(?<!^- .*)\n/m);
  return (
    <>
      {blocks.map((block) =>
        block.startsWith('- ') ? (
          <ul key={block}>
            {block.split('\n').map((item) => (
              <li key={item}>{item.slice(2)}</li>
            ))}
          </ul>
        ) : (
          <p key={block}>{block}</p>
        ),
      )}
    </>
  );
}

function RuleBook({ presentation }: { presentation: Presentation }): VNode {
  const { t } = useWords();
  const voice = useGameVoice(presentation);
  const id = useId();
  const sections = presentation.narrator.rules(voice);
  const exhibits = exhibitsOf(presentation, voice);
  // The address's fragment names the page or the table, so the index can't use links.
  const goTo = (index: number): void => {
    const heading = document.getElementById(`${id}-${index}`);
    heading?.scrollIntoView();
    heading?.focus({ preventScroll: true });
  };
  return (
    <div class="prose">
      <Primer presentation={presentation} />
      <nav class="index" aria-label={t('rules.index')}>
        {[...sections, ...exhibits].map(({ heading }, index) => (
          <button
            key={index}
            type="button"
            class={index < sections.length ? '' : 'pictures'}
            onClick={() => goTo(index)}
          >
            {heading}
          </button>
        ))}
      </nav>
      {sections.map(({ heading, body }, index) => (
        <Fragment key={heading}>
          <h2 id={`${id}-${index}`} tabIndex={-1}>
            {heading}
          </h2>
          <Prose body={body} />
        </Fragment>
      ))}
      {exhibits.length > 0 && <h2>{t('rules.cards')}</h2>}
      {exhibits.map((exhibit, index) => (
        <Fragment key={exhibit.heading}>
          <h3 id={`${id}-${sections.length + index}`} tabIndex={-1}>
            {exhibit.heading}
          </h3>
          {exhibit.note && <p>{exhibit.note}</p>}
          <Gallery exhibit={exhibit} icons={sceneOf(presentation).icons} />
        </Fragment>
      ))}
    </div>
  );
}

export function Rules({ game, version }: { game: string; version?: number }): VNode {
  const { t } = useWords();
  const presentation = usePresentation(game, version);
  return presentation ? <RuleBook presentation={presentation} /> : <p>{t('app.loading')}</p>;
}
