import { Fragment, type VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { drawOn } from '../../../scenes/common/draw';
import { type Presentation, sceneOf } from '../../../scenes/common/presentation';
import { CARD_SHAPE } from '../../../scenes/common/scene';
import type { Voice } from '../../games/narrator';
import { fontsReady } from '../fonts';
import { useGameVoice, usePresentation, useWords } from '../words';

const CARD_WIDTH = 160;

function CardPicture({ presentation, face, voice }: { presentation: Presentation; face: number; voice: Voice }): VNode {
  const { direction } = useWords();
  const canvas = useRef<HTMLCanvasElement>(null);
  const { narrator } = presentation;
  const scene = sceneOf(presentation);
  const { title, detail } = narrator.card(face, voice);
  useEffect(() => {
    const palette = { icons: scene.icons, direction, density: devicePixelRatio };
    void fontsReady().then(
      () =>
        canvas.current && drawOn(canvas.current, scene.card(face, voice), CARD_WIDTH, CARD_WIDTH * CARD_SHAPE, palette),
    );
  }, [face, voice]);
  return (
    <li>
      <canvas ref={canvas} />
      <span class="unseen">{`${title}. ${detail}`}</span>
    </li>
  );
}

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
  const gallery = presentation.narrator.gallery?.(voice);
  return (
    <div class="prose">
      {presentation.narrator.rules(voice).map(({ heading, body }) => (
        <Fragment key={heading}>
          <h2>{heading}</h2>
          <Prose body={body} />
        </Fragment>
      ))}
      {gallery && <h2>{t('rules.cards')}</h2>}
      {gallery?.map(({ heading, note, faces }) => (
        <Fragment key={heading}>
          <h3>{heading}</h3>
          {note && <p>{note}</p>}
          <ul class="gallery">
            {faces.map((face) => (
              <CardPicture key={face} presentation={presentation} face={face} voice={voice} />
            ))}
          </ul>
        </Fragment>
      ))}
    </div>
  );
}

export function Rules({ game }: { game: string }): VNode {
  const { t } = useWords();
  const presentation = usePresentation(game);
  return presentation ? <RuleBook presentation={presentation} /> : <p>{t('app.loading')}</p>;
}
