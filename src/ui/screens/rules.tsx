import type { VNode } from 'preact';
import { Rules } from '../parts/rules';
import { TopBar } from '../parts/top-bar';
import { useWords } from '../words';

export function RulesScreen({ game }: { game: string }): VNode {
  const { t, title } = useWords();
  return (
    <>
      <TopBar />
      <main class="page narrow">
        <article class="sheet">
          <h2 class="headline">{t('rules.title', { game: title(game) })}</h2>
          <Rules game={game} />
        </article>
      </main>
    </>
  );
}
