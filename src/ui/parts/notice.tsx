import type { VNode } from 'preact';
import { SteadyButton } from './steady';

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
        <SteadyButton key={label} onClick={run}>
          {label}
        </SteadyButton>
      ))}
    </div>
  );
}
