import type { ComponentProps, VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { steadyNow } from '../../net/clock';

/** The longest gap between the halves of a double tap. */
const DOUBLE_TAP = 450;

let pressedAt = Number.NEGATIVE_INFINITY;

function notePress(event: Event): void {
  if (event.isTrusted) pressedAt = steadyNow();
}

addEventListener('pointerup', notePress, true);
addEventListener(
  'keydown',
  (event) => {
    if (!(event.target instanceof HTMLButtonElement) || (event.key !== 'Enter' && event.key !== ' ')) return;
    // A key that is held down would press one button after another.
    if (event.repeat) event.preventDefault();
    else notePress(event);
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

/** False for a moment if `content` has changed just after a press, whose second half would land on what is new. */
export function useSettled(content?: unknown): boolean {
  return usePassed(useMemo(() => pressedAt + DOUBLE_TAP, [content]));
}

/** A button that may take another's place under a finger, and so is disabled until a double tap is over. */
export function SteadyButton({ after, ...props }: ComponentProps<'button'> & { after?: unknown }): VNode {
  const settled = useSettled(after);
  return <button type="button" {...props} disabled={props.disabled || !settled} data-settling={!settled} />;
}
