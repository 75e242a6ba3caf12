import { useLayoutEffect, useRef } from 'preact/hooks';

/** What is open over the page, bottom first, as the functions that close each. */
const layers: (() => void)[] = [];
/** The address at which we stand on a spare entry of the browser's history, for Back to use up. */
let spare: string | undefined = history.state?.spare ? location.href : undefined;

function addSpare(): void {
  if (!history.state?.spare) history.pushState({ spare: true }, '');
  spare = location.href;
}

// A layer that closes by other means leaves its spare entry, since taking it back could cancel a navigation.
addEventListener('popstate', () => {
  const spent = spare === location.href && !history.state?.spare;
  spare = history.state?.spare ? location.href : undefined;
  if (!spent) return;
  const close = layers.at(-1);
  if (!close) history.back();
  else {
    addSpare();
    close();
  }
});

/** While `open`, the browser's Back calls `close` and stays on the page. */
export function useBackCloses(open: boolean, close: () => void): void {
  const latest = useRef(close);
  latest.current = close;
  useLayoutEffect(() => {
    if (!open) return undefined;
    const layer = (): void => latest.current();
    layers.push(layer);
    addSpare();
    return () => void layers.splice(layers.indexOf(layer), 1);
  }, [open]);
}
