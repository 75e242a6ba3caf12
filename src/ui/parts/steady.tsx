import type { ComponentProps, VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { steadyNow } from '../../net/clock';

/** Longer than the gap in a double tap, and than it takes to call off a tap on something that has just gone. */
const SETTLING = 500;

// A key that is held down would press one button after another.
addEventListener(
  'keydown',
  (event) => {
    if (event.repeat && event.target instanceof HTMLButtonElement && /^(Enter| )$/.test(event.key))
      event.preventDefault();
  },
  true,
);

/** Whether the clock has passed this moment; it redraws once, when it does. */
export function usePassed(moment: number): boolean {
  const [, redraw] = useState(0);
  const passed = steadyNow() >= moment;
  useEffect(() => {
    if (passed || !Number.isFinite(moment)) return undefined;
    const timer = setTimeout(() => redraw(moment), moment - steadyNow() + 20);
    return () => clearTimeout(timer);
  }, [moment]);
  return passed;
}

/** False for a moment after `content` has appeared or changed, since a press that lands then was meant for what was there before. */
export function useSettled(content?: unknown): boolean {
  return usePassed(useMemo(() => steadyNow() + SETTLING, [content]));
}

/** A button that may take another's place under a finger, and so is disabled at first. */
export function SteadyButton({ after, ...props }: ComponentProps<'button'> & { after?: unknown }): VNode {
  const settled = useSettled(after);
  return <button type="button" {...props} disabled={props.disabled || !settled} data-settling={!settled} />;
}
