import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';

export interface Action {
  label: string;
  run(): void;
}

/** Something that needs the player's attention, with what they can do about it. */
export function Notice({ text, actions = [] }: { text: string; actions?: readonly Action[] }): VNode {
  return (
    <div class="notice">
      <p role="alert">{text}</p>
      {actions.map(({ label, run }) => (
        <button key={label} type="button" onClick={run}>
          {label}
        </button>
      ))}
    </div>
  );
}

/** Whether the clock has passed this moment; it redraws once, when it does. */
export function usePassed(moment: number): boolean {
  const [, redraw] = useState(0);
  useEffect(() => {
    if (!Number.isFinite(moment)) return undefined;
    const timer = setTimeout(() => redraw(moment), moment - Date.now() + 20);
    return () => clearTimeout(timer);
  }, [moment]);
  return Date.now() >= moment;
}
