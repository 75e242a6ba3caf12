import type { VNode } from 'preact';
import type { ClientState } from '../client';
import { isolate } from '../voice';
import { useWords } from '../words';
import type { Action } from './notice';
import { TopBar } from './top-bar';

/** A whole page that says one thing: that we are loading, or why we can't. */
export function Message({
  failure,
  field = '',
  action,
}: Pick<ClientState, 'failure' | 'field'> & { action?: Action }): VNode {
  const { t } = useWords();
  const retry = failure === 'trouble.taken' ? 'trouble.play-here' : failure === 'app.failed' && 'app.reload';
  return (
    <>
      <TopBar />
      <main class="page narrow">
        <div class="sheet">
          {failure ? (
            <p role="alert">{t(failure, { field: isolate(field) })}</p>
          ) : (
            <p role="status">{t('app.loading')}</p>
          )}
          {action && (
            <button type="button" onClick={action.run}>
              {action.label}
            </button>
          )}
          {retry && (
            <button type="button" class="primary" onClick={() => location.reload()}>
              {t(retry)}
            </button>
          )}
        </div>
      </main>
    </>
  );
}
