import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { characters, plainLine } from '../../dealer/names';
import { LIMITS } from '../../limits';
import { steadyNow } from '../../net/clock';
import type { TableCommand } from '../../online/host';
import type { ChatLine, TableSnapshot } from '../../online/snapshot';
import { pictureOf } from '../../view/pictures';
import { useWords } from '../words';
import { Fault } from './fields';
import { Portrait } from './portrait';

export function Log({
  label,
  onKeyDown,
  children,
}: {
  label: string;
  onKeyDown?(event: KeyboardEvent): void;
  children: ComponentChildren;
}): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the keyboard
    <div class="log" role="log" aria-label={label} tabIndex={0} onKeyDown={onKeyDown}>
      <div>{children}</div>
    </div>
  );
}

/** A line that is being typed. It outlasts the chat's move from the lobby to the table, and back. */
export interface Unsent {
  text: string;
  focused: boolean;
}

export const REACTIONS = ['well-played', 'laugh', 'ouch', 'hmm', 'thanks', 'tea'] as const;

export function Chat(props: {
  table: TableSnapshot;
  lines: readonly ChatLine[];
  draft: Unsent;
  /** The latest reaction, for the lobby and for screen readers. */
  reaction: string;
  /** Goes beside the field. */
  tools: ComponentChildren;
  send(command: TableCommand): void;
}): VNode {
  const { table, lines, draft: kept, reaction, tools, send } = props;
  const { t } = useWords();
  const [draft, setDraft] = useState(kept.text);
  const input = useRef<HTMLInputElement>(null);
  kept.text = draft;
  useLayoutEffect(() => {
    const field = input.current;
    if (kept.focused && kept.text) field?.focus();
    return () => void Object.assign(kept, { focused: document.activeElement === field });
  }, []);
  const [fault, setFault] = useState<string>();
  const sent = useRef<number[]>([]);
  const submit = (event: Event): void => {
    event.preventDefault();
    const text = plainLine(draft);
    sent.current = sent.current.filter((time) => steadyNow() - time < 1000);
    if (characters(text) > LIMITS.chatLine) setFault(t('chat.long', { limit: LIMITS.chatLine }));
    else if (sent.current.length >= LIMITS.chatLinesPerSecond)
      setFault(t('chat.fast', { limit: LIMITS.chatLinesPerSecond }));
    else if (text) {
      sent.current.push(steadyNow());
      send({ kind: 'say', text });
      setDraft('');
      setFault(undefined);
    }
  };
  return (
    <div class="chat">
      <h2>{t('chat.messages')}</h2>
      <Log label={t('chat.messages')}>
        {lines.map(({ id, person, name, text, sign = 'nudge' }) => (
          <p key={id}>
            <Portrait picture={pictureOf(table, person)} /> <bdi class="speaker">{name ?? t('chat.watcher')}</bdi>{' '}
            {text === null ? <i>{t(`chat.${sign}`)}</i> : <bdi>{text}</bdi>}
          </p>
        ))}
      </Log>
      <Fault text={fault} />
      <p class="reacted" aria-live="polite">
        {reaction}
      </p>
      {table.seats.some(({ me }) => me) && !table.elsewhere && (
        <fieldset class="reactions" aria-label={t('reaction.title')}>
          {REACTIONS.map((name, index) => (
            <button key={name} type="button" onClick={() => send({ kind: 'react', reaction: index })}>
              {t(`reaction.${name}`)}
            </button>
          ))}
        </fieldset>
      )}
      <div class="row">
        {tools}
        <form class="row grow" onSubmit={submit}>
          <input
            ref={input}
            class="grow"
            type="text"
            dir={draft ? 'auto' : undefined}
            autocomplete="off"
            aria-label={t('chat.label')}
            placeholder={t(table.elsewhere ? 'chat.elsewhere' : 'chat.placeholder')}
            disabled={table.elsewhere}
            value={draft}
            onInput={(event) => setDraft(event.currentTarget.value)}
          />
          <button type="submit" disabled={table.elsewhere}>
            {t('chat.send')}
          </button>
        </form>
      </div>
    </div>
  );
}
